#include "combat/systems/forced_orders.hpp"

#include "combat/systems/movement.hpp"
#include "combat/systems/skills/aiming.hpp"
#include "combat/systems/skills/casting.hpp"
#include "combat/systems/stats.hpp"
#include "combat/systems/statuses.hpp"

namespace lockhit::detail {
namespace {

/// Where it runs to in about a second.
Vec2 flight_goal(const Fight& fight, std::uint32_t unit, std::uint32_t status) {
    const Units& units = fight.state.units;
    const UnitId feared = forcer_in(fight, status);
    const Vec2 from = units.is_alive(feared) ? units.position[feared.index]
                                             : fight.state.casts.origin[fight.state.statuses.cast[status]];
    const Fixed way{std::min(fight.traits[unit][Stat::speed] + Amount::from_int(1), Amount{world_limit})};
    return clamp_to_world(units.position[unit] +
                          Direction::between(from, units.position[unit], units.heading[unit]) * way);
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
    const Vec2 goal = fight.status_type(status).forces == Force::flee ? flight_goal(fight, unit, status)
                                                                      : approach_goal(fight, unit, status);
    head_for(fight, unit, goal);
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
