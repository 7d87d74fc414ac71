#include "combat/ruleset/check_actions.hpp"

#include "base/words.hpp"
#include "combat/ruleset/gifts.hpp"
#include "geometry/blend.hpp"

namespace lockhit::detail {
namespace {

class ActionChecker {
public:
    ActionChecker(const Rules& rules, Problems& problems) : rules_{rules}, problems_{problems} {}

    template <class Item>
    void check_each(std::string_view key, const std::vector<Item>& items, const ActionSite& site) {
        const auto section = problems_.enter(key);
        for (std::size_t i = 0; i < items.size(); ++i) {
            const auto step = problems_.enter(i);
            check(items[i], site);
        }
    }

    void check(const Action& action, ActionSite site) {
        site.has_carrier = site.has_carrier || action.at_carrier.given();
        refuse(action.nearest_carrier && !action.at_carrier.given(), "nearest_carrier", "needs at_carrier");
        refuse(!action.repeat.given(), "repeat", "must be at least 1");
        const bool steps = action.interval.given() || action.step_turn != Arc{} ||
                           action.step_offset != Vec2{} ||
                           (action.end_area.given() && !action.growth.given());
        refuse(steps && !may_be_several(action.repeat), "repeat",
               "is required for interval, step_turn, step_offset and end_area");
        refuse(action.end_area.given() && action.repeat.formula.given() && !action.growth.given(), "growth",
               "is required for end_area when repeat is not one plain number");
        refuse(asks_about_death(action.condition) &&
                   !(site.trigger == Trigger::death && action.is_asked_first),
               "if", "only an effect's own if can ask whether it killed");
        refuse(action.effects.empty() && action.bands.empty() && !site.is_adjustment, "effects",
               "an action needs at least one effect");
        check_targeting(action, site);
        check_as_trigger(action, site);
        const KeyCheck keys{problems_, site};
        keys.amount("delay", action.delay.formula);
        keys.amount("turn", action.turn.formula);
        keys.amount("repeat", action.repeat.formula);
        keys.amount("interval", action.interval.formula);
        keys.status_exists("if", action.condition);

        const bool on_unit = action.anchor && who_at(*action.anchor);
        const bool says_where = action.has_area() || action.anchor;
        ActionSite inside = site;
        inside.is_adjustment = false;
        inside.has_subject = action.has_area() || (action.anchor ? on_unit : site.has_subject);
        inside.falls_to_caster = site.falls_to_caster && !says_where;
        inside.has_target = site.has_target || inside.has_subject;
        inside.falls_to_other_side =
            site.trigger && action.filter.affects.bits == 0 &&
            (action.has_area() || (!action.anchor && is_about_holder(*site.trigger)));
        check_each("bands", action.bands, inside);
        check_each("effects", action.effects, inside);
    }

private:
    void refuse(bool wrong, std::string_view key, std::string_view message) {
        problems_.add_if(wrong, key, message);
    }

    void check_targeting(const Action& action, const ActionSite& site) {
        const KeyCheck keys{problems_, site};
        refuse(action.area.given() && !action.bands.empty(), "bands",
               "take the place of area: give one or the other");
        refuse(action.everywhere && (action.area.given() || !action.bands.empty()), "everywhere",
               "takes the place of area: give one or the other");
        check_growth(action.area, action.end_area, action.growth, keys);
        refuse(action.select_by.given() && action.select != Selection::all, "select_by",
               "takes the place of select: give one or the other");
        ActionSite of_each = site;
        of_each.has_target = true;
        KeyCheck{problems_, of_each}.steady("target_if", action.filter.condition);
        KeyCheck{problems_, of_each}.steady("select_by", action.select_by);
        const bool picks = action.selects() || action.select_hook.given() || action.max_targets.given() ||
                           action.test != Test::bodies || action.add_caster_radius;
        refuse((!action.prefer.names.empty() || !action.memory.stop_at_tags.names.empty()) &&
                   !action.has_area(),
               "area", "is required for prefer and stop_at_tags");
        refuse(picks && !action.has_area(), "area",
               "is required for select, select_by, select_hook, max_targets, test and add_caster_radius");
        refuse(action.memory.once_per == OncePer::entry, "once_per",
               "only a carrier itself can hit once an entry");
        refuse(action.memory.once_per == OncePer::carrier && !site.has_carrier, "once_per",
               "there is no carrier here");
        refuse(action.min_scatter > action.scatter, "min_scatter", "needs a scatter that is no smaller");
        keys.anchor("anchor", action.anchor);
        keys.amount("max_targets", action.max_targets.formula);
        keys.steady("max_hits", action.memory.max_hits.formula);
        keys.steady("max_hits_per_unit", action.memory.max_hits_per_unit.formula);
    }

    void check_as_trigger(const Action& action, const ActionSite& site) {
        const Trigger trigger = site.trigger.value_or(Trigger::applied);
        const bool by_damage = (trigger >= Trigger::hit_landed && trigger <= Trigger::after_damage) ||
                               trigger == Trigger::about_to_die;
        refuse(!site.trigger && !site.is_threshold && action.trigger_cooldown.given(), "trigger_cooldown",
               "belongs in a status's trigger or a variable's on_threshold");
        refuse(!is_about_holder(trigger) && !action.skill_tags.names.empty(), "skill_tags",
               "belongs in a trigger that a skill sets off");
        refuse(!by_damage && action.damage_type.given(), "damage_type",
               "belongs in a trigger that damage sets off (for the type of damage dealt, write damage: "
               "{amount, type})");
        refuse(!is_about_holder(trigger) && action.acts_for, "acts_for",
               "belongs in a trigger that would act for the holder");
        const bool is_about_status = trigger == Trigger::resisted || trigger == Trigger::status_gained ||
                                     trigger == Trigger::status_lost || trigger == Trigger::status_given ||
                                     site.is_adjustment;
        refuse(!is_about_status && !action.status_tags.names.empty(), "status_tags",
               "belongs in on_status_gained, on_status_lost, on_status_given, on_resisted or an adjustment");
        KeyCheck{problems_, site}.size("trigger_cooldown", action.trigger_cooldown.formula);
    }

    void check(const Band& band, const ActionSite& site) { check_each("effects", band.effects, site); }

    void check(const Effect& effect, const ActionSite& site) {
        if (!effect.body) {
            problems_.add("an effect needs one of " + listed(effect_names()));
            return;
        }
        const EffectKind& kind = effect.body.kind();
        const bool is_strict = rules_.features.has(Feature::stricter_checks);
        const bool needs_subject = effect.who ? *effect.who == Who::target : kind.lands_on == LandsOn::target;
        refuse(needs_subject && !site.has_subject, kind.key,
               "has no unit to act on: give the action an area, or say who: caster");
        refuse(site.falls_to_other_side && !effect.who && is_strict && helps_its_recipient(effect, rules_),
               kind.key,
               "would help the other side: say who: caster or who: target, or give an area its affects");
        refuse(!effect.otherwise.empty() && !effect.condition.given(), "else", "needs an if");
        const KeyCheck keys{problems_, site};
        keys.target_exists("if", effect.condition);
        keys.who("who", effect.who);
        check_each("else", effect.otherwise, site);

        const auto step = problems_.enter(kind.key);
        EffectCheck own_keys{problems_, site, rules_, effect.who.has_value()};
        const std::size_t problems_before = problems_.found().size();
        effect.body->check(own_keys);
        if (problems_.found().size() == problems_before && is_strict) {
            check_formulas(*effect.body, own_keys);
        }
        if (const DisplacementKeys* const displacement = effect.body->displacement()) {
            refuse(displacement->duration.given() && (displacement->speed.given() || displacement->homing),
                   "duration", "give either a speed or a duration");
            check_held("holds", displacement->holds, rules_, keys);
            const ActionSite later{.has_target = site.has_target,
                                   .has_carrier = site.has_carrier,
                                   .falls_to_caster = kind.lands_on == LandsOn::caster && !site.has_target,
                                   .has_event = site.has_event,
                                   .has_status = site.has_status,
                                   .has_aimed = site.has_aimed};
            check_each("on_wall", displacement->on_wall, later);
            check_each("on_end", displacement->on_end, later);
        }
    }

    static void check_formulas(EffectKeys& effect, const KeyCheck& check) {
        for (const EffectKey& key : effect.keys()) {
            std::visit(
                [&]<class Field>(const Field* field) {
                    if constexpr (std::is_base_of_v<Formula, Field>) {
                        check.target_exists(key.name, *field);
                        check.event_exists(key.name, *field);
                    } else if constexpr (is_varying<Field>) {
                        check.amount(key.name, field->formula);
                    }
                },
                key.field);
        }
    }

    const Rules& rules_;
    Problems& problems_;
};

} // namespace

void check_action(const Action& action, const ActionSite& site, const Rules& rules, Problems& problems) {
    ActionChecker{rules, problems}.check(action, site);
}

void check_actions(std::string_view key, const std::vector<Action>& actions, const ActionSite& site,
                   const Rules& rules, Problems& problems) {
    ActionChecker{rules, problems}.check_each(key, actions, site);
}

void check_growth(const Area& area, const Area& end_area, const Value& growth, const KeyCheck& check) {
    const std::size_t levels = std::max(area.by_level.size(), end_area.by_level.size());
    bool alike = area.given();
    for (std::size_t level = 1; level <= levels && alike && end_area.given(); ++level) {
        alike = can_blend(at_level(area.by_level, level), at_level(end_area.by_level, level));
    }
    check.refuse(end_area.given() && !alike, "end_area",
                 "must have the same figures, turns and number of points as area");
    check.refuse(growth.given() && !end_area.given(), "growth", "needs an end_area to grow into");
    check.steady("growth", growth);
}

} // namespace lockhit::detail
