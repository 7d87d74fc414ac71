#include "combat/ruleset/key_checks.hpp"

namespace lockhit::detail {

bool is_constant_outside(const Formula& formula, Precise least, Precise most) {
    return formula.steps.size() == 1 &&
           std::any_of(formula.steps[0].by_level.begin(), formula.steps[0].by_level.end(),
                       [=](Precise value) { return value < least || value > most; });
}

void KeyCheck::not_negative(std::string_view key, const Formula& formula) const {
    refuse(is_constant_outside(formula, {}, Amount::max()), key, "cannot be negative");
}

void KeyCheck::target_exists(std::string_view key, const Formula& formula) const {
    refuse(!site_.has_target && reads_target(formula), key, "reads the target, and there is none here");
    status_exists(key, formula);
}

void KeyCheck::status_exists(std::string_view key, const Formula& formula) const {
    refuse(!site_.has_status && std::any_of(formula.steps.begin(), formula.steps.end(), reads_status), key,
           "reads a status, its holder or its applier, and there is none here");
    refuse(!site_.has_aimed && std::any_of(formula.steps.begin(), formula.steps.end(),
                                           [](const FormulaStep& step) { return step.reads(Who::aimed); }),
           key, "reads aimed, and the skill is not aimed at a unit, or not yet");
}

void KeyCheck::size(std::string_view key, const Formula& formula) const {
    not_negative(key, formula);
    target_exists(key, formula);
}

void KeyCheck::amount(std::string_view key, const Formula& formula) const {
    size(key, formula);
    event_exists(key, formula);
}

void KeyCheck::health(std::string_view key, const Formula& formula) const {
    const auto is_share = [](Precise value) { return value > Precise{} && value < Precise::from_int(1); };
    refuse(formula.steps.size() == 1 &&
               std::any_of(formula.steps[0].by_level.begin(), formula.steps[0].by_level.end(), is_share),
           key, "is less than 1 (for a share, write 20% * target.max_health)");
}

void KeyCheck::event_exists(std::string_view key, const Formula& formula) const {
    refuse(!site_.has_event &&
               (formula.uses(Op::amount) || formula.uses(Op::stacks) || formula.uses(Op::travelled)),
           key,
           "reads amount, stacks or travelled, which only a trigger or a carrier has (for a share of "
           "damage dealt, use on_hit_landed)");
}

void KeyCheck::steady(std::string_view key, const Formula& formula) const {
    size(key, formula);
    refuse(formula.uses(Op::chance) || formula.uses(Op::random), key,
           "is worked out more than once, so it cannot use chance or random");
}

void KeyCheck::fixed_at_cast(std::string_view key, const Formula& formula) const {
    not_negative(key, formula);
    refuse(!std::all_of(formula.steps.begin(), formula.steps.end(), is_fixed_at_cast), key,
           "is settled by the cast, so it can use only numbers, level, charged and at_cast(caster.STAT)");
}

void KeyCheck::who(std::string_view key, std::optional<Who> who) const {
    refuse(who && is_of_status(*who) && !site_.has_status, key,
           "there is no status here, and so no holder or applier");
    refuse(who == Who::aimed && !site_.has_aimed, key, "the skill is not aimed at a unit");
}

void check_held(std::string_view key, const NameRef& status, const Rules& rules, const KeyCheck& check) {
    check.refuse(status.id != no_entry && rules.statuses[status.id].reapply != Reapply::refresh, key,
                 "a status that is held must have reapply: refresh");
    check.refuse(status.id != no_entry && rules.statuses[status.id].max_per_caster.given(), key,
                 "a status that is held comes back in every tick, so it cannot have max_per_caster");
}

void KeyCheck::anchor(std::string_view key, std::optional<Anchor> anchor) const {
    who(key, anchor ? who_at(*anchor) : std::nullopt);
    refuse(anchor == Anchor::target && !site_.has_target, key,
           "there is no target: the skill is not aimed at a unit");
    refuse(anchor == Anchor::carrier && !site_.has_carrier, key, "there is no carrier here");
}

void EffectCheck::not_on_caster_by_default() const {
    if (!names_who_ && site_.falls_to_caster) {
        problems_.add("would land on the caster: give the action an area, or say who: caster");
    }
}

void EffectCheck::needs(Feature feature) const {
    if (!rules_.features.has(feature)) {
        problems_.add("needs combat_version " + std::to_string(first_version_with(feature)) + " or later");
    }
}

} // namespace lockhit::detail
