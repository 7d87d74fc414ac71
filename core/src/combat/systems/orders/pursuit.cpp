#include "combat/systems/orders/pursuit.hpp"

#include "combat/systems/adjustments.hpp"
#include "combat/systems/movement.hpp"
#include "combat/systems/skills/aiming.hpp"
#include "combat/systems/skills/autocast.hpp"
#include "combat/systems/skills/casting.hpp"
#include "lockhit/geometry/hit.hpp"

namespace lockhit::detail {
namespace {

/// Whether its route to where the body stands ends out of reach of that.
bool falls_short_of(const Fight& fight, std::uint32_t row, Body body, Amount reach) {
    const Units& units = fight.state.units;
    const std::uint32_t unit = fight.state.orders.unit[row];
    if (!fight.ground || !units.route.falls_short[unit] || units.route.goal[unit] != body.position) {
        return false;
    }
    std::uint32_t last = units.route.next[unit];
    if (units.gait[unit] != Gait::walking || last == no_row) {
        // One that others stopped has some of its route left.
        return fight.state.orders.walk_end[row] == WalkEnd::wall && units.route.least_left[unit] == Amount{};
    }
    const Waypoints& waypoints = fight.state.waypoints;
    while (!waypoints.is_last(last)) {
        ++last;
    }
    return !in_range(waypoints.point[last], reach, body);
}

} // namespace

bool can_move(const Fight& fight, std::uint32_t unit) {
    return fight.traits[unit][Stat::speed] > Amount{} ||
           fight.unit_type(unit).base_stat(number_of(Stat::speed), fight.state.units.level[unit]) > Precise{};
}

void halt(Fight& fight, std::uint32_t row) {
    Units& units = fight.state.units;
    const std::uint32_t unit = fight.state.orders.unit[row];
    set_goal(units, unit, units.position[unit]);
    fight.state.orders.walk_end[row] = WalkEnd::none;
}

WalkEnd walk_to(Fight& fight, std::uint32_t row, Vec2 goal) {
    Units& units = fight.state.units;
    const std::uint32_t unit = fight.state.orders.unit[row];
    const WalkEnd end = std::exchange(fight.state.orders.walk_end[row], WalkEnd::none);
    if (end != WalkEnd::none) {
        return end;
    }
    if (units.gait[unit] == Gait::standing || units.goal[unit] != goal) {
        set_goal(units, unit, goal);
    }
    return units.position[unit] == goal ? WalkEnd::arrived : WalkEnd::none;
}

bool chase(Fight& fight, std::uint32_t row, Body body, Amount reach) {
    Orders& orders = fight.state.orders;
    if (orders.walk_end[row] == WalkEnd::game || falls_short_of(fight, row, body, reach)) {
        return false;
    }
    if (orders.walk_end[row] == WalkEnd::none || is_time_to_look(fight)) {
        orders.walk_end[row] = WalkEnd::none;
        head_for(fight, orders.unit[row], body.position);
    }
    return true;
}

Refusal press_attack(Fight& fight, std::uint32_t row, bool may_chase) {
    const std::uint32_t unit = fight.state.orders.unit[row];
    const UnitId target = fight.state.orders.target[row];
    const std::optional<std::uint8_t> slot = attack_slot(fight, unit);
    if (!slot) {
        return Refusal::no_such_skill;
    }
    const Cast cast = cast_from(fight, unit, *slot);
    const std::uint32_t busy_with = fight.state.units.cast[unit];
    if (const Refusal refusal = check_target(fight, cast, target);
        refusal != Refusal::none || (busy_with != no_row && !fight.skill_of_cast(busy_with).walks)) {
        return refusal;
    }
    if (can_strike(fight, cast, target.index)) {
        halt(fight, row);
        if (busy_with == no_row) {
            begin_attack(fight, cast, target);
        }
        return Refusal::none;
    }
    const Body body = aimed_body(fight, cast, target.index);
    if (!may_chase || is_too_near(fight, cast, body)) {
        return Refusal::out_of_range;
    }
    return chase(fight, row, body, range_of(fight, cast)) ? Refusal::none : Refusal::unreachable;
}

} // namespace lockhit::detail
