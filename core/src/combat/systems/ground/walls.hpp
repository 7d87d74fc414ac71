#pragma once

#include "combat/state/fight.hpp"

// The map's walls and the obstacles that come and go, in a world that has `Feature::maps`.
namespace lockhit::detail {

[[nodiscard]] inline Fixed walking_radius_of(const Fight& fight, std::uint32_t unit) {
    return walking_radius(fight.traits[unit].radius);
}

/// Works out the obstacles from the state. A tick does this only as it begins, so that nothing in it depends
/// on which obstacle came or went first.
void update_obstacles(const Fight& fight);

[[nodiscard]] Barriers barriers_of(const Fight& fight, Layer layer);

/// The first wall that a unit meets on a straight move.
[[nodiscard]] std::optional<WallContact> wall_ahead(const Fight& fight, std::uint32_t unit, Vec2 from,
                                                    Vec2 to);
/// Whether a short move is so far from all walls that it needs no sweep.
[[nodiscard]] bool is_in_the_open(const Fight& fight, std::uint32_t unit, Vec2 from, Vec2 to);

/// The place nearest to `point` where the unit fits: of two the nearer to `from`, and then the one that it
/// faces. It is `point` if there is no map, or no place at all.
[[nodiscard]] Vec2 free_place(const Fight& fight, std::uint32_t unit, Vec2 point, Vec2 from);
/// Where a unit that an obstacle has come down on steps out to, if it is one.
[[nodiscard]] std::optional<Vec2> way_out_of_obstacles(const Fight& fight, std::uint32_t unit);

} // namespace lockhit::detail
