#pragma once

#include "combat/state/table.hpp"

#include <cstdint>

namespace lockhit::detail {

/// The numbers of each seat's orders. A seat's row is its number, and rows are added as seats are heard from.
struct Seats : Table {
    using Table::Table;

    /// One more than the highest so far.
    Column<std::uint64_t> next_number{this, "next_number"};
    /// How many orders had a number under that.
    Column<std::uint64_t> repeats{this, "repeats"};
};

} // namespace lockhit::detail
