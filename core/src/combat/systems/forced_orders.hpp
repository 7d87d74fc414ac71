#pragma once

#include "combat/state/fight.hpp"

// Taunt, fear and charm.
namespace lockhit::detail {

/// Gives each unit that a status forces its goal for this tick. A taunted unit's attack is an autocast.
void steer_forced_units(Fight& fight);

} // namespace lockhit::detail
