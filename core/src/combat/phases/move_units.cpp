#include "combat/phases/phases.hpp"

#include "combat/systems/displacing.hpp"
#include "combat/systems/events.hpp"
#include "combat/systems/formulas/trace.hpp"
#include "combat/systems/movement.hpp"
#include "combat/systems/targeting/placement.hpp"
#include "math/root.hpp"

namespace lockhit::detail {
namespace {

/// One step along the straight line, or the goal if that is no further. Every walking unit does
/// this in every tick, so it is spelt out for points of the world, whose products fit 64 bits, with no branch
/// on a sign.
Vec2 step_towards(Vec2 from, Vec2 goal, Amount step, std::uint32_t& way_left) {
    const std::int64_t x = std::int64_t{goal.x.raw()} - from.x.raw();
    const std::int64_t y = std::int64_t{goal.y.raw()} - from.y.raw();
    const auto stride = static_cast<std::uint64_t>(step.raw());
    const std::uint64_t left = nearest_root_about(x * x + y * y, way_left);
    if (stride >= left) {
        return goal;
    }
    way_left = static_cast<std::uint32_t>(left - stride);
    const auto moved = [&](Fixed start, std::int64_t offset) {
        const auto size = static_cast<std::int64_t>((magnitude(offset) * stride + left / 2) / left);
        const std::int64_t sign = offset >> 63;
        return Fixed::from_raw(static_cast<std::int32_t>(start.raw() + ((size ^ sign) - sign)));
    };
    return {moved(from.x, x), moved(from.y, y)};
}

void walk_unit(Fight& fight, std::uint32_t unit, Amount step) {
    Units& units = fight.state.units;
    const Vec2 from = units.position[unit];
    const Vec2 goal = units.goal[unit];
    if (units.gait[unit] == Gait::setting_off) {
        units.heading[unit] = heading_to(from, goal, units.heading[unit]);
        units.gait[unit] = Gait::walking;
    }
    Vec2 reached = from;
    bool is_blocked = false;
    if (step > Amount{}) {
        const Vec2 wanted = step_towards(from, goal, step, fight.way_left[unit]);
        reached = GameCalls::clip(fight, units.id(unit), from, wanted, MoveKind::walk);
        units.position.set(unit, reached);
        if (reached != wanted) {
            units.gait[unit] = Gait::setting_off;
            is_blocked =
                fight.has(Feature::blocked_walks) && distance(from, reached) * 16 < distance(from, wanted);
        }
    }
    if (is_blocked && reached != goal && has_move_order(units, unit)) {
        report(fight, event_of(fight, EventKind::walk_blocked, unit));
    }
    if (reached == goal || is_blocked) {
        const bool patrols = units.patrol[unit] != units.home[unit];
        set_goal(units, unit,
                 !patrols ? reached : (goal == units.patrol[unit] ? units.home[unit] : units.patrol[unit]));
    }
}

void walk_units(Fight& fight) {
    const Units& units = fight.state.units;
    const std::vector<std::uint32_t>& displaced = fight.scratch.displaced;
    const bool anyone_displaced = !displaced.empty();
    // Neighbours mostly share a speed.
    Amount speed;
    Amount step;
    for (std::uint32_t unit = 0, size = units.size(); unit < size; ++unit) {
        if (units.gait[unit] == Gait::standing || !may_walk(fight, unit) ||
            (anyone_displaced && std::binary_search(displaced.begin(), displaced.end(), unit))) {
            continue;
        }
        if (fight.traits[unit][Stat::speed] != speed) {
            speed = fight.traits[unit][Stat::speed];
            step = fight.in_this_tick(speed);
        }
        walk_unit(fight, unit, step);
    }
}

} // namespace

void move_units(Fight& fight) {
    fight.start_sweeps();
    displace_units(fight);
    walk_units(fight);
    fight.index_is_current = false;

    fight.moment = Moment::game_moving;
    GameCalls::move_units(fight);
    trace_game_call(fight, "move_units");
    fight.moment = Moment::in_tick;
}

} // namespace lockhit::detail
