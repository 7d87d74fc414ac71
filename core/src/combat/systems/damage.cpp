#include "combat/systems/damage.hpp"

#include "combat/systems/casting.hpp"
#include "combat/systems/events.hpp"
#include "combat/systems/formulas/formulas.hpp"
#include "combat/systems/formulas/trace.hpp"
#include "combat/systems/statuses.hpp"
#include "combat/systems/triggers.hpp"
#include <algorithm>
#include <iterator>

namespace lockhit::detail {
namespace {

void tell(Fight& fight, UnitId holder, Trigger trigger, UnitId other, const Hit& hit) {
    if (listens_for(fight, holder, trigger)) {
        trigger_on_unit(fight, holder.index, {trigger, hit.context, other, hit.amount, hit.damage_type});
    }
}

/// What is left of the damage after immunity, resistance and the game's formula.
Amount mitigate(Fight& fight, const Hit& hit) {
    if (hit.damage_type == no_entry) {
        return resists(fight, hit, {}, hit.amount) ? Amount{} : hit.amount;
    }
    const DamageType& type = fight.rules.damage_types[hit.damage_type];
    if (resists(fight, hit, type.tags.set, hit.amount)) {
        return {};
    }
    ActionContext context = hit.context;
    context.target = hit.recipient;
    context.amount = hit.amount;
    const Cast cast = fight.state.casts[context.cast];
    const Scope scope{fight, cast, context, hit.vector, &fight.state.rng};
    if (type.resistance.given()) {
        const Precise let_through = Precise::from_int(1) - value_of(type.resistance, scope);
        context.amount = std::max((hit.amount * let_through).amount(), Amount{});
    }
    if (type.formula_hook.given()) {
        context.amount =
            traced(scope, StepKind::hook_call, type.formula_hook.name,
                   fight.rules.formula_hooks[type.formula_hook.id](*fight.world, hook_call(scope)));
    }
    return std::max(context.amount, Amount{});
}

void land(Fight& fight, const Hit& hit) {
    const bool ignores_shields =
        hit.damage_type != no_entry && fight.rules.damage_types[hit.damage_type].ignores_shields;
    const std::uint32_t victim = hit.recipient.index;
    const Amount amount =
        ignores_shields || !fight.traits[victim].has_shields ? hit.amount : absorb(fight, hit);
    report(fight, event_of(fight, EventKind::damage, hit.context, hit.recipient, amount, hit.damage_type));
    // What shields took counts towards the kill, since whose hit they met first is only a matter of order.
    if (std::vector<DamageDealt>& dealt = fight.scratch.damage_dealt; hit.amount > Amount{}) {
        dealt.push_back({victim, fight.caster_of(hit.context), count_of(dealt), hit.amount, hit.context});
    }
    if (amount > Amount{}) {
        fight.state.units.health[victim] -= amount;
        fight.scratch.touched.push_back(victim);
        interrupt(fight, victim, Interruption::damage);
    }
}

} // namespace

void order_damage(Fight& fight) {
    std::vector<Hit>& hits = fight.scratch.round.damage;
    const auto is_friendly = [&fight](const Hit& hit) {
        return fight.state.units.exists(hit.recipient) &&
               !fight.is_foreign(hit.recipient.index, fight.state.casts.team[hit.context.cast]);
    };
    if (!std::is_partitioned(hits.begin(), hits.end(), is_friendly)) {
        // A stable partition that allocates nothing once the spare list has grown.
        std::vector<Hit>& ordered = fight.scratch.spare_hits;
        ordered.clear();
        std::copy_if(hits.begin(), hits.end(), std::back_inserter(ordered), is_friendly);
        std::remove_copy_if(hits.begin(), hits.end(), std::back_inserter(ordered), is_friendly);
        hits = ordered;
    }
}

void warn_of_damage(Fight& fight) {
    for (const Hit& hit : fight.scratch.round.damage) {
        if (fight.state.units.is_alive(hit.recipient)) {
            tell(fight, hit.recipient, Trigger::before_damage, fight.caster_of(hit.context), hit);
        }
    }
}

void deal_damage(Fight& fight) {
    std::vector<Hit>& hits = fight.scratch.round.damage;
    std::erase_if(hits, [&fight](const Hit& hit) { return !fight.state.units.is_alive(hit.recipient); });
    for (Hit& hit : hits) {
        hit.amount = mitigate(fight, hit);
    }
    for (const Hit& hit : hits) {
        land(fight, hit);
    }
    update_traits(fight);
    for (const Hit& hit : hits) {
        const UnitId attacker = fight.caster_of(hit.context);
        if (hit.amount > Amount{}) {
            if (hit.context.started_by != StartedBy::status) {
                tell(fight, attacker, Trigger::hit_landed, hit.recipient, hit);
            }
            tell(fight, hit.recipient, Trigger::after_damage, attacker, hit);
        }
    }
}

} // namespace lockhit::detail
