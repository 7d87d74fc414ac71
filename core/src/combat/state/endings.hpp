#pragma once

#include "combat/state/table.hpp"

namespace lockhit::detail {

/// It has a row once the match has ended.
struct Endings : Table {
    using Table::Table;

    Column<Tick> tick{this, "tick"};
    Column<bool> is_draw{this, "is_draw"};
    Column<Team> winner{this, "winner"};
};

} // namespace lockhit::detail
