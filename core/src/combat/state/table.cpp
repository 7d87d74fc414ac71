#include "combat/state/table.hpp"

#include "state/column_widths.hpp"
#include "state/walker_access.hpp"

#include <cstring>
#include <limits>
#include <utility>

namespace lockhit::detail {
namespace {

/// No snapshot may bring more. The pools' own limits are checked once it is written.
constexpr std::size_t most_rows_of_a_table = std::size_t{1} << 25;

/// Calls `use` with a zero of the unsigned type that is as wide as the column's values.
template <class Use>
auto with_bits_of(ColumnType type, const Use& use) {
    switch (width_of(type)) {
    case 1:
        return use(std::uint8_t{});
    case 2:
        return use(std::uint16_t{});
    case 4:
        return use(std::uint32_t{});
    default:
        return use(std::uint64_t{});
    }
}

template <class Bits>
Bits load_row(const std::uint8_t* bytes, std::size_t row) {
    Bits bits;
    std::memcpy(&bits, bytes + row * sizeof bits, sizeof bits);
    return bits;
}

template <class Bits>
void store_row(std::uint8_t* bytes, std::size_t row, Bits bits) {
    std::memcpy(bytes + row * sizeof bits, &bits, sizeof bits);
}

/// The first row whose value is not one of `count` from `least`, or else `rows`.
template <class Bits>
std::size_t first_outside(const std::uint8_t* bytes, std::size_t rows, Bits least, Bits count) {
    const auto is_outside = [=](std::size_t row) {
        return static_cast<Bits>(load_row<Bits>(bytes, row) - least) >= count;
    };
    // Every rollback comes here. With no early exit and in four strands, this runs at the speed of memory.
    const std::size_t quarter = rows / 4;
    std::uint32_t found = 0;
    for (std::size_t row = 0; row < quarter; ++row) {
        for (std::size_t strand = 0; strand < 4; ++strand) {
            found += is_outside(strand * quarter + row) ? 1U : 0U;
        }
    }
    std::size_t row = found == 0 ? 4 * quarter : 0;
    while (row < rows && !is_outside(row)) {
        ++row;
    }
    return row;
}

} // namespace

AnyColumn::AnyColumn(Table* table, std::string name, ColumnType type, Labels labels, const void* initial,
                     Range valid, Feature feature)
    : table_{table}, name_{std::move(name)}, type_{type}, labels_{labels}, valid_{valid},
      feature_{feature == Feature::base ? table->feature_ : feature} {
    std::memcpy(initial_.data(), initial, width_of(type));
    if (table->rules_.features.has(feature) && table->rules_.features.has(table->feature_)) {
        table->columns_.push_back(this);
    }
}

bool AnyColumn::has(std::uint32_t row) const {
    return row < table_->size_ && table_->rules_.features.has(feature_);
}

Table::Table(Tables* tables, std::string_view name, Feature feature)
    : rules_{tables->rules_}, name_{name}, feature_{feature} {
    tables->tables_.push_back(this);
}

void Table::resize(std::uint32_t rows) {
    if (rows > capacity_) {
        reserve(rows);
    } else if (rows < size_) {
        reset_rows(rows, size_);
    }
    size_ = rows;
}

Error Table::out_of_range(std::uint32_t row, std::string_view column) const {
    return {std::string{name_} + '[' + std::to_string(row) + "]." + std::string{column} + " is out of range"};
}

void Table::reserve(std::uint32_t rows) {
    const std::uint32_t capacity = std::max(rows, capacity_ + capacity_ / 2 + 16);
    for (AnyColumn* const column : columns_) {
        column->bytes_.reserve(capacity * width_of(column->type_));
        column->bytes_.resize(capacity * width_of(column->type_));
    }
    reset_rows(std::exchange(capacity_, capacity), capacity);
}

void Table::reset_rows(std::uint32_t from, std::uint32_t to) {
    for (AnyColumn* const column : columns_) {
        with_bits_of(column->type_, [=, bytes = column->bytes_.data()]<class Bits>(Bits) {
            const Bits initial = load_row<Bits>(column->initial_.data(), 0);
            for (std::size_t row = from; row < to; ++row) {
                store_row(bytes, row, initial);
            }
        });
    }
}

void Table::mark_rows_in_use(std::span<const std::uint32_t> held) {
    kept_rows_.clear();
    new_rows_.assign(size_, no_row);
    for (const std::uint32_t row : held) {
        new_rows_[row] = row;
    }
    for (const AnyColumn* const referrer : referrers_) {
        for (std::size_t row = 0, rows = size_ == 0 ? 0 : referrer->table_->size_; row < rows; ++row) {
            if (const auto used = load_row<std::uint32_t>(referrer->bytes_.data(), row); used != no_row) {
                new_rows_[used] = used;
            }
        }
    }
}

void Table::close_gaps() {
    const auto kept = static_cast<std::uint32_t>(kept_rows_.size());
    std::uint32_t first_moved = 0;
    while (first_moved < kept && kept_rows_[first_moved] == first_moved) {
        ++first_moved;
    }
    if (first_moved < kept) {
        for (AnyColumn* const column : columns_) {
            with_bits_of(column->type_,
                         [=, bytes = column->bytes_.data(), from = kept_rows_.data()]<class Bits>(Bits) {
                             for (std::size_t row = first_moved; row < kept; ++row) {
                                 store_row(bytes, row, load_row<Bits>(bytes, from[row]));
                             }
                         });
        }
        for (AnyColumn* const referrer : referrers_) {
            std::uint8_t* const bytes = referrer->bytes_.data();
            for (std::size_t row = 0, rows = referrer->table_ == this ? kept : referrer->table_->size_;
                 row < rows; ++row) {
                if (const auto used = load_row<std::uint32_t>(bytes, row); used != no_row) {
                    store_row(bytes, row, new_rows_[used]);
                }
            }
        }
    }
    resize(kept);
}

void Tables::link_references() {
    for (const Table* const table : tables_) {
        for (AnyColumn* const column : table->columns_) {
            for (Table* const other : tables_) {
                if (other->name_ == column->valid_.table) {
                    column->refers_to_ = other;
                    other->referrers_.push_back(column);
                }
            }
            LOCKHIT_ASSERT(column->valid_.table.empty() ||
                           (column->refers_to_ && column->type_ == ColumnType::u32));
        }
    }
}

void Tables::walk_tables(StateWalker& walker) {
    for (Table* const table : tables_) {
        for (AnyColumn* const column : table->columns_) {
            if (const std::optional<std::size_t> incoming = WalkerAccess::incoming_rows(walker)) {
                table->resize(static_cast<std::uint32_t>(*incoming));
            }
            WalkerAccess::visit(
                walker,
                {.table = table->name_,
                 .name = column->name_,
                 .type = column->type_,
                 .labels = column->labels_,
                 .rows = table->size_,
                 .most_rows = most_rows_of_a_table,
                 .first = column->bytes_.data(),
                 .stride = width_of(column->type_),
                 .when_absent = column->feature_ == Feature::base ? nullptr : column->initial_.data()});
        }
    }
}

Result<void> Tables::check_ranges() const {
    for (const Table* const table : tables_) {
        for (const AnyColumn* const column : table->columns_) {
            const Range& valid = column->valid_;
            if (!valid.count) {
                continue;
            }
            const std::uint64_t count =
                *valid.count + (column->refers_to_ == nullptr ? 0 : column->refers_to_->size_);
            const std::size_t row = with_bits_of(column->type_, [&]<class Bits>(Bits) {
                constexpr std::uint64_t most = std::numeric_limits<Bits>::max();
                return first_outside(column->bytes_.data(), table->size_, static_cast<Bits>(valid.least),
                                     static_cast<Bits>(std::min(count, most)));
            });
            if (row < table->size_) {
                return table->out_of_range(static_cast<std::uint32_t>(row), column->name_);
            }
        }
    }
    return {};
}

} // namespace lockhit::detail
