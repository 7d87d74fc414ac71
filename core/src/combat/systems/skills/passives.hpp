#pragma once

#include "combat/state/fight.hpp"

#include <cstdint>
#include <span>

// Passive skills, and the statuses, carriers and summons that they make.
namespace lockhit::detail {

/// Has the skill in the slot run in the next tick, if it is a passive with a level.
void start_if_passive(Fight& fight, std::uint32_t unit, std::uint8_t slot);

/// Gives each passive that has yet to run the statuses that it puts on its own unit. What those trigger is
/// queued.
void grant_passives(Fight& fight);

/// Sets a skill's level. What a passive made follows the level, and ends at 0.
void set_level(Fight& fight, std::uint32_t unit, std::uint8_t slot, std::uint8_t level);

/// Ends what the passives of an earlier life  left standing, since they are about to make it again.
/// The units are in order.
void end_leftovers_of(Fight& fight, std::span<const std::uint32_t> units);

} // namespace lockhit::detail
