#include "combat/systems/targeting/hit_outcomes.hpp"

#include <algorithm>
#include <array>

namespace lockhit::detail {
namespace {

/// The unit's newest test by the context's cast, carrier and status for which `is_wanted(place)`.
template <class IsWanted>
std::uint32_t find_test(const Watch& watch, const ActionContext& context, UnitId unit,
                        const IsWanted& is_wanted) {
    std::uint32_t place = watch.newest_of(unit.index);
    for (; place != no_row; place = watch.links[place].earlier) {
        const TestLink& link = watch.links[place];
        if (link.cast == context.cast && link.carrier == context.carrier && link.status == context.status &&
            watch.tests[place].unit == unit && is_wanted(place)) {
            break;
        }
    }
    return place;
}

HitTest* close_test(Watch& watch, const ActionContext& context) {
    const std::uint32_t place = find_test(watch, context, context.target,
                                          [&watch](std::uint32_t each) { return watch.links[each].is_open; });
    if (place == no_row) {
        return nullptr;
    }
    watch.links[place].is_open = false;
    return &watch.tests[place];
}

} // namespace

HitTest& add_hit_test(const Scope& scope, UnitId unit, HitTestKind kind, bool is_open) {
    const Fight& fight = scope.fight;
    const ActionContext& context = scope.context;
    Watch& watch = fight.watch;
    watch.newest.resize(fight.state.units.size(), no_row);
    watch.links.push_back({.cast = context.cast,
                           .carrier = context.carrier,
                           .status = context.status,
                           .earlier = std::exchange(watch.newest[unit.index], count_of(watch.tests)),
                           .is_open = is_open});
    watch.tests.push_back(
        {.tick = fight.now,
         .first_tick = fight.now,
         .last_tick = fight.now,
         .kind = kind,
         .unit = unit,
         .caster = scope.cast.caster,
         .caster_type = scope.cast.caster_type,
         .skill = scope.cast.skill,
         .carrier = hook_call(scope).carrier,
         .carrier_id = context.carrier == no_row ? 0 : fight.state.carriers.id[context.carrier],
         .relation = GameCalls::relation(fight, scope.cast.team, fight.state.units.team[unit.index])});
    return watch.tests.back();
}

void note_outcome(const Fight& fight, const ActionContext& context, HitOutcome outcome, HitRule rule) {
    if (HitTest* const test = close_test(fight.watch, context)) {
        test->outcome = outcome;
        test->rule = rule;
    }
}

void note_strike(const Fight& fight, const ActionContext& context, std::uint32_t evading_status) {
    if (context.target.index >= fight.state.units.size()) {
        return;
    }
    HitTest* test = close_test(fight.watch, context);
    if (test == nullptr) {
        test = &add_hit_test({fight, fight.state.casts[context.cast], context}, context.target,
                             HitTestKind::targeted);
    }
    test->outcome = evading_status == no_row ? HitOutcome::hit : HitOutcome::evaded;
    test->evaded_by = evading_status == no_row ? StatusId::none : fight.state.statuses.type[evading_status];
}

void link_to_test(const Fight& fight, Hit& hit) {
    Watch& watch = fight.watch;
    hit.test = find_test(watch, hit.context, hit.recipient, [&watch](std::uint32_t each) {
        return watch.tests[each].is_hit() && watch.tests[each].kind != HitTestKind::hold;
    });
    if (hit.test != no_row) {
        ++watch.links[hit.test].effects;
    }
}

void count_resisted(const Fight& fight, const Hit& hit) {
    HitTest& test = fight.watch.tests[hit.test];
    if (++test.resisted_effects == fight.watch.links[hit.test].effects && test.outcome == HitOutcome::hit) {
        test.outcome = HitOutcome::immune;
    }
}

void note_execution(const Fight& fight, const Hit& hit, Amount taken) {
    Hit execution = hit;
    execution.amount = taken;
    note_base_damage(fight, execution);
    fight.watch.tests[hit.test].damage.back().is_execution = true;
}

void note_base_damage(const Fight& fight, Hit& hit) {
    std::vector<DamageSteps>& damage = fight.watch.tests[hit.test].damage;
    hit.damage_steps = count_of(damage);
    damage.emplace_back();
    set_damage_from(fight, hit, &DamageSteps::base, hit.amount);
}

void note_immune_to_damage(const Fight& fight, const Hit& hit) {
    fight.watch.tests[hit.test].damage[hit.damage_steps].is_immune = true;
    set_damage_from(fight, hit, &DamageSteps::after_attacker, {});
}

void set_damage_from(const Fight& fight, const Hit& hit, Amount DamageSteps::*step, Amount left) {
    constexpr std::array order{&DamageSteps::base,          &DamageSteps::after_attacker,
                               &DamageSteps::after_armour,  &DamageSteps::after_resistance,
                               &DamageSteps::after_victim,  &DamageSteps::after_hook,
                               &DamageSteps::after_shields, &DamageSteps::taken};
    DamageSteps& steps = fight.watch.tests[hit.test].damage[hit.damage_steps];
    steps.type = DamageTypeId{hit.damage_type};
    std::for_each(std::find(order.begin(), order.end(), step), order.end(),
                  [&](Amount DamageSteps::*later) { steps.*later = left; });
}

} // namespace lockhit::detail
