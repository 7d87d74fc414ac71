#pragma once

#include "combat/systems/formulas/formulas.hpp"

namespace lockhit::detail {

/// Where a unit that the shape hits stands in a selection. Lower is sooner.
[[nodiscard]] std::int64_t rank_of(Selection select, const Fight& fight, std::uint32_t unit,
                                   const Shape& shape, const Pose& pose);

/// Puts `search.picks`, which come by row, in the action's order, and keeps those that it takes.
void select_picks(const Action& action, std::uint32_t hits_left, const Scope& scope, Search& search);

} // namespace lockhit::detail
