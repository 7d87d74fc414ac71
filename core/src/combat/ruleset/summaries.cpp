#include "combat/ruleset/build.hpp"

#include <algorithm>
#include <iterator>

namespace lockhit::detail {
namespace {

void summarise(UnitType& unit, Rules& rules) {
    for (const auto& skill : unit.skills) {
        if (skill.id != no_entry && rules.skills[skill.id].autocast &&
            unit.skill_ids.size() < max_skill_slots) {
            unit.autocast_slots |= 1U << unit.skill_ids.size();
        }
        unit.skill_ids.push_back(SkillId{skill.id});
    }
    for (const BaseStat& stat : unit.stats) {
        unit.stat_ids.push_back(rules.find(NameKind::stat, stat.name));
    }
    rules.skill_slots = std::max(rules.skill_slots, unit.skills.size());
}

bool varies_by_level(const Formula& formula) {
    return std::any_of(formula.steps.begin(), formula.steps.end(), reads_level);
}

const Value* amount_key_of(const Effect& effect) {
    return effect.body ? effect.body.field<Value>("amount") : nullptr;
}

void add_potency(Status& status, const Potency& potency) {
    const std::vector<FormulaStep>& steps = potency.formula->steps;
    if (varies_by_level(*potency.formula) || std::any_of(steps.begin(), steps.end(), reads_caster_stat)) {
        status.potencies.push_back(potency);
    }
}

void summarise(Status& status, const Rules& rules) {
    for (const Modifier& modifier : status.modifiers) {
        for (const Value* const value : {&modifier.add, &modifier.percent, &modifier.multiply}) {
            status.reads_cast_stats = status.reads_cast_stats || value->uses(Op::stat_at_cast);
            add_potency(status, {value, Precise::from_int(value == &modifier.multiply ? 1 : 0)});
        }
    }
    // The list grows by the named actions that these run, up to a limit.
    constexpr std::size_t most_named_actions = 16;
    std::vector<const Action*> actions;
    for (const std::vector<Action>& trigger : status.triggers) {
        std::transform(trigger.begin(), trigger.end(), std::back_inserter(actions),
                       [](const Action& action) { return &action; });
    }
    for (std::size_t next = 0, most = actions.size() + most_named_actions; next < actions.size(); ++next) {
        for_each_effect(*actions[next], [&](const Effect& effect) {
            const std::optional<ChainLink> link = effect.body ? effect.body->link() : std::nullopt;
            if (const Value* const amount = amount_key_of(effect)) {
                add_potency(status, {amount, {}, true});
            } else if (link && link->kind == NameKind::action && link->id != no_entry &&
                       actions.size() < most) {
                actions.push_back(&rules.actions[link->id]);
            }
        });
    }
}

/// Whether the effect, or what it sets off at once, can do something else and not just more at another level.
bool is_shaped_by_level(const Effect& effect, const Rules& rules, bool looks_into_status) {
    if (!effect.body) {
        return false;
    }
    const std::optional<ChainLink> link = effect.body->link();
    const std::uint16_t status = effect.body->applied_status();
    const bool is_shield = status != no_entry && amount_key_of(effect) != nullptr;
    bool is_shaped =
        varies_by_level(effect.condition) || is_shield || (link && link->kind == NameKind::action);
    if (status != no_entry && looks_into_status) {
        for (const Action& action : rules.statuses[status].on(Trigger::applied)) {
            is_shaped = is_shaped || varies_by_level(action.condition);
            for_each_effect(action, [&](const Effect& inner) {
                is_shaped = is_shaped || is_shaped_by_level(inner, rules, false);
            });
        }
    }
    return is_shaped;
}

/// Whether a skill's action runs once, at once and on the caster, and would run again the same.
bool is_plainly_on_caster(const Action& action) {
    return action.delay.count == 0 && action.repeat == 1 && !action.has_area() && action.scatter == Fixed{} &&
           action.anchor.value_or(Anchor::caster) == Anchor::caster && !action.condition.uses(Op::chance) &&
           !action.condition.uses(Op::random);
}

void summarise_passive(Skill& skill, const Rules& rules) {
    bool& reruns = skill.reruns_for_each_level;
    for (Action& action : skill.actions) {
        reruns = reruns || varies_by_level(action.condition);
        for_each_effect(action, [&](const Effect& effect) {
            reruns = reruns || is_shaped_by_level(effect, rules, true);
        });
        for (Effect& effect : action.effects) {
            effect.is_granted = is_plainly_on_caster(action) && effect.otherwise.empty() && effect.body &&
                                effect.body->applied_status() != no_entry;
        }
    }
}

void drop_unused_columns(Rules& rules) {
    const auto any = [](const auto& list, const auto& test) {
        return std::any_of(list.begin(), list.end(), test);
    };
    const auto changes_a_maximum = [](const Modifier& modifier) {
        return modifier.stat == number_of(Stat::max_health) || modifier.stat == number_of(Stat::max_resource);
    };
    rules.features.keep_only_if(any(rules.skills, [](const Skill& skill) { return skill.charges > 1; }),
                                Feature::charge_counts);
    rules.features.keep_only_if(
        any(rules.statuses, [&](const Status& status) { return any(status.modifiers, changes_a_maximum); }),
        Feature::pool_shares);
    rules.features.keep_only_if(
        any(rules.effect_table,
            [](const Effect* effect) { return effect->body && effect->body.kind().key == "spawn"; }),
        Feature::summon_origins);
}

} // namespace

void summarise_rules(Rules& rules) {
    for (UnitType& unit : rules.units) {
        summarise(unit, rules);
    }
    for (Status& status : rules.statuses) {
        summarise(status, rules);
    }
    for (Skill& skill : rules.skills) {
        if (skill.passive && rules.features.has(Feature::tied_passives)) {
            summarise_passive(skill, rules);
        }
    }
    drop_unused_columns(rules);
}

} // namespace lockhit::detail
