#pragma once

#include "combat/state/fight.hpp"

// Whether a skill is ready and can reach, for orders and autocasts alike.
namespace lockhit::detail {

/// Why the caster cannot use the skill now, whatever it aims at.
[[nodiscard]] Refusal unreadiness(const Fight& fight, const Cast& cast);

/// Whether the body is neither too far nor too near for the cast.
[[nodiscard]] bool is_in_reach(const Fight& fight, const Cast& cast, Body body);
/// Aims the cast at a point, and at a unit there if one is given.
void aim_at(const Fight& fight, Cast& cast, Vec2 point, UnitId target);

} // namespace lockhit::detail
