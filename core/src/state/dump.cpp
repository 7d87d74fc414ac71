#include "lockhit/state/dump.hpp"

#include "lockhit/base/text.hpp"
#include "lockhit/math/decimal.hpp"
#include "state/number_text.hpp"
#include "state/stored_state.hpp"

#include <map>

namespace lockhit {
namespace {

using detail::StoredColumn;

std::string value_text(const StoredColumn& column, std::size_t row) {
    if (row >= column.rows) {
        return "absent";
    }
    const std::uint64_t bits = column.bits(row);
    if (bits < column.labels.size()) {
        return printable(column.labels[static_cast<std::size_t>(bits)]);
    }
    return detail::number_text(column.type, bits);
}

/// Adds the rows on which two versions of a column differ. Either may have no rows.
void add_differences(const StoredColumn& expected, const StoredColumn& actual, std::size_t limit,
                     std::vector<FieldDifference>& differences) {
    for (std::size_t row = 0; row < std::max(expected.rows, actual.rows) && differences.size() < limit;
         ++row) {
        const bool in_both = row < expected.rows && row < actual.rows;
        if (!in_both || expected.type != actual.type || expected.bits(row) != actual.bits(row)) {
            differences.push_back({(row < expected.rows ? expected : actual).path(row),
                                   value_text(expected, row), value_text(actual, row)});
        }
    }
}

} // namespace

std::string detail::number_text(ColumnType type, std::uint64_t bits) {
    const std::size_t unused_bits = 64 - 8 * detail::width_of(type);
    const std::int64_t value = static_cast<std::int64_t>(bits << unused_bits) >> unused_bits;
    switch (type) {
    case ColumnType::i8:
    case ColumnType::i16:
    case ColumnType::i32:
    case ColumnType::i64:
        return std::to_string(value);
    case ColumnType::boolean:
        return bits == 0 ? "false" : "true";
    case ColumnType::fixed:
    case ColumnType::amount:
        return to_string(Amount::from_raw(value));
    case ColumnType::ratio:
        return to_string(Ratio::from_raw(value));
    case ColumnType::wide:
        return to_string(Wide::from_raw(value));
    case ColumnType::angle:
        return to_string(Angle::from_raw(static_cast<std::uint32_t>(bits)));
    default:
        return std::to_string(bits);
    }
}

void dump(const Snapshot& state, const std::function<void(const Field&)>& use) {
    const std::vector<StoredColumn> columns = detail::SnapshotAccess::state(state).columns;
    for (auto first = columns.begin(); first != columns.end();) {
        const auto last = std::find_if(first, columns.end(), [&first](const StoredColumn& column) {
            return column.table != first->table || column.rows != first->rows;
        });
        for (std::size_t row = 0; row < first->rows; ++row) {
            for (auto column = first; column != last; ++column) {
                use({column->path(row), value_text(*column, row)});
            }
        }
        first = last;
    }
}

std::vector<FieldDifference> diff(const Snapshot& expected, const Snapshot& actual, std::size_t limit) {
    const detail::StoredState ours = detail::SnapshotAccess::state(expected);
    const detail::StoredState theirs = detail::SnapshotAccess::state(actual);
    std::multimap<std::string, const StoredColumn*> unmatched;
    for (const StoredColumn& column : theirs.columns) {
        unmatched.emplace(column.path(0), &column);
    }

    std::vector<FieldDifference> differences;
    for (const StoredColumn& column : ours.columns) {
        const auto [match, end] = unmatched.equal_range(column.path(0));
        if (match == end) {
            add_differences(column, {}, limit, differences);
        } else {
            add_differences(column, *match->second, limit, differences);
            unmatched.erase(match);
        }
    }
    for (const auto& [path, column] : unmatched) {
        add_differences({}, *column, limit, differences);
    }
    return differences;
}

} // namespace lockhit
