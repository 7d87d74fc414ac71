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
    unit.sight_stat = rules.has_fog ? rules.find(NameKind::stat, "sight") : no_entry;
    unit.detection_stat = rules.has_detection ? rules.find(NameKind::stat, "detection") : no_entry;
    for (const TargetKind& kind : unit.behaviour.attacks) {
        rules.defended_tags |= kind.defends.set;
        rules.widest_defence =
            std::max(rules.widest_defence, kind.answers_calls() ? unit.behaviour.notice : Fixed{});
    }
}

bool varies_by_level(const Formula& formula) {
    return std::any_of(formula.steps.begin(), formula.steps.end(), reads_level);
}

const Value* amount_key_of(const Effect& effect) {
    return effect.body ? effect.body.field<Value>("amount") : nullptr;
}

void add_potency(Status& status, const Potency& potency) {
    const std::vector<FormulaStep>& steps = potency.formula->steps;
    if (varies_by_level(*potency.formula) || potency.formula->uses(Op::charged) ||
        std::any_of(steps.begin(), steps.end(), reads_caster_stat)) {
        status.potencies.push_back(potency);
    }
}

void add_potencies(Status& status, const Modifier& modifier) {
    for (const Value* const value : {&modifier.add, &modifier.percent, &modifier.multiply}) {
        add_potency(status, {value, Precise::from_int(value == &modifier.multiply ? 1 : 0)});
    }
}

/// Whether the stat is kept in a unit's traits.
bool is_a_trait(const Modifier& modifier, const Rules& rules) {
    return modifier.stat < settable_stat_count || (rules.has_fog && modifier.name == "sight") ||
           (rules.has_detection && modifier.name == "detection");
}

void summarise_modifiers(Status& status, Rules& rules) {
    for (Modifier& modifier : status.modifiers) {
        add_potencies(status, modifier);
        for (const Value* const value : modifier.formulas()) {
            for (const FormulaStep& step : value->steps) {
                const bool changes = reads_status(step) || step.op == Op::age || step.op == Op::charged ||
                                     reads_surroundings(step);
                rules.has_watchful_modifiers = rules.has_watchful_modifiers || reads_surroundings(step);
                status.has_changing_modifiers = status.has_changing_modifiers || changes;
                status.is_live = status.is_live || (changes && is_a_trait(modifier, rules));
                status.differs_by_holder = status.differs_by_holder || changes || step.op == Op::stat_at_cast;
            }
        }
    }
}

bool may_lead_to_a_hit(const Action& action) {
    constexpr auto harmless =
        words("emit", "resource", "change_variable", "change_cooldown", "remove_status");
    bool may = false;
    for_each_effect(action, [&](const Effect& effect) {
        may = may || (effect.body &&
                      std::find(harmless.begin(), harmless.end(), effect.body.kind().key) == harmless.end());
    });
    return may;
}

void summarise_triggers(Status& status, Features features) {
    bool adjusts_hits = false;
    for (std::vector<Adjustment>* const list : {&status.outgoing, &status.incoming}) {
        for (Adjustment& adjustment : *list) {
            adjustment.is_asked_first = true;
            adjustment.may_loop = may_lead_to_a_hit(adjustment);
            adjusts_hits = adjusts_hits || !is_of_skill(adjustment.of);
            add_potencies(status, adjustment.modifier);
        }
    }
    if (status.uses.given()) {
        status.used_by =
            adjusts_hits ? UsedBy::adjustments : (status.changes_skills() ? UsedBy::casts : UsedBy::triggers);
    }
    for (std::size_t trigger = 0; trigger < trigger_count; ++trigger) {
        const bool is_counted =
            status.used_by == UsedBy::triggers && is_about_holder(static_cast<Trigger>(trigger));
        const bool is_of_death = trigger == number_of(Trigger::kill) || trigger == number_of(Trigger::death);
        for (Action& action : status.triggers[trigger]) {
            action.is_asked_first = is_counted ||
                                    (is_of_death && features.has(Feature::deaths_asked_at_once)) ||
                                    action.trigger_cooldown.given();
            status.trigger_bits |= 1U << trigger;
        }
    }
}

/// Its `area` is a circle, which is drawn out along the line.
void summarise_tether(CarrierType& tether) {
    for (const Shape& shape : tether.area.by_level) {
        const Fixed radius = std::min(shape.reach(), max_body_radius);
        tether.shortest_line.by_level.emplace_back(Capsule{{}, radius});
        tether.longest_line.by_level.emplace_back(Capsule{longest_tether, radius});
    }
}

void summarise(Status& status, Rules& rules) {
    status.differs_by_holder =
        status.changes_skills() || status.forces || !status.blocks_passives.names.empty();
    rules.blocks_passives = rules.blocks_passives || !status.blocks_passives.names.empty();
    summarise_modifiers(status, rules);
    summarise_triggers(status, rules.features);
    rules.has_status_conditions = rules.has_status_conditions || status.ends_if.given();
    const auto gain = [&rules](const NameRef& skill) {
        if (skill.id != no_entry) {
            rules.skills[skill.id].is_gained = true;
        }
    };
    gain(status.grants);
    for (const Swap& swap : status.swaps) {
        gain(swap.with);
    }
    rules.has_live_modifiers = rules.has_live_modifiers || status.is_live;
    rules.triggers |= status.trigger_bits;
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
    const Count* const stacks = effect.body.field<Count>("stacks");
    bool is_shaped = varies_by_level(effect.condition) || is_shield ||
                     (stacks != nullptr && varies_by_level(stacks->formula)) ||
                     (link && link->kind == NameKind::action);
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
    return !action.delay.given() && !may_be_several(action.repeat) && !action.at_carrier.given() &&
           !action.has_area() && action.scatter == Fixed{} &&
           action.anchor.value_or(Anchor::caster) == Anchor::caster && !action.condition.uses(Op::chance) &&
           !action.condition.uses(Op::random);
}

void summarise_passive(Skill& skill, const Rules& rules) {
    bool& reruns = skill.reruns_for_each_level;
    for (Action& action : skill.passive ? skill.actions : skill.passive_actions) {
        reruns = reruns || varies_by_level(action.condition) || varies_by_level(action.repeat.formula) ||
                 varies_by_level(action.max_targets.formula);
        for_each_effect(action, [&](const Effect& effect) {
            reruns = reruns || is_shaped_by_level(effect, rules, true);
        });
        for (Effect& effect : action.effects) {
            effect.is_granted = is_plainly_on_caster(action) && effect.otherwise.empty() &&
                                effect.who.value_or(Who::caster) <= Who::target && effect.body &&
                                effect.body->applied_status() != no_entry;
        }
    }
}

bool starts_shot_that_walls_stop(const Effect& effect, const Rules& rules) {
    const std::optional<ChainLink> link = effect.body ? effect.body->link() : std::nullopt;
    if (!link || link->kind != NameKind::carrier || link->id >= rules.carriers.size()) {
        return false;
    }
    const CarrierType& shot = rules.carriers[link->id];
    return (shot.motion == Motion::straight || shot.motion == Motion::homing) && shot.at_wall != AtWall::pass;
}

/// Whether it gives the same for every caster of one level, whoever else has begun a cast.
bool is_about_target_alone(const FormulaStep& step, const Rules& rules) {
    const bool is_steady_stat = step.op == Op::stat && step.id != number_of(Stat::resource) &&
                                (step.id < built_in_stats.size() || step.id == rules.level_stat ||
                                 (step.id != no_entry && rules.variable_of_stat[step.id] != no_entry));
    return step.op == Op::constant || step.op == Op::level || is_arithmetic(step.op) ||
           (step.who == Who::target && (is_steady_stat || step.op == Op::has_tag ||
                                        step.op == Op::stacks_of || step.op == Op::time_left));
}

void summarise(Skill& skill, Rules& rules) {
    const std::vector<FormulaStep>& asked = skill.target_if.steps;
    skill.has_own_prospects =
        (!asked.empty() || !skill.target.require.names.empty() || !skill.target.forbid.names.empty()) &&
        std::all_of(asked.begin(), asked.end(),
                    [&rules](const FormulaStep& step) { return is_about_target_alone(step, rules); });
    for (const Action& action : skill.actions) {
        for (const Effect& effect : action.effects) {
            skill.needs_clear_shot = skill.needs_clear_shot || starts_shot_that_walls_stop(effect, rules);
        }
    }
    skill.is_attack =
        std::binary_search(skill.tags.names.begin(), skill.tags.names.end(), std::string_view{"attack"});
    if (skill.price) {
        skill.paid_in = skill.currency.given() ? skill.currency.id : rules.find(NameKind::variable, "gold");
        rules.items.push_back(
            {SkillId{rules.find(NameKind::skill, skill.name)}, Amount::from_int(*skill.price)});
    }
    if (rules.features.has(Feature::tied_passives)) {
        summarise_passive(skill, rules);
    }
}

void drop_unused_columns(Rules& rules) {
    const auto any = [](const auto& list, const auto& test) {
        return std::any_of(list.begin(), list.end(), test);
    };
    const auto changes_a_maximum = [](const Modifier& modifier) {
        return modifier.stat == number_of(Stat::max_health) || modifier.stat == number_of(Stat::max_resource);
    };
    rules.features.keep_only_if(
        any(rules.skills, [](const Skill& skill) { return may_be_several(skill.charges); }),
        Feature::charge_counts);
    rules.features.keep_only_if(
        any(rules.statuses, [&](const Status& status) { return any(status.modifiers, changes_a_maximum); }),
        Feature::pool_shares);
    rules.features.keep_only_if(
        any(rules.effect_table,
            [](const Effect* effect) { return effect->body && effect->body.kind().key == "spawn"; }),
        Feature::summon_origins);
    rules.features.keep_only_if(rules.features.has(Feature::revives) &&
                                    any(rules.units, [](const UnitType& unit) { return unit.vital; }),
                                Feature::reprieves);
}

} // namespace

void summarise_rules(Rules& rules) {
    for (const UnitType& unit : rules.units) {
        rules.has_fog = rules.has_fog || unit.sight.given();
        rules.has_detection = rules.has_detection || unit.detection.given();
    }
    for (const Status& status : rules.statuses) {
        rules.has_detection = rules.has_detection || status.stealth;
    }
    for (UnitType& unit : rules.units) {
        summarise(unit, rules);
    }
    for (Status& status : rules.statuses) {
        summarise(status, rules);
    }
    // A trait may read a game's stat that reads the surroundings, so the two need not be one modifier.
    rules.has_watchful_modifiers = rules.has_watchful_modifiers && rules.has_live_modifiers;
    for (Skill& skill : rules.skills) {
        summarise(skill, rules);
    }
    for (CarrierType& carrier : rules.carriers) {
        if (carrier.motion == Motion::tether) {
            summarise_tether(carrier);
        }
        carrier.grows_by_hits = carrier.growth.uses(Op::hit_count);
        carrier.changes_speed = reads_flight(carrier.speed.formula);
    }
    for (Variable& variable : rules.variables) {
        for (Action& action : variable.on_threshold) {
            action.is_asked_first = action.trigger_cooldown.given();
        }
    }
    drop_unused_columns(rules);
}

} // namespace lockhit::detail
