#pragma once

#include "combat/state/table.hpp"

namespace lockhit::detail {

/// A table in which a unit may have a short list of rows. Units that have none cost nothing.
class UnitRows : public Table {
public:
    using Table::Table;

    /// `no_row` once the row has ended.
    Column<std::uint32_t> unit{this, "unit", {.initial = no_row, .valid = row_or_none_of("unit")}};

    /// These give `no_row` where the list ends.
    [[nodiscard]] std::uint32_t first_of(std::uint32_t owner) const {
        return owner < first_.size() ? first_[owner] : no_row;
    }
    [[nodiscard]] std::uint32_t next_of(std::uint32_t row) const { return next_[row]; }
    /// The first of the unit's rows for which `is_it(row)`.
    template <class Test>
    [[nodiscard]] std::uint32_t find(std::uint32_t owner, const Test& is_it) const {
        std::uint32_t row = first_of(owner);
        while (row != no_row && !is_it(row)) {
            row = next_[row];
        }
        return row;
    }
    template <class Test>
    [[nodiscard]] std::uint32_t count_if(std::uint32_t owner, const Test& counts) const {
        std::uint32_t found = 0;
        for (std::uint32_t row = first_of(owner); row != no_row; row = next_[row]) {
            found += counts(row) ? 1U : 0U;
        }
        return found;
    }

    /// Adds a row to the end of the unit's list.
    std::uint32_t append(std::uint32_t owner);
    void end(std::uint32_t row);
    void end_all_of(std::uint32_t owner);
    void erase_ended();
    /// Makes the lists again, as after a restore.
    void link();

private:
    std::vector<std::uint32_t> first_;
    std::vector<std::uint32_t> next_;
    bool has_ended_rows_ = false;
};

} // namespace lockhit::detail
