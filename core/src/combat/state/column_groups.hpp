#pragma once

#include "combat/state/table.hpp"
#include "lockhit/geometry/body.hpp"
#include "lockhit/state/event_key.hpp"

// Values that take several columns.
namespace lockhit::detail {

inline constexpr Tick never{UINT32_MAX};
inline constexpr Range fine_lengths{0, max_ticks* fine_tick + 1};
inline constexpr Range in_world{-world_limit.raw(), 2 * static_cast<std::uint64_t>(world_limit.raw()) + 1};

/// A feature's column that any world may use. Without the feature it reads as its initial value, and ignores
/// writes.
template <class Value>
class OptionalColumn {
public:
    OptionalColumn(Table* table, std::string_view name, const ColumnDef<Value>& def)
        : column_{table, name, def}, initial_{def.initial} {}

    Value operator[](std::uint32_t row) const { return column_.exists() ? column_[row] : initial_; }
    void set(std::uint32_t row, Value value) {
        if (column_.exists()) {
            column_[row] = value;
        }
    }

private:
    Column<Value> column_;
    Value initial_;
};

/// `NAME`, which is the nearest tick to a time, and `NAME_excess`.
struct FineTimeColumn {
    FineTimeColumn(Table* table, const std::string& name, Tick initial = {},
                   FineTime most_early = fine_tick / 2)
        : tick{table, name, {.initial = initial}},
          excess{table,
                 name + "_excess",
                 {.valid = {-most_early, static_cast<std::uint64_t>(most_early + fine_tick / 2)},
                  .feature = Feature::fine_time}} {}

    FineTime operator[](std::uint32_t row) const {
        return std::max<FineTime>(fine(tick[row]) + excess[row], 0);
    }
    void set(std::uint32_t row, FineTime time) {
        tick[row] = nearest_tick(time);
        excess.set(row, excess_of(time));
    }

    Column<Tick> tick;
    OptionalColumn<std::int32_t> excess;
};

/// `PREFIXx` and `PREFIXy`.
struct PointColumn {
    PointColumn(Table* table, const std::string& prefix, const ColumnDef<Fixed>& def = {.valid = in_world})
        : x{table, prefix + 'x', def}, y{table, prefix + 'y', def} {}

    Vec2 operator[](std::uint32_t row) const { return {x[row], y[row]}; }
    void set(std::uint32_t row, Vec2 point) {
        x[row] = point.x;
        y[row] = point.y;
    }

    Column<Fixed> x;
    Column<Fixed> y;
};

/// `NAME` and `NAME_generation`. It starts as `no_unit`, and may be stale.
struct UnitColumn {
    UnitColumn(Table* table, const std::string& name, Feature feature = Feature::base)
        : index{table, name, {.initial = no_unit.index, .feature = feature}},
          generation{table, name + "_generation", {.feature = feature}} {}

    UnitId operator[](std::uint32_t row) const { return {index[row], generation[row]}; }
    void set(std::uint32_t row, UnitId unit) {
        index[row] = unit.index;
        generation[row] = unit.generation;
    }

    Column<std::uint32_t> index;
    Column<std::uint32_t> generation;
};

/// The same for a feature's, which any world may use.
struct OptionalUnitColumn {
    OptionalUnitColumn(Table* table, const std::string& name, Feature feature)
        : column{table, name, feature} {}

    UnitId operator[](std::uint32_t row) const { return column.index.exists() ? column[row] : no_unit; }
    void set(std::uint32_t row, UnitId unit) {
        if (column.index.exists()) {
            column.set(row, unit);
        }
    }

    UnitColumn column;
};

/// The status that an action came from. That row stays, with no stacks, after the status has ended.
inline constexpr ColumnDef<std::uint32_t> source_status{
    .initial = no_row, .valid = row_or_none_of("status"), .feature = Feature::status_contexts};

struct EventKeyColumn {
    explicit EventKeyColumn(Table* table)
        : seat{table, "seat", {.initial = no_seat}}, number{table, "number"}, ordinal{table, "ordinal"} {}

    EventKey operator[](std::uint32_t row) const { return {seat[row], number[row], ordinal[row]}; }
    void set(std::uint32_t row, const EventKey& key) {
        seat[row] = key.seat;
        number[row] = key.number;
        ordinal[row] = key.ordinal;
    }

    Column<Seat> seat;
    Column<std::uint32_t> number;
    Column<std::uint64_t> ordinal;
};

/// A table whose rows are also passed around as a struct, because one can exist before it has a row.
/// `Derived::pair_up(table, record, use)` calls `use(column, field)` for each field of the struct.
template <class Derived, class Record>
class RecordTable : public Table {
public:
    using Table::Table;

    [[gnu::always_inline]] void read(std::uint32_t row, Record& record) const {
        Derived::pair_up(static_cast<const Derived&>(*this), record,
                         [row](const auto& column, auto& field) { field = column[row]; });
    }

    /// Inlined whole, so that a caller reads only the columns that it uses.
    [[gnu::always_inline]] Record operator[](std::uint32_t row) const {
        Record record;
        read(row, record);
        return record;
    }

    std::uint32_t add(const Record& record) {
        const std::uint32_t row = add_row();
        Derived::pair_up(static_cast<Derived&>(*this), record,
                         [row](auto& column, const auto& field) { column.set(row, field); });
        return row;
    }
};

} // namespace lockhit::detail
