#include "combat/systems/damage.hpp"

#include "combat/systems/adjustments.hpp"
#include "combat/systems/events.hpp"
#include "combat/systems/formulas/formulas.hpp"
#include "combat/systems/formulas/trace.hpp"
#include "combat/systems/healing.hpp"
#include "combat/systems/targeting/hit_outcomes.hpp"

#include "combat/systems/lethal_hits.hpp"
#include "combat/systems/statuses.hpp"
#include "combat/systems/triggers.hpp"
#include <algorithm>
#include <iterator>

namespace lockhit::detail {
namespace {

void tell(Fight& fight, UnitId holder, Trigger trigger, UnitId other, const Hit& hit) {
    if (listens_for(fight, holder, trigger)) {
        trigger_on_unit(fight, holder.index,
                        {trigger, hit.context, other, hit.amount, hit.damage_type, &fight.skill_of(hit)});
    }
}

/// Armour of `scale` halves the damage, and no armour below zero doubles it.
Precise share_past_armour(Precise armour, Precise scale) {
    return scale <= Precise{} ? Precise::from_int(1)
                              : Precise::from_int(1) - armour / (scale + std::max(armour, -armour));
}

void tell_attacker(Fight& fight, const Hit& hit) {
    const bool counts = hit.context.started_by < StartedBy::status ||
                        (hit.counts_as != SkillId::none && hit.context.depth < loop_depth);
    if (counts && hit.amount > Amount{}) {
        tell(fight, fight.caster_of(hit.context), Trigger::hit_landed, hit.recipient, hit);
    }
}

void tell_victim(Fight& fight, const Hit& hit) {
    if (hit.amount > Amount{}) {
        tell(fight, hit.recipient, Trigger::after_damage, fight.caster_of(hit.context), hit);
    }
}

const DamageType& type_of(const Fight& fight, const Hit& hit) {
    static const DamageType untyped;
    return hit.damage_type == no_entry ? untyped : fight.rules.damage_types[hit.damage_type];
}

Amount stop_damage(const Fight& fight, const Hit& hit) {
    if (hit.test != no_row) {
        note_immune_to_damage(fight, hit);
    }
    return {};
}

/// What is left of the damage after all that comes before shields.
Amount mitigate(Fight& fight, Hit& hit) {
    const auto is_stopped = [&] { return resists(fight, hit, type_of(fight, hit).tags.set, hit.amount); };
    if (hit.test != no_row) {
        note_base_damage(fight, hit);
    }
    if (fight.traits[hit.recipient.index].is_invulnerable) {
        note_resisted(fight, hit);
        return stop_damage(fight, hit);
    }
    if (is_stopped()) {
        return stop_damage(fight, hit);
    }
    const bool adjusts = is_adjusted(fight, hit);
    const std::uint16_t first_type = hit.damage_type;
    if (!adjusts && first_type == no_entry) {
        return hit.amount;
    }
    ActionContext context = hit.context;
    context.target = hit.recipient;
    context.amount =
        adjusts ? adjust(fight, hit, HitEnd::outgoing, Adjusted::damage, hit.amount).amount() : hit.amount;
    if (hit.damage_type != first_type && is_stopped()) {
        return stop_damage(fight, hit);
    }
    note_damage(fight, hit, &DamageSteps::after_attacker, context.amount);
    const DamageType& type = type_of(fight, hit);
    const Cast cast = fight.state.casts[context.cast];
    const Scope scope{fight, cast, context, hit.vector, &fight.state.rng};
    if (type.armour.given()) {
        Precise armour = value_of(type.armour, scope);
        for (const HitEnd end : {HitEnd::outgoing, HitEnd::incoming}) {
            armour = adjusts ? adjust(fight, hit, end, Adjusted::armour, armour) : armour;
        }
        const Precise scale =
            type.armour_scale.given() ? value_of(type.armour_scale, scope) : Precise::from_int(100);
        context.amount = (context.amount * share_past_armour(armour, scale)).amount();
        note_damage(fight, hit, &DamageSteps::after_armour, context.amount);
    }
    if (type.resistance.given()) {
        const Precise let_through = Precise::from_int(1) - value_of(type.resistance, scope);
        context.amount = std::max((context.amount * let_through).amount(), Amount{});
        note_damage(fight, hit, &DamageSteps::after_resistance, context.amount);
    }
    if (adjusts) {
        context.amount = adjust(fight, hit, HitEnd::incoming, Adjusted::damage, context.amount).amount();
        note_damage(fight, hit, &DamageSteps::after_victim, context.amount);
    }
    if (type.formula_hook.given()) {
        context.amount =
            traced(scope, StepKind::hook_call, type.formula_hook.name,
                   fight.rules.formula_hooks[type.formula_hook.id](*fight.world, hook_call(scope)));
        note_damage(fight, hit, &DamageSteps::after_hook, std::max(context.amount, Amount{}));
    }
    return std::max(context.amount, Amount{});
}

/// The largest go first, so that a block with few uses stops those, whoever made them.
void mitigate_all(Fight& fight, std::vector<Hit>& hits) {
    std::vector<std::uint32_t>& order = fight.scratch.damage_order;
    order.clear();
    for (std::uint32_t place = 0; place < hits.size(); ++place) {
        if (is_adjusted(fight, hits[place])) {
            order.push_back(place);
        } else {
            hits[place].amount = mitigate(fight, hits[place]);
        }
    }
    const auto rank = [&](std::uint32_t place) {
        const Hit& hit = hits[place];
        return std::tuple{fight.is_foreign(hit.recipient.index, fight.state.casts.team[hit.context.cast]),
                          -hit.amount, place};
    };
    std::sort(order.begin(), order.end(),
              [&rank](std::uint32_t a, std::uint32_t b) { return rank(a) < rank(b); });
    for (const std::uint32_t place : order) {
        hits[place].amount = mitigate(fight, hits[place]);
    }
}

/// Gives what got past the shields.
Amount land(Fight& fight, const Hit& hit) {

    const std::uint32_t victim = hit.recipient.index;
    Amount amount = !fight.traits[victim].has_shields || type_of(fight, hit).ignores_shields
                        ? hit.amount
                        : absorb(fight, hit);
    note_damage(fight, hit, &DamageSteps::after_shields, amount);
    if (hit.leaves > Amount{}) {
        amount = std::min(amount, std::max(fight.state.units.health[victim] - hit.leaves, Amount{}));
        note_damage(fight, hit, &DamageSteps::taken, amount);
    }
    take_health(fight, hit, amount);
    // What shields took counts towards the kill, since whose hit they met first is only a matter of order.
    if (std::vector<DamageDealt>& dealt = fight.scratch.damage_dealt; hit.amount > Amount{}) {
        dealt.push_back({victim, fight.caster_of(hit.context), count_of(dealt), hit.amount, hit.context,
                         hit.damage_type});
    }
    return amount;
}

/// Damage that must leave some health lands last, so that it never helps other damage to kill.
void land_all(Fight& fight, std::vector<Hit>& hits) {
    for (const bool leaves_health : {false, true}) {
        for (Hit& hit : hits) {
            if (leaves_health == (hit.leaves > Amount{})) {
                hit.taken = land(fight, hit);
            }
        }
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
    mitigate_all(fight, hits);
    land_all(fight, hits);
    if (std::any_of(hits.begin(), hits.end(), [](const Hit& hit) { return hit.share != 0; })) {
        steal_life(fight, hits);
    }
    carry_out_executions(fight);
    update_traits(fight);
    // A unit that both deals and takes damage reacts in the same order whichever team it is of.
    const bool attackers_first = fight.has(Feature::fair_ties);
    for (const Hit& hit : hits) {
        tell_attacker(fight, hit);
        if (!attackers_first) {
            tell_victim(fight, hit);
        }
    }
    for (std::size_t i = 0; attackers_first && i < hits.size(); ++i) {
        tell_victim(fight, hits[i]);
    }
}

} // namespace lockhit::detail
