#pragma once

#include "combat/state/fight.hpp"

// Setting units moving. They move in the phase `move_units`.
namespace lockhit::detail {

void set_goal(Units& units, std::uint32_t unit, Vec2 goal);
/// Whether it is on its way to a goal other than that of its patrol.
[[nodiscard]] bool has_move_order(const Units& units, std::uint32_t unit);

/// Carriers are swept against any move but a teleport.
void set_position(Fight& fight, std::uint32_t unit, Vec2 position, MoveKind kind);
/// Starts moving the hit's living recipient by its `vector`, or for a teleport to there.
void displace(Fight& fight, const Hit& hit, MoveKind kind, Speed speed = {});

/// Whether a living unit is neither pinned nor busy with a cast.
[[nodiscard]] inline bool may_walk(const Fight& fight, std::uint32_t unit) {
    return !fight.traits[unit].pinned && fight.state.units.cast[unit] == no_row;
}

} // namespace lockhit::detail
