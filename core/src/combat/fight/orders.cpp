#include "combat/fight/orders.hpp"

#include "combat/fight/casting.hpp"
#include "combat/fight/events.hpp"
#include "combat/fight/targeting.hpp"
#include "combat/fight/units.hpp"
#include "lockhit/geometry/hit.hpp"

namespace lockhit::detail {
namespace {

bool yields_to(const Fight& fight, std::uint32_t unit, Interruption cause) {
    const std::uint32_t row = fight.state.units.cast[unit];
    return row == no_row || fight.state.casts[row].automatic ||
           fight.skill_of(fight.state.casts[row]).interrupted_by.has(cause);
}

/// Moves a point that is too far or too near to the nearest one in range.
void clamp_aim(const Fight& fight, Cast& cast) {
    const Skill& skill = fight.skill_of(cast);
    const Scope scope = scope_before(fight, cast);
    const Amount most = size_of(skill.range, scope);
    const Amount gap = distance(cast.origin, cast.point);
    const Amount allowed = std::min(std::max(gap, size_of(skill.min_range, scope)), most);
    if (allowed != gap) {
        cast.point = clamp_to_world(cast.origin + Direction{cast.heading} * Fixed{allowed});
    }
}

Refusal take_aim(const Fight& fight, const Order& order, Cast& cast) {
    const Units& units = fight.state.units;
    const Skill& skill = fight.skill_of(cast);
    if (skill.aim == Aim::none) {
        return Refusal::none;
    }
    const bool at_unit = skill.aim == Aim::unit;
    if ((at_unit || order.target != no_unit) && !units.is_alive(order.target)) {
        return Refusal::bad_target;
    }
    if (at_unit && !passes(skill.target, order.target.index, scope_before(fight, cast))) {
        return Refusal::bad_target;
    }
    aim_at(fight, cast, order.target == no_unit ? order.point : units.position[order.target.index],
           order.target);
    if (skill.aim == Aim::direction || skill.out_of_range == OutOfRange::clamp) {
        if (skill.range.given()) {
            clamp_aim(fight, cast);
        }
        return Refusal::none;
    }
    const Body aimed_at = at_unit ? fight.body(order.target.index) : Body{cast.point};
    return is_in_reach(fight, cast, aimed_at) ? Refusal::none : Refusal::out_of_range;
}

Intent judge_cast(const Fight& fight, const Order& order) {
    const std::uint32_t unit = order.unit.index;
    if (order.slot >= fight.type_of(unit).skills.size()) {
        return {Refusal::no_such_skill};
    }
    Cast cast = cast_from(fight, unit, order.slot);
    if (cast.level == 0 || fight.skill_of(cast).passive) {
        return {Refusal::no_such_skill};
    }
    const Refusal aim = take_aim(fight, order, cast);
    Refusal refusal = yields_to(fight, unit, Interruption::cast) ? unreadiness(fight, cast) : Refusal::busy;
    refusal = refusal != Refusal::none ? refusal : aim;
    if (refusal == Refusal::none && fight.state.casts.size() >= fight.state.capacities.casts) {
        refusal = Refusal::world_full;
    }
    return {refusal, aim == Refusal::bad_target ? std::nullopt : std::optional{cast}};
}

} // namespace

Intent judge(const Fight& fight, const Order& order) {
    const Units& units = fight.state.units;
    if (order.kind > OrderKind::cast || clamp_to_world(order.point) != order.point) {
        return {Refusal::malformed};
    }
    if (!units.is_alive(order.unit)) {
        return {units.exists(order.unit) ? Refusal::dead_unit : Refusal::stale_unit};
    }
    return order.kind == OrderKind::cast ? judge_cast(fight, order) : Intent{};
}

Refusal obey(Fight& fight, const Order& order, std::optional<EventKey> key) {
    Intent intent = judge(fight, order);
    if (intent.refusal != Refusal::none) {
        fight.turned_away[number_of(Limit::casts)] += intent.refusal == Refusal::world_full ? 1U : 0U;
        return intent.refusal;
    }
    Units& units = fight.state.units;
    const std::uint32_t unit = order.unit.index;
    if (order.kind != OrderKind::move || yields_to(fight, unit, Interruption::move)) {
        interrupt(fight, unit);
    }
    if (intent.cast) {
        intent.cast->key = key ? *key : own_key(units, unit);
        begin_cast(fight, *intent.cast);
    } else {
        set_goal(units, unit, order.kind == OrderKind::move ? order.point : units.position[unit]);
    }
    return Refusal::none;
}

Refusal unreadiness(const Fight& fight, const Cast& cast) {
    const Skill& skill = fight.skill_of(cast);
    if (is_blocked(skill, fight.traits[cast.caster.index].tags)) {
        return Refusal::blocked;
    }
    if (charges_ready(fight, cast) == 0) {
        return Refusal::cooling_down;
    }
    const bool can_pay =
        size_of(skill.cost, scope_before(fight, cast)) <= fight.state.units.resource[cast.caster.index];
    return can_pay ? Refusal::none : Refusal::cannot_pay;
}

std::uint32_t charges_ready(const Fight& fight, const Cast& cast) {
    const Skill& skill = fight.skill_of(cast);
    const Tick recharged_at = fight.state.units.slots[cast.slot].recharged_at[cast.caster.index];
    if (recharged_at <= fight.order_tick()) {
        return skill.charges;
    }
    const std::uint32_t cooldown = std::max(ticks_of(skill.cooldown, scope_before(fight, cast)), 1U);
    const std::uint32_t spent = (count(recharged_at) - count(fight.order_tick()) - 1) / cooldown + 1;
    return skill.charges - std::min(spent, skill.charges);
}

bool is_in_reach(const Fight& fight, const Cast& cast, Body body) {
    const Skill& skill = fight.skill_of(cast);
    const Scope scope = scope_before(fight, cast);
    const Amount least = size_of(skill.min_range, scope);
    return in_range(cast.origin, size_of(skill.range, scope), body) &&
           (least == Amount{} || distance(cast.origin, body.position) >= least);
}

void aim_at(const Fight& fight, Cast& cast, Vec2 point, UnitId target) {
    cast.point = point;
    cast.target = fight.skill_of(cast).aim == Aim::unit ? target : no_unit;
    cast.heading = heading_to(cast.origin, point, cast.heading);
}

} // namespace lockhit::detail
