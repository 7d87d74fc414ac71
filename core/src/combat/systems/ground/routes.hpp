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

/// Gives new routes to the units that are setting off, as far as each team's budget for this tick goes. The
/// rest keep their old route if it still leads the right way, and otherwise walk straight on.
void plan_routes(Fight& fight);

/// Moves on from each waypoint whose corner no longer stands between the unit and the next.
void skip_needless_waypoints(Fight& fight, std::uint32_t unit);

/// Call it when a unit stands at the end of its last leg.
void reach_end_of_route(Fight& fight, std::uint32_t unit);
/// Ends the walk of a unit that is as near as others let it get.
void settle_by_goal(Fight& fight, std::uint32_t unit);

/// Counts the step as wasted unless the unit, with `left` to walk, is further on than ever. After a little
/// waste it asks for a new route if a wall is in its way, and after much more it gives up. A step that
/// `is_excused`, as in a queue or on the way back from a shove, counts for little.
void note_progress(Fight& fight, std::uint32_t unit, std::int64_t left, std::int64_t step, bool is_excused);

/// Now and then, erases the waypoints that nobody will come to.
void erase_walked_waypoints(Fight& fight);

} // namespace lockhit::detail
