#include "combat/systems/aiming.hpp"

#include "combat/systems/casting.hpp"
#include "combat/systems/targeting/placement.hpp"
#include "lockhit/geometry/hit.hpp"

namespace lockhit::detail {

Refusal unreadiness(const Fight& fight, const Cast& cast) {
    const Skill& skill = fight.skill(cast.skill);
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
    const Skill& skill = fight.skill(cast.skill);
    const Tick recharged_at = fight.state.units.slots[cast.slot]->recharged_at[cast.caster.index];
    if (recharged_at <= fight.order_tick()) {
        return skill.charges;
    }
    const std::uint32_t cooldown = std::max(ticks_of(skill.cooldown, scope_before(fight, cast)), 1U);
    const std::uint32_t spent = (count(recharged_at) - count(fight.order_tick()) - 1) / cooldown + 1;
    return skill.charges - std::min(spent, skill.charges);
}

bool is_in_reach(const Fight& fight, const Cast& cast, Body body) {
    const Skill& skill = fight.skill(cast.skill);
    const Scope scope = scope_before(fight, cast);
    const Amount least = size_of(skill.min_range, scope);
    return in_range(cast.origin, size_of(skill.range, scope), body) &&
           (least == Amount{} || distance(cast.origin, body.position) >= least);
}

void aim_at(const Fight& fight, Cast& cast, Vec2 point, UnitId target) {
    cast.point = point;
    cast.target = fight.skill(cast.skill).aim == Aim::unit ? target : no_unit;
    cast.heading = heading_to(cast.origin, point, cast.heading);
}

} // namespace lockhit::detail
