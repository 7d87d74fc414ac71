#include "combat/systems/displacing.hpp"

#include "combat/systems/actions/action_queue.hpp"
#include "combat/systems/events.hpp"
#include "combat/systems/ground/walls.hpp"
#include "combat/systems/movement.hpp"
#include "combat/systems/runaways.hpp"
#include "combat/systems/targeting/filters.hpp"

#include <algorithm>

namespace lockhit::detail {
namespace {

/// A lone pull ends this near its aim by rounding, and is left to.
constexpr Fixed pull_tolerance = Fixed::from_raw(32);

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

/// What a pull or a dash leads to, as the tick began.
struct PullAim {
    /// From the unit that is moved.
    Vec2 offset{};
    /// How far apart the two are when they touch.
    Fixed touch{};
    std::uint32_t unit = no_row;
};

PullAim aim_of(const Fight& fight, UnitDisplacement pull) {
    const Displacements& moves = fight.state.displacements;
    const UnitId there = moves.aim_unit[pull.row];
    const Vec2 from = fight.previous[pull.unit];
    if (!fight.state.units.is_alive(there)) {
        return {moves.aim[pull.row] - from};
    }
    return {fight.previous[there.index] - from,
            fight.traits[there.index].radius + fight.traits[pull.unit].radius, there.index};
}

bool leads_closer(const Fight& fight, UnitDisplacement pull, const PullAim& aim) {
    return dot(fight.state.displacements.vector[pull.row], aim.offset) > Wide{} &&
           length(aim.offset) > aim.touch;
}

/// Turns a dash that homes towards where its target now is. It is cut off if that is dead or untargetable.
void home_in(Fight& fight, std::uint32_t row) {
    Displacements& moves = fight.state.displacements;
    const UnitId target = moves.aim_unit[row];
    if (!fight.state.units.is_alive(target) ||
        is_untargetable(fight, fight.state.units.team[moves.unit[row]], target.index)) {
        moves.cause.set(row, no_row);
        moves.vector.set(row, {});
    } else if (const Vec2 from = fight.previous[moves.unit[row]]; from != fight.previous[target.index]) {
        moves.vector.set(row, Direction::between(from, fight.previous[target.index]) *
                                  Fixed{length(moves.vector[row])});
    }
}

/// Its actions stand on the unit that was moved. Their target is that unit too, or for a dash the dasher's
/// own.
void arrive(Fight& fight, const Arrival& arrival) {
    const DisplacementKeys& keys = fight.displacement_keys(arrival.cause);
    const UnitId moved = fight.state.units.id(arrival.unit);
    ActionContext context = fight.state.delayed[arrival.cause];
    const bool is_dash =
        fight.rules.effect_table[fight.state.delayed.entry[arrival.cause]]->body.kind().lands_on ==
        LandsOn::caster;
    context.anchor = is_dash && moved == fight.caster_of(context) ? Anchor::caster : Anchor::target;
    context.target = context.anchor == Anchor::caster ? context.target : moved;
    context.point = fight.state.units.position[arrival.unit];
    context.started_by = std::max(context.started_by, StartedBy::follow_on);
    context.depth = depth_after(context);
    context.outcome = Outcome::unknown;
    const auto start_if = [&](bool happened, const std::vector<Action>& actions) {
        for (std::size_t i = 0; happened && i < actions.size(); ++i) {
            start_action_of(fight, arrival.unit, actions[i], context);
        }
    };
    start_if(arrival.met_wall, keys.on_wall);
    start_if(arrival.has_arrived, keys.on_end);
}

/// A unit's displacements add up. A teleport, the last if there are several, takes the place of them all.
UnitMove add_up(Fight& fight, std::span<const UnitDisplacement> own) {
    Displacements& moves = fight.state.displacements;
    UnitMove move{own[0].unit, own};
    for (const UnitDisplacement& each : own) {
        move.crosses_walls = move.crosses_walls || moves.crosses_walls[each.row];
        if (moves.is_teleport[each.row]) {
            move.teleport = moves.vector[each.row];
        } else if (!moves.stops_at_aim[each.row]) {
            move.pushed += advance_displacement(fight, each.row);
        } else if (leads_closer(fight, each, aim_of(fight, each))) {
            move.pulled += advance_displacement(fight, each.row);
        } else {
            moves.unit[each.row] = no_row;
            moves.age[each.row] += moves.duration[each.row] != 0 ? 1U : 0U;
        }
    }
    return move;
}

/// The part of `move.pulled` that one of its pulls allows, and whether the bodies then touch.
struct Stop {
    Wide share = Wide::from_int(1);
    bool touches = false;
};

Stop stop_of(const Fight& fight, const UnitMove& move, UnitDisplacement pull) {
    PullAim aim = aim_of(fight, pull);
    if (!leads_closer(fight, pull, aim)) {
        return {};
    }
    aim.offset -= move.pushed;
    Vec2 closing = move.pulled;
    const std::vector<UnitMove>& all = fight.scratch.unit_moves;
    const auto other = std::partition_point(all.begin(), all.end(),
                                            [&aim](const UnitMove& each) { return each.unit < aim.unit; });
    if (other != all.end() && other->unit == aim.unit && !other->teleport) {
        // Two that are drawn to each other meet on the way.
        aim.offset += other->pushed;
        closing -= dot(other->pulled, aim.offset) < Wide{} ? other->pulled : Vec2{};
    }
    if (!leads_closer(fight, pull, aim)) {
        return {{}, aim.unit != no_row};
    }
    if (dot(closing, aim.offset) <= Wide{}) {
        return {};
    }
    const Vec2 local = Pose::aimed({}, closing).to_local(aim.offset);
    const bool touches = abs(local.y) < aim.touch;
    const Amount room =
        std::max(Amount{local.x} - (touches ? sqrt(square(aim.touch) - square(local.y)) : Fixed{}), Amount{});
    const Amount way = length(closing);
    return room + pull_tolerance >= way ? Stop{} : Stop{Wide::from_fraction(room.raw(), way.raw()), touches};
}

/// Cuts the unit's pulls short where the first of them would pass its aim, and ends that one. Touching a unit
/// ends them all.
Vec2 pulled_no_further(Fight& fight, const UnitMove& move) {
    if (move.pulled == Vec2{}) {
        return {};
    }
    Displacements& moves = fight.state.displacements;
    Stop first;
    for (const UnitDisplacement& each : move.own) {
        const Stop stop = moves.stops_at_aim[each.row] ? stop_of(fight, move, each) : Stop{};
        first = stop.share < first.share || (stop.share == first.share && stop.touches) ? stop : first;
    }
    if (first.share == Wide::from_int(1)) {
        return move.pulled;
    }
    for (const UnitDisplacement& each : move.own) {
        if (moves.stops_at_aim[each.row] &&
            (first.touches || stop_of(fight, move, each).share == first.share)) {
            moves.unit[each.row] = no_row;
        }
    }
    return part_of(move.pulled, Amount::from_raw(first.share.raw()), Amount::from_raw(Wide::scale));
}

/// Where the walls let a move end. One that crosses them may end a tick inside, but not its last.
Vec2 within_walls(Fight& fight, const UnitMove& move, Vec2 from, Vec2 to) {
    const Displacements& moves = fight.state.displacements;
    if (move.teleport || move.crosses_walls) {
        const bool goes_on =
            std::any_of(move.own.begin(), move.own.end(), [&moves](const UnitDisplacement& each) {
                return moves.unit[each.row] != no_row && moves.crosses_walls[each.row];
            });
        return goes_on && !move.teleport ? to : free_place(fight, move.unit, to, from);
    }
    const std::optional<WallContact> wall = wall_ahead(fight, move.unit, from, to);
    if (wall) {
        Event hit = event_of(fight, EventKind::wall_hit, move.unit);
        hit.point = wall->position;
        hit.heading = wall->normal.heading();
        report(fight, hit);
    }
    return wall ? wall->position : to;
}

/// For a displacement with a `cause` that has gone as far as it will.
void come_to_end(Fight& fight, UnitDisplacement ended, bool met_wall) {
    Displacements& moves = fight.state.displacements;
    const std::uint32_t row = ended.row;
    if (!met_wall && moves.age[row] < moves.duration[row]) {
        moves.unit[row] = ended.unit;
        moves.vector.set(row, {});
        moves.stops_at_aim.set(row, false);
        return;
    }
    bool has_arrived = true;
    if (fight.displacement_keys(moves.cause[row]).homing) {
        // One that ends with way to spare has been stopped by its target, which may be moving too.
        const PullAim aim = aim_of(fight, ended);
        const bool has_way_left =
            !met_wall && fight.over(moves.speed[row], moves.age[row]) < length(moves.vector[row]);
        has_arrived =
            has_way_left || distance(fight.state.units.position[ended.unit],
                                     fight.previous[ended.unit] + aim.offset) <= aim.touch + pull_tolerance;
    }
    fight.scratch.arrivals.push_back({ended.unit, moves.cause[row], met_wall, has_arrived});
}

/// Whatever stops the unit short ends its displacements too.
void displace_unit(Fight& fight, const UnitMove& move) {
    const Vec2 from = fight.state.units.position[move.unit];
    const MoveKind kind = move.teleport ? MoveKind::teleport : MoveKind::displacement;
    const Vec2 wanted = move.teleport.value_or(from + (move.pushed + move.allowed));
    const Vec2 allowed =
        fight.ground ? within_walls(fight, move, from, clamp_to_world(wanted)) : clamp_to_world(wanted);
    Vec2 reached = GameCalls::clip(fight, fight.state.units.id(move.unit), from, allowed, kind);
    if (move.crosses_walls && reached != wanted) {
        reached = free_place(fight, move.unit, reached, from);
    }
    set_position(fight, move.unit, reached, kind);
    if (move.teleport && fight.has(Feature::teleport_triggers)) {
        fight.scratch.teleport_lengths.emplace_back(move.unit, distance(from, reached));
    }
    fight.scratch.displaced.push_back(move.unit);
    if (move.teleport || reached != wanted) {
        for (const UnitDisplacement& each : move.own) {
            fight.state.displacements.unit[each.row] = no_row;
        }
    }
    for (const UnitDisplacement& each : move.own) {
        if (fight.state.displacements.cause[each.row] != no_row && !move.teleport &&
            fight.state.displacements.unit[each.row] == no_row) {
            come_to_end(fight, each, reached != wanted && !move.crosses_walls);
        }
    }
}

} // namespace

void displace_units(Fight& fight) {
    Displacements& moves = fight.state.displacements;
    std::vector<UnitDisplacement>& sorted = fight.scratch.displacements_by_unit;
    sorted.clear();
    for (std::uint32_t row = 0; row < moves.size(); ++row) {
        sorted.push_back({moves.unit[row], row});
        if (moves.cause[row] != no_row && fight.displacement_keys(moves.cause[row]).homing) {
            home_in(fight, row);
        }
    }
    std::sort(sorted.begin(), sorted.end());
    // Every move is settled before any is made, so that none depends on the order of the units.
    std::vector<UnitMove>& all = fight.scratch.unit_moves;
    all.clear();
    for (std::size_t first = 0, end = 0; first < sorted.size(); first = end) {
        while (end < sorted.size() && sorted[end].unit == sorted[first].unit) {
            ++end;
        }
        all.push_back(add_up(fight, std::span<const UnitDisplacement>{sorted}.subspan(first, end - first)));
    }
    for (UnitMove& move : all) {
        move.allowed = pulled_no_further(fight, move);
    }
    for (const UnitMove& move : all) {
        displace_unit(fight, move);
    }
    for (const Arrival& arrival : fight.scratch.arrivals) {
        arrive(fight, arrival);
    }
    fight.scratch.arrivals.clear();
    moves.erase_if([&moves](std::uint32_t row) { return moves.unit[row] == no_row; });
}

} // namespace lockhit::detail
