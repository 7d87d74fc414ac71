#pragma once

#include "combat/state/fight.hpp"

namespace lockhit::detail {

/// Moves every solid unit by one tick. Each decides from where all of them stood before any moved, and takes
/// only its share of the gap to each neighbour. So they never come to overlap, and their order does not
/// count.
void move_crowd(Fight& fight);

} // namespace lockhit::detail
