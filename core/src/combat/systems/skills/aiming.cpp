#include "combat/systems/skills/aiming.hpp"

#include "combat/systems/adjustments.hpp"
#include "combat/systems/skills/casting.hpp"
#include "combat/systems/skills/cooldowns.hpp"
#include "combat/systems/targeting/placement.hpp"
#include "lockhit/geometry/hit.hpp"
#include <array>

namespace lockhit::detail {

Refusal unreadiness(const Fight& fight, const Cast& cast) {
    const Skill& skill = fight.skill(cast.skill);
    const Scope scope = scope_before(fight, cast);
    if (is_blocked(fight, cast.caster.index, skill) || !holds(skill.ready_if, scope)) {
        return Refusal::blocked;
    }
    if (charges_ready(fight, cast) == 0) {
        return Refusal::cooling_down;
    }
    // As zero, either of these would let the skill be cast for nothing.
    for (const Formula* const formula : std::array<const Formula*, 2>{&skill.cost, &skill.cooldown}) {
        if (formula->steps.size() > 1 && fight.has(Feature::formula_failures) &&
            !checked_value_of(*formula, scope)) {
            return Refusal::formula_failed;
        }
    }
    const bool can_pay = cost_of(fight, cast) <= fight.state.units.resource[cast.caster.index];
    return can_pay ? Refusal::none : Refusal::cannot_pay;
}

bool is_in_reach(const Fight& fight, const Cast& cast, Body body) {
    const Skill& skill = fight.skill(cast.skill);
    const Scope scope = scope_before(fight, cast);
    const Amount least = size_of(skill.min_range, scope);
    return in_range(cast.origin, range_of(fight, cast), body) &&
           (least == Amount{} || distance(cast.origin, body.position) >= least);
}

void aim_at(const Fight& fight, Cast& cast, Vec2 point, UnitId target) {
    cast.point = point;
    cast.target = fight.skill(cast.skill).aim == Aim::unit ? target : no_unit;
    cast.heading = heading_to(cast.origin, point, cast.heading);
}

} // namespace lockhit::detail
