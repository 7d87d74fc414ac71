#pragma once

#include "combat/systems/skills/slots.hpp"

// Levels, and the skills that a unit learns, gains and loses. Traits follow at the next `update_traits`.
namespace lockhit::detail {

/// Each of its own skills that is not learnt and was at the unit's level follows it.
void set_unit_level(Fight& fight, std::uint32_t unit, std::uint8_t level);

/// For a variable with `levels`: the least that a unit of its level has.
[[nodiscard]] Precise least_experience(const Fight& fight, const Variable& variable, std::uint32_t unit);
/// Raises the unit to the level that so much experience gives.
void follow_experience(Fight& fight, const Variable& variable, std::uint32_t unit, Precise experience);

/// One for each of its levels, less those that it has spent.
[[nodiscard]] int skill_points(const Fight& fight, std::uint32_t unit);

// With no key, the events of these count as the unit's own doing.

/// The slot holds a skill of the unit's type, or one that it has gained.
void change_skill_level(Fight& fight, std::uint32_t unit, std::uint8_t slot, std::uint8_t level,
                        std::optional<EventKey> key);
/// The unit has a `free_slot`, which this gives.
std::uint8_t gain_skill(Fight& fight, std::uint32_t unit, SlotContent content, std::optional<EventKey> key);
/// Puts the skill at level 0, and empties the slot if it was gained.
void lose_skill(Fight& fight, std::uint32_t unit, std::uint8_t slot, std::optional<EventKey> key);

} // namespace lockhit::detail
