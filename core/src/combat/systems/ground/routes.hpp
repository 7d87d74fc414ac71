#pragma once

#include "combat/state/fight.hpp"

// Finding each walker's route, and keeping its place on it.
namespace lockhit::detail {

/// The point that a unit is making for, and the length of its route from there.
struct Leg {
    Vec2 end{};
    std::int64_t after = 0;
    bool is_last = true;
};

[[nodiscard]] inline Leg leg_of(const Fight& fight, std::uint32_t unit) {
    const Waypoints& waypoints = fight.state.waypoints;
    const std::uint32_t row = fight.state.units.route.next[unit];
    return row == no_row ? Leg{fight.state.units.goal[unit]}
                         : Leg{waypoints.point[row], waypoints.left[row].raw(), waypoints.is_last(row)};
}

/// In steps, along its route.
[[nodiscard]] std::int64_t way_left(const Fight& fight, std::uint32_t unit);

/// Whether no wall is in the unit's straight way.
[[nodiscard]] bool is_clear_for(const Fight& fight, std::uint32_t unit, Vec2 to);

/// What a unit walks in vain is counted in this radius. After so many of them it may ask for a new route.
[[nodiscard]] inline std::int64_t patience_radius(const Fight& fight, std::uint32_t unit) {
    return std::max<std::int64_t>(fight.traits[unit].radius.raw(), Fixed::scale / 8);
}
inline constexpr std::int64_t radii_before_new_route = 2;

/// Gives new routes to the units that are setting off, as far as each team's budget for this tick goes. The
/// rest keep their old route if it still leads the right way, and otherwise walk straight on.
void plan_routes(Fight& fight);

/// Moves on from each waypoint whose corner no longer stands between the unit and the next.
void skip_needless_waypoints(Fight& fight, std::uint32_t unit);

void forget_route(Units& units, std::uint32_t unit);

/// Now and then, erases the waypoints that nobody will come to.
void erase_walked_waypoints(Fight& fight);

} // namespace lockhit::detail
