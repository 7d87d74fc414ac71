#pragma once

#include "combat/state/column_groups.hpp"

namespace lockhit::detail {

/// The table that docs/architecture.md adds.
struct Brands : Table {
    using Table::Table;

    Column<std::uint32_t> unit{this, "unit", {.valid = row_of("unit")}};
    Column<std::uint32_t> cast{this, "cast_row", {.valid = row_of("cast")}};
};

} // namespace lockhit::detail
