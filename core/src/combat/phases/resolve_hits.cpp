#include "combat/phases/phases.hpp"

#include "combat/fight/actions.hpp"
#include "combat/fight/casting.hpp"
#include "combat/fight/effects.hpp"
#include "combat/fight/events.hpp"
#include "combat/fight/statuses.hpp"
#include "combat/fight/triggers.hpp"
#include "combat/fight/watch.hpp"

namespace lockhit::detail {
namespace {

/// What triggers gather in one round is applied in the next.
constexpr int max_trigger_rounds = 8;

const Damage* damage_of(const Hit& hit) {
    return std::get_if<Damage>(&hit.effect->verb);
}

/// Calls `use(hit, damage)` for each of the round's hits that damages a living unit.
template <class Use>
void for_each_damage(Fight& fight, const Use& use) {
    for (Hit& hit : fight.scratch.round) {
        if (const Damage* const damage = damage_of(hit);
            damage != nullptr && fight.state.units.is_alive(hit.recipient)) {
            use(hit, *damage);
        }
    }
}

void tell(Fight& fight, UnitId holder, Trigger trigger, UnitId other, const Hit& hit) {
    if (listens_for(fight, holder, trigger)) {
        set_off_holder(fight, holder.index,
                       {trigger, hit.occasion, other, hit.amount, damage_of(hit)->type.id});
    }
}

/// What these triggers gather joins this round, so that a shield can go up in time. Their own damage waits.
void warn_of_damage(Fight& fight) {
    for_each_damage(fight, [&fight](const Hit& hit, const Damage& /*damage*/) {
        tell(fight, hit.recipient, Trigger::before_damage, fight.cast_of(hit.occasion).caster, hit);
    });
    run_queued(fight);
    std::vector<Hit>& gathered = fight.scratch.hits;
    const auto is_no_damage = [](const Hit& hit) { return damage_of(hit) == nullptr; };
    std::copy_if(gathered.begin(), gathered.end(), std::back_inserter(fight.scratch.round), is_no_damage);
    std::erase_if(gathered, is_no_damage);
}

/// A unit's own side goes first, so that neither side gains from having lower ids.
void apply_effects(Fight& fight) {
    const Units& units = fight.state.units;
    for (const bool own_side : {true, false}) {
        for (const Hit& hit : fight.scratch.round) {
            if (damage_of(hit) == nullptr &&
                own_side == (units.exists(hit.recipient) &&
                             units.team[hit.recipient.index] == fight.cast_of(hit.occasion).team)) {
                apply_effect(fight, hit);
            }
        }
        restat(fight);
    }
}

/// What is left of the damage after immunity, resistance and the game's formula.
Amount mitigate(Fight& fight, const Hit& hit, const Damage& damage) {
    if (!damage.type.given()) {
        return resists(fight, hit, {}) ? Amount{} : hit.amount;
    }
    const DamageType& type = fight.rules.damage_types[damage.type.id];
    if (resists(fight, hit, type.tags.set)) {
        return {};
    }
    Occasion occasion = hit.occasion;
    occasion.target = hit.recipient;
    occasion.amount = hit.amount;
    const Scope scope{fight, fight.cast_of(occasion), occasion, hit.vector, &fight.state.rng};
    if (type.resistance.given()) {
        const Precise let_through = Precise::from_int(1) - evaluate(type.resistance, scope);
        occasion.amount = std::max((hit.amount * let_through).amount(), Amount{});
    }
    if (type.formula_hook.given()) {
        occasion.amount =
            noted(scope, StepKind::hook_call, type.formula_hook.name,
                  fight.rules.formula_hooks[type.formula_hook.id](*fight.game, hook_call(scope)));
    }
    return std::max(occasion.amount, Amount{});
}

void wound(Fight& fight, const Hit& hit, const Damage& damage) {
    const bool ignores_shields =
        damage.type.given() && fight.rules.damage_types[damage.type.id].ignores_shields;
    const std::uint32_t victim = hit.recipient.index;
    const Amount amount =
        ignores_shields || !fight.traits[victim].has_shields ? hit.amount : absorb(fight, hit);
    report(fight, event_of(fight, EventKind::damage, hit.occasion, hit.recipient, amount, damage.type.id));
    // What shields took counts towards the kill, since whose blow they met first is only a matter of order.
    if (std::vector<Wound>& wounds = fight.scratch.wounds; hit.amount > Amount{}) {
        wounds.push_back(
            {victim, fight.cast_of(hit.occasion).caster, row_count(wounds), hit.amount, hit.occasion});
    }
    if (amount > Amount{}) {
        fight.state.units.health[victim] -= amount;
        fight.scratch.touched.push_back(victim);
        interrupt(fight, victim, Interruption::damage);
    }
}

/// The one path of all damage. Every hit is mitigated before any lands.
void deal_damage(Fight& fight) {
    for_each_damage(fight,
                    [&fight](Hit& hit, const Damage& damage) { hit.amount = mitigate(fight, hit, damage); });
    for_each_damage(fight, [&fight](const Hit& hit, const Damage& damage) { wound(fight, hit, damage); });
    restat(fight);
    for_each_damage(fight, [&fight](const Hit& hit, const Damage& /*damage*/) {
        const UnitId attacker = fight.cast_of(hit.occasion).caster;
        if (hit.amount > Amount{}) {
            if (hit.occasion.source != Source::status) {
                tell(fight, attacker, Trigger::hit_landed, hit.recipient, hit);
            }
            tell(fight, hit.recipient, Trigger::after_damage, attacker, hit);
        }
    });
}

} // namespace

void resolve_hits(Fight& fight) {
    Scratch& scratch = fight.scratch;
    for (int round = 0; round <= max_trigger_rounds && !scratch.hits.empty(); ++round) {
        scratch.round.swap(scratch.hits);
        scratch.hits.clear();
        warn_of_damage(fight);
        apply_effects(fight);
        deal_damage(fight);
        run_queued(fight);
    }
    fight.turned_away[number_of(Limit::trigger_depth)] += row_count(scratch.hits);
    scratch.hits.clear();
}

} // namespace lockhit::detail
