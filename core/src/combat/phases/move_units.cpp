#include "combat/phases/phases.hpp"

#include "combat/fight/placement.hpp"
#include "combat/fight/units.hpp"
#include "combat/fight/watch.hpp"
#include "math/root.hpp"

namespace lockhit::detail {
namespace {

/// `part / whole` of the offset.
Vec2 part_of(Vec2 offset, Amount part, Amount whole) {
    return {Fixed::from_raw(multiply_divide(offset.x.raw(), part.raw(), whole.raw())),
            Fixed::from_raw(multiply_divide(offset.y.raw(), part.raw(), whole.raw()))};
}

/// This tick's part of a displacement, which ends if that is the last.
Vec2 advance_displacement(const Fight& fight, Displacement& move) {
    const Amount whole = length(move.vector);
    const Amount before = std::min(fight.over(move.speed, move.age), whole);
    const std::int64_t age = std::int64_t{move.age++} + 1;
    const Amount after = move.speed == Amount{} ? whole : std::min(fight.over(move.speed, age), whole);
    // A snapshot may give it any age, and one that wrapped round would start again.
    move.unit = after == whole || age > UINT32_MAX ? no_row : move.unit;
    return part_of(move.vector, after, whole) - part_of(move.vector, before, whole);
}

/// A unit's displacements add up. A teleport, the last if there are several, takes the place of them all.
/// Whatever stops the unit short ends them too.
void displace_unit(Fight& fight, std::span<const Pick> shoves) {
    const auto unit = static_cast<std::uint32_t>(shoves[0].rank);
    const Vec2 from = fight.state.units.position[unit];
    Vec2 offset;
    std::optional<Vec2> teleport;
    for (const Pick& shove : shoves) {
        Displacement& move = fight.state.displacements[shove.unit];
        if (move.is_teleport) {
            teleport = move.vector;
        } else {
            offset += advance_displacement(fight, move);
        }
    }
    const MoveKind kind = teleport ? MoveKind::teleport : MoveKind::displacement;
    const Vec2 wanted = teleport.value_or(from + offset);
    const Vec2 reached =
        GameCalls::clip(fight, fight.state.units.id(unit), from, clamp_to_world(wanted), kind);
    set_position(fight, unit, reached, kind);
    fight.scratch.displaced.push_back(unit);
    if (teleport || reached != wanted) {
        for (const Pick& shove : shoves) {
            fight.state.displacements[shove.unit].unit = no_row;
        }
    }
}

void displace_units(Fight& fight) {
    std::vector<Displacement>& moves = fight.state.displacements;
    // Each is ranked by its unit, and holds its own row.
    std::vector<Pick>& shoves = fight.scratch.shoves;
    shoves.clear();
    for (std::uint32_t row = 0; row < row_count(moves); ++row) {
        shoves.push_back({moves[row].unit, row});
    }
    std::sort(shoves.begin(), shoves.end());
    for (std::size_t first = 0, end = 0; first < shoves.size(); first = end) {
        while (end < shoves.size() && shoves[end].rank == shoves[first].rank) {
            ++end;
        }
        displace_unit(fight, std::span<const Pick>{shoves}.subspan(first, end - first));
    }
    std::erase_if(moves, [](const Displacement& move) { return move.unit == no_row; });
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
    fight.previous = fight.state.units.position;
    displace_units(fight);
    walk_units(fight);
    fight.index_is_current = false;

    fight.moment = Moment::game_moving;
    GameCalls::move_units(fight);
    note_game_call(fight, "move_units");
    fight.moment = Moment::in_tick;
}

} // namespace lockhit::detail
