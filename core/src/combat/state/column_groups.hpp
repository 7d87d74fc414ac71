#pragma once

#include "combat/state/table.hpp"
#include "lockhit/geometry/body.hpp"
#include "lockhit/state/event_key.hpp"

// Values that take several columns.
namespace lockhit::detail {

inline constexpr Tick never{UINT32_MAX};
inline constexpr Range in_world{-world_limit.raw(), 2 * static_cast<std::uint64_t>(world_limit.raw()) + 1};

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

    void read(std::uint32_t row, Record& record) const {
        Derived::pair_up(static_cast<const Derived&>(*this), record,
                         [row](const auto& column, auto& field) { field = column[row]; });
    }

    Record operator[](std::uint32_t row) const {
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
