#pragma once

#include "combat/state/fight.hpp"

namespace lockhit::detail {

/// Gives each of `scratch.selection` its goal, for a walk to `point` that `seat` has ordered. Solid units all
/// get the point itself, since they gather round it. The others get places in ranks that face the way that
/// they go.
void form_up(Fight& fight, Seat seat, Vec2 point);

} // namespace lockhit::detail
