#include "combat/phases/phases.hpp"

#include "combat/systems/formulas/trace.hpp"
#include "combat/systems/movement.hpp"
#include "combat/systems/targeting/placement.hpp"
#include "math/root.hpp"

namespace lockhit::detail {
namespace {

/// `part / whole` of the offset.
Vec2 part_of(Vec2 offset, Amount part, Amount whole) {
    return {Fixed::from_raw(multiply_divide(offset.x.raw(), part.raw(), whole.raw())),
            Fixed::from_raw(multiply_divide(offset.y.raw(), part.raw(), whole.raw()))};
}

/// This tick's part of a displacement, which ends if that is the last.
Vec2 advance_displacement(Fight& fight, std::uint32_t row) {
    Displacements& moves = fight.state.displacements;
    const Vec2 way = moves.vector[row];
    const Amount speed = moves.speed[row];
    const Amount whole = length(way);
    const Amount before = std::min(fight.over(speed, moves.age[row]), whole);
    const std::int64_t age = std::int64_t{moves.age[row]++} + 1;
    const Amount after = speed == Amount{} ? whole : std::min(fight.over(speed, age), whole);
    // A snapshot may give it any age, and one that wrapped round would start again.
    if (after == whole || age > UINT32_MAX) {
        moves.unit[row] = no_row;
    }
    return part_of(way, after, whole) - part_of(way, before, whole);
}

/// A unit's displacements add up. A teleport, the last if there are several, takes the place of them all.
/// Whatever stops the unit short ends them too.
void displace_unit(Fight& fight, std::span<const UnitDisplacement> own) {
    Displacements& moves = fight.state.displacements;
    const std::uint32_t unit = own[0].unit;
    const Vec2 from = fight.state.units.position[unit];
    Vec2 offset;
    std::optional<Vec2> teleport;
    for (const UnitDisplacement& each : own) {
        if (moves.is_teleport[each.row]) {
            teleport = moves.vector[each.row];
        } else {
            offset += advance_displacement(fight, each.row);
        }
    }
    const MoveKind kind = teleport ? MoveKind::teleport : MoveKind::displacement;
    const Vec2 wanted = teleport.value_or(from + offset);
    const Vec2 reached =
        GameCalls::clip(fight, fight.state.units.id(unit), from, clamp_to_world(wanted), kind);
    set_position(fight, unit, reached, kind);
    fight.scratch.displaced.push_back(unit);
    if (teleport || reached != wanted) {
        for (const UnitDisplacement& each : own) {
            moves.unit[each.row] = no_row;
        }
    }
}

void displace_units(Fight& fight) {
    Displacements& moves = fight.state.displacements;
    std::vector<UnitDisplacement>& sorted = fight.scratch.displacements_by_unit;
    sorted.clear();
    for (std::uint32_t row = 0; row < moves.size(); ++row) {
        sorted.push_back({moves.unit[row], row});
    }
    std::sort(sorted.begin(), sorted.end());
    for (std::size_t first = 0, end = 0; first < sorted.size(); first = end) {
        while (end < sorted.size() && sorted[end].unit == sorted[first].unit) {
            ++end;
        }
        displace_unit(fight, std::span<const UnitDisplacement>{sorted}.subspan(first, end - first));
    }
    moves.erase_if([&moves](std::uint32_t row) { return moves.unit[row] == no_row; });
}

/// `from + part_of(offset, step, length(offset))`, or the goal if that is no further. Every walking unit does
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
    if (step > Amount{}) {
        const Vec2 wanted = step_towards(from, goal, step, fight.way_left[unit]);
        reached = GameCalls::clip(fight, units.id(unit), from, wanted, MoveKind::walk);
        units.position.set(unit, reached);
        if (reached != wanted) {
            units.gait[unit] = Gait::setting_off;
        }
    }
    if (reached == goal) {
        const bool patrols = units.patrol[unit] != units.home[unit];
        set_goal(units, unit,
                 !patrols ? goal : (goal == units.patrol[unit] ? units.home[unit] : units.patrol[unit]));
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
