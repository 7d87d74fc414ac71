#include "combat/ruleset/check_status.hpp"

#include "combat/ruleset/check_actions.hpp"
#include "combat/ruleset/schema.hpp"

namespace lockhit::detail {
namespace {

/// In the order of `Modifier::formulas`.
constexpr auto modifier_keys = words("add", "percent", "multiply", "set", "floor", "cap");

void check_percent(const Modifier& modifier, Problems& problems) {
    problems.add_if(is_constant_outside(modifier.percent, Precise::from_int(-1), Precise::from_int(9)),
                    "percent", "must be from -100% to 900% (write it with a %, or use multiply)");
}

bool reads_a_pool(const FormulaStep& step) {
    const auto stat = static_cast<Stat>(step.id);
    return step.op == Op::stat && (stat == Stat::health || stat == Stat::missing_health ||
                                   stat == Stat::resource || stat == Stat::overkill);
}

bool suits_modifier(const FormulaStep& step) {
    const bool is_of_holder = step.who == Who::holder && (step.op == Op::stat || step.op == Op::base_stat ||
                                                          step.op == Op::has_tag || step.op == Op::stacks_of);
    const bool is_of_applier = step.who == Who::applier && step.op == Op::stat && !reads_a_pool(step);
    return is_fixed_at_cast(step) || is_of_holder || is_of_applier || step.op == Op::stacks ||
           step.op == Op::age || step.op == Op::status_variable || reads_surroundings(step);
}

void check_modifier(const Modifier& modifier, Problems& problems) {
    const bool is_maximum =
        modifier.stat == number_of(Stat::max_health) || modifier.stat == number_of(Stat::max_resource);
    for (std::size_t i = 0; i < modifier_keys.size(); ++i) {
        const std::vector<FormulaStep>& steps = modifier.formulas()[i]->steps;
        problems.add_if(!std::all_of(steps.begin(), steps.end(), suits_modifier), modifier_keys[i],
                        "a modifier can use only numbers, stacks, level, age, charged, at_cast, "
                        "status.VARIABLE, holder.STAT, applier.STAT (but not the applier's health or "
                        "resource), is, facing, distance_to, enemies and allies");
        problems.add_if(is_maximum && std::any_of(steps.begin(), steps.end(), reads_a_pool), modifier_keys[i],
                        "a maximum cannot depend on health or resource, since they follow it");
    }
    check_percent(modifier, problems);
    problems.add_if(!modifier.changes_anything(), "add",
                    "a modifier needs add, percent or multiply, or else set, floor or cap");
}

void check_skill_number(const Adjustment& adjustment, bool is_outgoing, Problems& problems) {
    problems.add_if(!is_outgoing, "of",
                    "a cooldown, a cost or a range is the holder's own, so it belongs under outgoing");
    problems.add_if(adjustment.has_effects() || adjustment.trigger_cooldown.given(), "of",
                    "a cooldown, a cost or a range is also worked out for previews, so this can have no "
                    "effects or trigger_cooldown");
    const KeyCheck keys{problems, {.has_target = false}};
    const auto check = [&keys](std::string_view key, const Formula& formula) {
        keys.target_exists(key, formula);
        keys.refuse(formula.uses(Op::chance) || formula.uses(Op::random), key,
                    "is also worked out for previews, so it cannot use chance or random");
        keys.refuse(formula.uses(Op::cost), key,
                    "is worked out before the cast is paid for, so it cannot read cost (amount is the number "
                    "that it changes)");
    };
    check("if", adjustment.condition);
    for (std::size_t i = 0; i < modifier_keys.size(); ++i) {
        check(modifier_keys[i], *adjustment.modifier.formulas()[i]);
    }
}

void check_adjustment(const Adjustment& adjustment, bool is_outgoing, const Rules& rules,
                      Problems& problems) {
    const bool is_of_damage = adjustment.of == Adjusted::damage;
    const bool has_terms =
        adjustment.leaves.given() || adjustment.lifesteal.given() || adjustment.becomes.given();
    const bool changes = adjustment.modifier.changes_anything() || has_terms;
    if (adjustment.miss_if.given()) {
        problems.add_if(changes || !is_of_damage || adjustment.damage_type.given(), "miss_if",
                        "stops a whole hit, so it takes no of, damage_type or change to an amount");
    } else {
        problems.add_if(!changes && !adjustment.has_effects(), "add",
                        "an adjustment needs miss_if, an effect, or one of add, percent, multiply, set, "
                        "floor, cap, leaves "
                        "and lifesteal");
    }
    problems.add_if(has_terms && !is_of_damage, "of", "only damage has leaves, lifesteal and becomes");
    problems.add_if(adjustment.becomes.given() && !is_outgoing, "becomes",
                    "must come before armour, so it belongs under outgoing");
    problems.add_if(adjustment.damage_type.given() && !is_of_damage && adjustment.of != Adjusted::armour,
                    "damage_type", "is for damage and armour");
    problems.add_if(adjustment.status_tags.names.empty() == (adjustment.of == Adjusted::duration),
                    "status_tags", "goes with of: duration (give both or neither)");
    problems.add_if(adjustment.cost_per_point.given() &&
                        (adjustment.of > Adjusted::shield || !adjustment.modifier.changes_anything()),
                    "cost_per_point",
                    "is for each point of damage, healing or shield that the adjustment adds or takes off");
    check_percent(adjustment.modifier, problems);
    KeyCheck{problems, {}}.health("leaves", adjustment.leaves);
    const auto refuse_count = [&problems](std::string_view key, const Formula& formula) {
        problems.add_if(
            formula.uses(Op::times_hit), key,
            "reads times_hit, which an adjustment does not have (put it in the skill's own effect)");
    };
    refuse_count("if", adjustment.condition);
    refuse_count("miss_if", adjustment.miss_if);
    refuse_count("leaves", adjustment.leaves);
    refuse_count("lifesteal", adjustment.lifesteal);
    refuse_count("cost_per_point", adjustment.cost_per_point);
    for (std::size_t i = 0; i < modifier_keys.size(); ++i) {
        refuse_count(modifier_keys[i], *adjustment.modifier.formulas()[i]);
    }
    if (is_of_skill(adjustment.of)) {
        check_skill_number(adjustment, is_outgoing, problems);
    }
    check_action(adjustment, {.has_carrier = false, .trigger = Trigger::before_damage, .is_adjustment = true},
                 rules, problems);
}

void check_gained_skill(std::string_view key, const NameRef& skill, const Rules& rules, Problems& problems) {
    problems.add_if(skill.id != no_entry &&
                        (rules.skills[skill.id].passive || !rules.skills[skill.id].passive_actions.empty()),
                    key, "only a unit's own skill can be passive (put what it does on this status)");
}

} // namespace

void check_status(const Status& status, const Rules& rules, Problems& problems) {
    problems.add_if(!status.max_stacks.given(), "max_stacks", "must be at least 1");
    const KeyCheck keys{problems, {}};
    keys.fixed_at_cast("max_stacks", status.max_stacks.formula);
    keys.fixed_at_cast("uses", status.uses.formula);
    keys.fixed_at_cast("max_per_caster", status.max_per_caster.formula);
    keys.fixed_at_cast("loses_stacks", status.loses_stacks.formula);
    if (status.loses_stacks.given()) {
        keys.refuse(!status.duration.given(), "loses_stacks", "needs a duration to start again");
        keys.refuse(!may_be_several(status.max_stacks), "loses_stacks", "needs max_stacks above 1");
        keys.refuse(
            !std::all_of(status.duration.steps.begin(), status.duration.steps.end(), is_fixed_at_cast),
            "duration",
            "starts again with loses_stacks, so it can use only numbers, level, charged and "
            "at_cast(caster.STAT)");
    }
    keys.refuse(status.decays && !status.duration.given(), "decays", "needs a duration to decay over");
    keys.refuse(status.assist_time.count != 0 && status.on(Trigger::kill).empty(), "assist_time",
                "needs an on_kill");
    bool has_trigger = false;
    for (std::size_t i = 0; i < trigger_count; ++i) {
        const auto trigger = static_cast<Trigger>(i);
        has_trigger = has_trigger || (is_about_holder(trigger) && !status.on(trigger).empty());
        check_actions(trigger_keys[i], status.on(trigger), {.has_carrier = false, .trigger = trigger}, rules,
                      problems);
    }
    const auto adjusts_hits = [](const std::vector<Adjustment>& list) {
        return std::any_of(list.begin(), list.end(),
                           [](const Adjustment& each) { return !is_of_skill(each.of); });
    };
    problems.add_if(status.uses.given() && adjusts_hits(status.outgoing) && adjusts_hits(status.incoming),
                    "uses",
                    "cannot be shared by outgoing and incoming hits, which have no order in a tick (give "
                    "each a status of its own)");
    problems.add_if(status.used_by == UsedBy::triggers && !has_trigger, "uses",
                    "nothing would use it: it needs an adjustment, a skill that it swaps in or grants, or a "
                    "trigger that acts for the holder");
    for (const Modifier& modifier : status.modifiers) {
        const auto section = problems.enter("modifiers");
        const auto step = problems.enter(modifier.name);
        check_modifier(modifier, problems);
    }
    for (const bool is_outgoing : {true, false}) {
        const std::vector<Adjustment>& list = is_outgoing ? status.outgoing : status.incoming;
        const auto section = problems.enter(is_outgoing ? "outgoing" : "incoming");
        for (std::size_t i = 0; i < list.size(); ++i) {
            const auto step = problems.enter(i);
            check_adjustment(list[i], is_outgoing, rules, problems);
        }
    }
    check_gained_skill("grants", status.grants, rules, problems);
    for (const Swap& swap : status.swaps) {
        const auto section = problems.enter("swaps");
        check_gained_skill(swap.name, swap.with, rules, problems);
        problems.add_if(swap.skill != no_entry && rules.skills[swap.skill].passive, swap.name,
                        "a passive skill cannot be swapped");
    }
}

} // namespace lockhit::detail
