#pragma once

#include "combat/state/fight.hpp"

namespace lockhit::detail {

/// Moves every solid unit by one tick. They go in the order of their right of way, which follows from where
/// they are and not from their ids. None ever moves into another.
void move_crowd(Fight& fight);

} // namespace lockhit::detail
