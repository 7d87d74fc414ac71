#include "combat/systems/movement.hpp"

#include "combat/systems/casting.hpp"
#include "combat/systems/events.hpp"
#include "combat/systems/statuses.hpp"

namespace lockhit::detail {

void set_goal(Units& units, std::uint32_t unit, Vec2 goal) {
    units.goal.set(unit, goal);
    units.gait[unit] = goal == units.position[unit] ? Gait::standing : Gait::setting_off;
}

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
    }
    units.gait[unit] = std::min(units.gait[unit], Gait::setting_off);
    fight.index_is_current = false;
}

void displace(Fight& fight, const Hit& hit, MoveKind kind, Speed speed) {
    Displacements& moves = fight.state.displacements;
    const bool is_teleport = kind == MoveKind::teleport;
    const bool is_forced = hit.recipient != fight.caster_of(hit.context);
    if ((!is_teleport && hit.vector == Vec2{}) || (is_forced && resists(fight, hit, {})) ||
        !fight.has_room(Limit::displacements, moves.size())) {
        return;
    }
    const std::uint32_t row = moves.add_row();
    moves.unit[row] = hit.recipient.index;
    moves.is_teleport[row] = is_teleport;
    moves.vector.set(row, hit.vector);
    moves.speed[row] = speed.per_second;
    if (hit.stops_at_aim) {
        moves.stops_at_aim.set(row, true);
        moves.aim.set(row, hit.context.point);
        moves.aim_unit.set(row, hit.context.target);
    }
    Event displaced = event_of(fight, EventKind::displaced, hit);
    displaced.point = is_teleport ? hit.vector : clamp_to_world(displaced.point + hit.vector);
    report(fight, displaced);
    if (is_forced) {
        interrupt(fight, hit.recipient.index, Interruption::displacement);
    }
}

} // namespace lockhit::detail
