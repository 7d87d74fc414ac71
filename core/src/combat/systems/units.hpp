#pragma once

#include "combat/state/fight.hpp"

// Units coming and going.
namespace lockhit::detail {

/// Adds a unit from a sound definition, unless the pool is full. The game's `clip` has its say on the
/// place of one that is `summoned_from` somewhere.
std::optional<UnitId> add_unit(Fight& fight, const UnitDef& def, std::optional<Vec2> summoned_from = {},
                               UnitId owner = no_unit);
/// Puts a unit at the nearest free place to a point with full health, and starts its passive skills.
void bring_to_life(Fight& fight, std::uint32_t unit, Vec2 point);
/// The unit drops its orders, and what its passives made goes with it.
void change_team(Fight& fight, std::uint32_t unit, Team team);

/// Frees a unit's slot, which makes its id stale.
void remove_unit(Fight& fight, std::uint32_t unit);

/// Works out all that is not state, as after a restore.
void rebuild_caches(Fight& fight);

} // namespace lockhit::detail
