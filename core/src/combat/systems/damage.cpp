#include "combat/systems/damage.hpp"

#include "combat/systems/adjustments.hpp"
#include "combat/systems/events.hpp"
#include "combat/systems/formulas/formulas.hpp"
#include "combat/systems/formulas/trace.hpp"
#include "combat/systems/healing.hpp"
#include "combat/systems/skills/casting.hpp"
#include "combat/systems/stats.hpp"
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

/// Armour of `scale` halves the damage, and no armour below zero doubles it.
Precise share_past_armour(Precise armour, Precise scale) {
    return scale <= Precise{} ? Precise::from_int(1)
                              : Precise::from_int(1) - armour / (scale + std::max(armour, -armour));
}

/// What is left of the damage after all that comes before shields.
Amount mitigate(Fight& fight, Hit& hit) {
    static const DamageType untyped;
    const DamageType& type =
        hit.damage_type == no_entry ? untyped : fight.rules.damage_types[hit.damage_type];
    if (fight.traits[hit.recipient.index].is_invulnerable || resists(fight, hit, type.tags.set, hit.amount)) {
        return {};
    }
    const bool adjusts = is_adjusted(fight, hit);
    if (!adjusts && &type == &untyped) {
        return hit.amount;
    }
    ActionContext context = hit.context;
    context.target = hit.recipient;
    context.amount =
        adjusts ? adjust(fight, hit, HitEnd::outgoing, Adjusted::damage, hit.amount).amount() : hit.amount;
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
    }
    if (type.resistance.given()) {
        const Precise let_through = Precise::from_int(1) - value_of(type.resistance, scope);
        context.amount = std::max((context.amount * let_through).amount(), Amount{});
    }
    if (adjusts) {
        context.amount = adjust(fight, hit, HitEnd::incoming, Adjusted::damage, context.amount).amount();
    }
    if (type.formula_hook.given()) {
        context.amount =
            traced(scope, StepKind::hook_call, type.formula_hook.name,
                   fight.rules.formula_hooks[type.formula_hook.id](*fight.world, hook_call(scope)));
    }
    return std::max(context.amount, Amount{});
}

void take_health(Fight& fight, const Hit& hit, Amount amount) {
    const std::uint32_t victim = hit.recipient.index;
    report(fight, event_of(fight, EventKind::damage, hit.context, hit.recipient, amount, hit.damage_type));
    if (amount > Amount{}) {
        fight.state.units.health[victim] -= amount;
        fight.scratch.touched.push_back(victim);
        interrupt(fight, victim, Interruption::damage);
    }
}

/// Gives what got past the shields.
Amount land(Fight& fight, const Hit& hit) {
    const bool ignores_shields =
        hit.damage_type != no_entry && fight.rules.damage_types[hit.damage_type].ignores_shields;
    const std::uint32_t victim = hit.recipient.index;
    Amount amount = ignores_shields || !fight.traits[victim].has_shields ? hit.amount : absorb(fight, hit);
    if (hit.leaves > Amount{}) {
        amount = std::min(amount, std::max(fight.state.units.health[victim] - hit.leaves, Amount{}));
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

/// Those who hit a unit together share its overkill by their damage, so the order of their hits decides
/// nothing.
void steal_life(Fight& fight, const std::vector<Hit>& hits) {
    const Units& units = fight.state.units;
    std::vector<Amount>& total = fight.scratch.damage_taken;
    total.resize(units.size());
    for (const Hit& hit : hits) {
        total[hit.recipient.index] += hit.taken;
    }
    std::vector<Hit>& heals = fight.scratch.spare_hits;
    heals.clear();
    for (const Hit& hit : hits) {
        const UnitId attacker = fight.caster_of(hit.context);
        if (hit.share != 0 && hit.taken > Amount{} && attacker != hit.recipient && units.is_alive(attacker)) {
            const Amount all = total[hit.recipient.index];
            const Amount had = std::clamp(units.health[hit.recipient.index] + all, Amount{}, all);
            const Amount own = Amount::from_raw(multiply_divide(hit.taken.raw(), had.raw(), all.raw()));
            heals.push_back({.context = hit.context,
                             .recipient = attacker,
                             .amount = (own * Precise::from_raw(hit.share)).amount()});
            adjust_amount(fight, heals.back(), Adjusted::healing);
        }
    }
    for (const Hit& hit : hits) {
        total[hit.recipient.index] = {};
    }
    for (const Hit& each : heals) {
        heal(fight, each);
    }
}

/// So that a block with few uses stops the largest hits of a round, whoever made them.
void put_largest_first(const Fight& fight, std::vector<Hit>& hits) {
    for (std::uint32_t place = 0; place < hits.size(); ++place) {
        hits[place].count = place;
    }
    const auto order = [&fight](const Hit& hit) {
        return std::tuple{fight.is_foreign(hit.recipient.index, fight.state.casts.team[hit.context.cast]),
                          -hit.amount, hit.count};
    };
    std::sort(hits.begin(), hits.end(), [&order](const Hit& a, const Hit& b) { return order(a) < order(b); });
}

void execute(Fight& fight) {
    Scratch& scratch = fight.scratch;
    const Units& units = fight.state.units;
    std::erase_if(scratch.executions, [&](const Hit& hit) {
        const std::uint32_t victim = hit.recipient.index;
        return shown(fight, units.health[victim], fight.traits[victim][Stat::max_health]) > hit.amount ||
               fight.traits[victim].is_invulnerable || resists(fight, hit, {});
    });
    for (const Hit& hit : scratch.executions) {
        const std::uint32_t victim = hit.recipient.index;
        const Amount left =
            std::clamp(units.health[victim], Amount{}, fight.traits[victim][Stat::max_health]);
        take_health(fight, hit, left);
        scratch.damage_dealt.push_back({victim, fight.caster_of(hit.context), count_of(scratch.damage_dealt),
                                        left, hit.context, no_entry, true});
        scratch.executed.push_back(victim);
    }
    scratch.executions.clear();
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

bool warn_of_deaths(Fight& fight) {
    Units& units = fight.state.units;
    std::vector<DamageDealt>& deadly = fight.scratch.deadly_hits;
    std::vector<std::uint32_t>& executed = fight.scratch.executed;
    std::sort(executed.begin(), executed.end());
    deadly.clear();
    for (const DamageDealt& hit : fight.scratch.damage_dealt) {
        if (units.health[hit.victim] <= Amount{} &&
            listens_for(fight, units.id(hit.victim), Trigger::about_to_die) &&
            !std::binary_search(executed.begin(), executed.end(), hit.victim)) {
            deadly.push_back(hit);
        }
    }
    const auto order = [&fight](const DamageDealt& hit) {
        return std::tuple{hit.victim, -hit.amount,
                          !fight.is_foreign(hit.victim, fight.state.casts.team[hit.context.cast]), hit.order};
    };
    std::sort(deadly.begin(), deadly.end(),
              [&order](const DamageDealt& a, const DamageDealt& b) { return order(a) < order(b); });
    deadly.erase(std::unique(deadly.begin(), deadly.end(),
                             [](const DamageDealt& a, const DamageDealt& b) { return a.victim == b.victim; }),
                 deadly.end());
    for (const DamageDealt& hit : deadly) {
        // A heal then counts from nothing.
        const Amount overkill = -std::exchange(units.health[hit.victim], {});
        trigger_on_unit(fight, hit.victim,
                        {Trigger::about_to_die, hit.context, hit.attacker, overkill, hit.damage_type});
    }
    return !deadly.empty();
}

void deal_damage(Fight& fight) {
    std::vector<Hit>& hits = fight.scratch.round.damage;
    std::erase_if(hits, [&fight](const Hit& hit) { return !fight.state.units.is_alive(hit.recipient); });
    if (fight.has(Feature::adjustments)) {
        put_largest_first(fight, hits);
    }
    for (Hit& hit : hits) {
        hit.amount = mitigate(fight, hit);
    }
    land_all(fight, hits);
    if (std::any_of(hits.begin(), hits.end(), [](const Hit& hit) { return hit.share != 0; })) {
        steal_life(fight, hits);
    }
    execute(fight);
    update_traits(fight);
    for (const Hit& hit : hits) {
        const UnitId attacker = fight.caster_of(hit.context);
        if (hit.amount > Amount{}) {
            if (hit.context.started_by < StartedBy::status) {
                tell(fight, attacker, Trigger::hit_landed, hit.recipient, hit);
            }
            tell(fight, hit.recipient, Trigger::after_damage, attacker, hit);
        }
    }
}

} // namespace lockhit::detail
