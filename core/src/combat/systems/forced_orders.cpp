#include "combat/systems/forced_orders.hpp"

#include "combat/systems/movement.hpp"
#include "combat/systems/skills/aiming.hpp"
#include "combat/systems/skills/casting.hpp"
#include "combat/systems/stats.hpp"
#include "combat/systems/statuses.hpp"

namespace lockhit::detail {
namespace {

/// Where it gets to in about a second.
Vec2 goal_along(const Fight& fight, std::uint32_t unit, Direction direction) {
    const Fixed way{std::min(fight.traits[unit][Stat::speed] + Amount::from_int(1), Amount{world_limit})};
    return clamp_to_world(fight.state.units.position[unit] + direction * way);
}

Vec2 flight_goal(const Fight& fight, std::uint32_t unit, std::uint32_t status) {
    const Units& units = fight.state.units;
    const UnitId feared = forcer_in(fight, status);
    const Vec2 from = units.is_alive(feared) ? units.position[feared.index]
                                             : fight.state.casts.origin[fight.state.statuses.cast[status]];
    return goal_along(fight, unit, Direction::between(from, units.position[unit], units.heading[unit]));
}

/// Out for a second and back for a second, so that it stays near. The way follows from the status and its
/// age, and so needs no state.
Vec2 wander_goal(const Fight& fight, std::uint32_t unit, std::uint32_t status) {
    const Statuses& statuses = fight.state.statuses;
    const std::uint32_t age = count(fight.now) - count(statuses.applied_at[status]);
    const std::uint32_t second = (std::max(age, 1U) - 1) / fight.rules.ticks_per_second;
    const Angle out =
        Angle::from_raw(static_cast<std::uint32_t>(derive(statuses.ordinal[status], second / 2)));
    return goal_along(fight, unit, Direction{second % 2 == 0 ? out : out + Arc::full_turn() / 2});
}

/// Where it would touch whoever draws it, or where it stands if it is near enough.
Vec2 approach_goal(const Fight& fight, std::uint32_t unit, std::uint32_t status) {
    const Body own = fight.body(unit);
    const Body other = fight.body(forcer_in(fight, status).index);
    const Amount gap = distance(own.position, other.position) - own.radius - other.radius;
    const std::optional<std::uint8_t> attack =
        fight.status_type(status).forces == Force::attack ? attack_slot(fight, unit) : std::nullopt;
    const Cast cast = attack ? cast_from(fight, unit, *attack) : Cast{};
    // The margin is for rounding, and for solid units, which rest a little apart.
    if (gap <= Amount{own.radius / 16 + Fixed::from_raw(16)} ||
        (attack && is_in_reach(fight, cast, aimed_body(fight, cast, forcer_in(fight, status).index)))) {
        return own.position;
    }
    return clamp_to_world(own.position + Direction::between(own.position, other.position) * Fixed{gap});
}

void steer(Fight& fight, std::uint32_t unit, std::uint32_t status) {
    Units& units = fight.state.units;
    if (const std::uint32_t cast = units.cast[unit]; cast != no_row) {
        // It was begun for an earlier taunt.
        const UnitId target = fight.state.casts.target[cast];
        if (fight.status_type(status).forces != Force::attack ||
            (target != no_unit && target != forcer_in(fight, status))) {
            interrupt(fight, unit);
        }
    }
    if (const std::optional<Force> force = fight.status_type(status).forces; force == Force::flee) {
        head_for(fight, unit, flight_goal(fight, unit, status));
    } else if (force == Force::wander) {
        head_for(fight, unit, wander_goal(fight, unit, status));
    } else {
        head_for(fight, unit, approach_goal(fight, unit, status));
    }
}

} // namespace

void steer_forced_units(Fight& fight) {
    const Statuses& statuses = fight.state.statuses;
    const auto forces = [&](std::uint32_t row) {
        return statuses.stacks[row] != 0 && fight.status_type(row).forces;
    };
    for (std::uint32_t row = 0; row < statuses.size(); ++row) {
        while (forces(row) && has_nobody_to_follow(fight, fight.status_type(row), forcer_in(fight, row))) {
            end_application(fight, row);
        }
    }
    update_traits(fight);
    for (std::uint32_t row = 0; row < statuses.size(); ++row) {
        if (forces(row) && forcing_status(fight, statuses.holder[row]) == row) {
            steer(fight, statuses.holder[row], row);
        }
    }
}

} // namespace lockhit::detail
