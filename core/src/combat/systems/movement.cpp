#include "combat/systems/movement.hpp"

#include "combat/systems/actions/action_queue.hpp"
#include "combat/systems/events.hpp"
#include "combat/systems/ground/walls.hpp"
#include "combat/systems/holds.hpp"
#include "combat/systems/skills/casting.hpp"
#include "combat/systems/statuses.hpp"
#include "combat/systems/triggers.hpp"

namespace lockhit::detail {
namespace {

/// Immunity to the status that a displacement holds stops the whole of it.
bool stands_firm(Fight& fight, const Hit& hit, const DisplacementKeys& keys) {
    const TagSet tags = keys.holds.given() ? fight.rules.statuses[keys.holds.id].tags.set : TagSet{};
    return resists(fight, hit, tags) || fight.traits[hit.recipient.index].is_immovable;
}

} // namespace

bool has_move_order(const Units& units, std::uint32_t unit) {
    const Vec2 goal = units.goal[unit];
    const bool patrols =
        units.patrol[unit] != units.home[unit] && (goal == units.patrol[unit] || goal == units.home[unit]);
    return units.gait[unit] != Gait::standing && !patrols;
}

void set_position(Fight& fight, std::uint32_t unit, Vec2 position, MoveKind kind) {
    Units& units = fight.state.units;
    units.position.set(unit, position);
    if (kind == MoveKind::teleport) {
        fight.previous.x[unit] = position.x;
        fight.previous.y[unit] = position.y;
        if (fight.has(Feature::dodging) && fight.moment != Moment::between_ticks) {
            fight.scratch.teleported.push_back(unit);
        }
    }
    units.gait[unit] = std::min(units.gait[unit], Gait::setting_off);
    if (fight.ground) {
        units.route.has_arrived[unit] = false;
    }
    fight.forget_places();
    fight.forget_obstacles(fight.ground && fight.unit_type(unit).obstacle);
}

void head_for(Fight& fight, std::uint32_t unit, Vec2 goal) {
    Units& units = fight.state.units;
    const bool is_near_enough = fight.ground && units.gait[unit] != Gait::standing &&
                                distance(units.goal[unit], goal) * 4 < distance(units.position[unit], goal);
    if (!is_near_enough) {
        set_goal(units, unit, goal);
    }
}

void report_blockage(Fight& fight, std::uint32_t unit, Blockage blockage) {
    Event blocked = event_of(fight, EventKind::walk_blocked, unit);
    blocked.detail = number_of(blockage);
    report(fight, blocked);
}

void end_walk(Fight& fight, std::uint32_t unit, std::optional<Blockage> blockage) {
    Units& units = fight.state.units;
    Orders& orders = fight.state.orders;
    const std::uint32_t order = fight.traits[unit].is_forced ? no_row : orders.current_of(unit);
    if (order != no_row) {
        orders.walk_end[order] = blockage
                                     ? static_cast<WalkEnd>(number_of(WalkEnd::game) + number_of(*blockage))
                                     : WalkEnd::arrived;
        set_goal(units, unit, units.position[unit]);
        return;
    }
    if (blockage && has_move_order(units, unit) && !fight.traits[unit].is_forced) {
        report_blockage(fight, unit, *blockage);
    }
    const bool patrols = units.patrol[unit] != units.home[unit];
    const bool turns_home = units.goal[unit] == units.patrol[unit];
    set_goal(units, unit,
             !patrols ? units.position[unit] : (turns_home ? units.home[unit] : units.patrol[unit]));
}

bool end_short_step(Fight& fight, std::uint32_t unit, Vec2 from, Vec2 wanted) {
    Units& units = fight.state.units;
    const Vec2 reached = units.position[unit];
    units.gait[unit] = Gait::setting_off;
    const bool is_blocked = fight.has(Feature::blocked_walks) && reached != units.goal[unit] &&
                            distance(from, reached) * 16 < distance(from, wanted);
    if (is_blocked) {
        end_walk(fight, unit, Blockage::game);
    }
    return !is_blocked;
}

void displace(Fight& fight, const Hit& hit, MoveKind kind, const DisplacementKeys& keys) {
    Displacements& moves = fight.state.displacements;
    const bool is_teleport = kind == MoveKind::teleport;
    const bool is_forced = hit.recipient != fight.caster_of(hit.context);
    if (fight.unit_type(hit.recipient.index).obstacle ||
        (!is_teleport && hit.vector == Vec2{} && keys.on_end.empty() && !keys.duration.given()) ||
        (is_forced && stands_firm(fight, hit, keys)) || !fight.has_room(Limit::displacements, moves.size())) {
        return;
    }
    const std::uint32_t row = moves.add_row();
    moves.unit[row] = hit.recipient.index;
    moves.is_teleport[row] = is_teleport;
    moves.vector.set(row, hit.vector);
    moves.speed[row] = hit.speed;
    moves.crosses_walls.set(row, keys.crosses_walls);
    moves.is_forced.set(row, is_forced);
    moves.duration.set(row, hit.count);
    if (keys.is_followed()) {
        moves.cause.set(row, keep_context(fight, hit));
    }
    if (hit.stops_at_aim) {
        moves.stops_at_aim.set(row, true);
        moves.aim.set(row, hit.context.point);
        moves.aim_unit.set(row, hit.context.target);
    }
    Event displaced = event_of(fight, EventKind::displaced, hit);
    const Vec2 from = displaced.point;
    displaced.point =
        is_teleport ? hit.vector : (keys.homing ? hit.context.point : clamp_to_world(from + hit.vector));
    if (is_teleport || keys.crosses_walls) {
        displaced.point = free_place(fight, hit.recipient.index, displaced.point, from);
    } else if (const auto wall = fight.ground ? wall_ahead(fight, hit.recipient.index, from, displaced.point)
                                              : std::nullopt) {
        displaced.point = wall->position;
    }
    report(fight, displaced);
    if (keys.holds.given()) {
        add_status(fight, hit_of_hold(fight, {hit.recipient, StatusId{keys.holds.id}, hit.context}),
                   StatusId{keys.holds.id}, 1);
    }
    if (is_forced) {
        interrupt(fight, hit.recipient.index, Interruption::displacement);
        if (listens_for(fight, hit.recipient, Trigger::displaced)) {
            trigger_on_unit(fight, hit.recipient.index,
                            {Trigger::displaced, hit.context, fight.caster_of(hit.context)});
        }
    }
}

} // namespace lockhit::detail
