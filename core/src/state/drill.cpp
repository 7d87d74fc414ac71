#include "lockhit/state/drill.hpp"

#include "lockhit/base/text.hpp"
#include "lockhit/math/decimal.hpp"
#include "state/hash.hpp"
#include "state/stored_state.hpp"

#include <charconv>

namespace lockhit {
namespace {

using detail::ColumnType;
using detail::StoredColumn;

template <class T>
Result<std::int64_t> raw_delta(std::string_view text) {
    const Result<T> value = parse<T>(text);
    return value ? Result<std::int64_t>{value->raw()} : value.error();
}

Result<std::int64_t> delta_for(ColumnType type, std::string_view text) {
    switch (type) {
    case ColumnType::fixed:
    case ColumnType::amount:
        return raw_delta<Amount>(text);
    case ColumnType::ratio:
        return raw_delta<Ratio>(text);
    case ColumnType::wide:
        return raw_delta<Wide>(text);
    case ColumnType::angle:
        return raw_delta<Arc>(text);
    default:
        const Result<Amount> value = parse<Amount>(text);
        if (value && value->floor() != value->ceil()) {
            return Error{in_quotes(text) + " is not a whole number, as the field is"};
        }
        return value ? Result<std::int64_t>{value->floor()} : value.error();
    }
}

std::uint64_t bits_after(const StoredColumn& column, std::size_t row, std::int64_t delta) {
    const auto values =
        static_cast<std::int64_t>(column.type == ColumnType::boolean ? 2 : column.labels.size());
    const std::uint64_t sum =
        column.bits(row) + static_cast<std::uint64_t>(values == 0 ? delta : delta % values + values);
    return values == 0 ? sum : sum % static_cast<std::uint64_t>(values);
}

/// The row that a path such as `unit[17].health` names, and 0 for a lone value.
std::size_t row_in(std::string_view path) {
    std::size_t row = 0;
    if (const std::size_t open = path.find('['); open != std::string_view::npos) {
        std::from_chars(path.data() + open + 1, path.data() + path.size(), row);
    }
    return row;
}

} // namespace

Result<Snapshot> with_field_changed(const Snapshot& state, std::string_view path, std::string_view delta) {
    constexpr std::size_t frame_bytes = 8;
    const std::vector<std::uint8_t> before = state.save();
    std::vector<std::uint8_t> bytes{before.begin(), before.end() - frame_bytes};
    const std::vector<StoredColumn> columns =
        detail::read_state(detail::Bytes{bytes}.subspan(frame_bytes))->columns;
    const std::size_t row = row_in(path);
    // The first column is the tick, which is no field of the game's.
    const auto column = std::find_if(columns.begin() + 1, columns.end(), [&](const StoredColumn& each) {
        return row < each.rows && each.path(row) == path;
    });
    if (column == columns.end()) {
        return Error{"there is no field " + in_quotes(path) + " to change at tick " +
                     std::to_string(count(state.tick()))};
    }
    const Result<std::int64_t> raw = delta_for(column->type, delta);
    if (!raw) {
        return raw.error().at(printable(path));
    }
    const std::size_t width = detail::width_of(column->type);
    const std::size_t at = static_cast<std::size_t>(column->values.data() - bytes.data()) + row * width;
    const std::uint64_t bits = bits_after(*column, row, *raw);
    for (std::size_t i = 0; i < width; ++i) {
        bytes[at + i] = static_cast<std::uint8_t>(bits >> (8 * i));
    }
    detail::ByteWriter{bytes}.integer(detail::hash_bytes(bytes));
    if (bytes == before) {
        return Error{"adding " + in_quotes(delta) + " leaves it as it is"}.at(printable(path));
    }
    return Snapshot::load(bytes);
}

} // namespace lockhit
