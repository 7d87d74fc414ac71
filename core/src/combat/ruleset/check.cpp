#include "combat/ruleset/build.hpp"

#include "base/words.hpp"
#include "combat/ruleset/gifts.hpp"
#include "combat/ruleset/key_checks.hpp"
#include "combat/ruleset/schema.hpp"
#include "geometry/blend.hpp"
#include "lockhit/geometry/body.hpp"

namespace lockhit::detail {
namespace {

class Checker {
public:
    Checker(const Rules& rules, Problems& problems) : rules_{rules}, problems_{problems} {}

    void check_all() {
        refuse(rules_.ticks_per_second == 0, "ticks_per_second", "must be at least 1");
        check_each("damage_types", rules_.damage_types);
        check_each("units", rules_.units);
        check_each("skills", rules_.skills);
        check_each("carriers", rules_.carriers);
        check_each("statuses", rules_.statuses);
        check_each("actions", rules_.actions);
    }

private:
    void refuse(bool wrong, std::string_view key, std::string_view message) {
        problems_.add_if(wrong, key, message);
    }

    template <class Entry>
    void check_each(std::string_view key, const Named<Entry>& entries) {
        const auto section = problems_.enter(key);
        for (const Entry& entry : entries) {
            const auto step = problems_.enter(entry.name);
            check(entry);
        }
    }

    template <class Item, class Context>
    void check_each(std::string_view key, const std::vector<Item>& items, const Context& context) {
        const auto section = problems_.enter(key);
        for (std::size_t i = 0; i < items.size(); ++i) {
            const auto step = problems_.enter(i);
            check(items[i], context);
        }
    }

    [[nodiscard]] KeyCheck keys(const ActionSite& site = {}) const { return {problems_, site}; }

    void check(const DamageType& type) {
        refuse(is_constant_outside(type.resistance, -Amount::max(), Precise::from_int(1)), "resistance",
               "is over the limit of 100% (it is the share that is blocked, as in 25%)");
    }

    void check(const UnitType& unit) {
        const std::vector<Precise>& health = unit.built_in[0].by_level;
        refuse(
            std::any_of(health.begin(), health.end(), [](Precise each) { return each.amount() <= Amount{}; }),
            "health", "must be above 0");
        for (const Stat stat : {Stat::max_resource, Stat::speed}) {
            const std::vector<Precise>& values = unit.built_in[static_cast<std::size_t>(stat)].by_level;
            refuse(std::any_of(values.begin(), values.end(), [](Precise each) { return each < Precise{}; }),
                   built_in_stat_keys[static_cast<std::size_t>(stat)], "cannot be negative");
        }
        refuse(unit.radius > max_body_radius, "radius", "is over the limit of 1000");
        refuse(unit.skills.size() > max_skill_slots, "skills", "a unit has at most 32");
    }

    void check(const Skill& skill) {
        const bool has_point = skill.aim == Aim::unit || skill.aim == Aim::point;
        refuse(has_point && !skill.range.given(), "range",
               "is required for a skill aimed at a unit or a point");
        refuse(skill.autocast && skill.aim == Aim::direction && !skill.range.given(), "range",
               "is required for autocast to find a target");
        refuse(!has_point && skill.min_range.given(), "min_range",
               "needs a skill aimed at a unit or a point");
        refuse(skill.aim != Aim::point && skill.out_of_range == OutOfRange::clamp, "out_of_range",
               "only a point can be clamped");
        refuse(skill.charges == 0, "charges", "must be at least 1");
        refuse(skill.charges > 1 && !skill.cooldown.given(), "charges", "needs a cooldown");
        const bool is_cast = skill.aim != Aim::none || skill.autocast || skill.cost.given() ||
                             skill.cooldown.given() || skill.wind_up.count != 0 || skill.channel.count != 0;
        refuse(skill.passive && is_cast, "passive",
               "a passive skill has no aim, autocast, cost, cooldown, wind_up or channel");
        const auto check_steady = [this](std::string_view key, const Formula& formula) {
            keys({.has_target = false}).size(key, formula);
            refuse(
                formula.uses(Op::chance) || formula.uses(Op::random) || formula.uses(Op::stat_at_cast), key,
                "is worked out before the cast and for previews, so it cannot use chance, random or at_cast");
        };
        check_steady("range", skill.range);
        check_steady("min_range", skill.min_range);
        check_steady("cost", skill.cost);
        check_steady("cooldown", skill.cooldown);
        check_each("actions", skill.actions,
                   ActionSite{.has_target = skill.aim == Aim::unit,
                              .has_carrier = false,
                              .has_subject = skill.aim != Aim::point,
                              .falls_to_caster = !has_point,
                              .has_event = false});
    }

    void check(const CarrierType& carrier) {
        const bool flies = carrier.motion == Motion::straight || carrier.motion == Motion::homing;
        const bool has_speed = carrier.speed.per_second > Amount{};
        refuse(flies != has_speed, "speed",
               flies ? "is required, above 0" : "needs straight or homing motion");
        refuse(!flies && carrier.range.given(), "range", "needs straight or homing motion");
        refuse(carrier.motion != Motion::straight && carrier.stop_at_point, "stop_at_point",
               "needs straight motion");
        refuse(carrier.motion == Motion::straight && !carrier.range.given() && !carrier.stop_at_point &&
                   !carrier.lifetime.given(),
               "range", "a straight carrier needs a range, a lifetime or stop_at_point");
        refuse((carrier.motion == Motion::orbit) != (carrier.orbit_radius > Fixed{}), "orbit_radius",
               carrier.motion == Motion::orbit ? "is required, above 0" : "needs orbit motion");
        refuse((carrier.period.count == 0) != carrier.on_period.empty(), "period",
               "period and on_period need each other");
        const bool touches =
            !carrier.on_hit.empty() || !carrier.on_enter.empty() || !carrier.on_leave.empty();
        refuse(touches && !flies && !carrier.area.given(), "area",
               "is required for on_hit, on_enter and on_leave");
        const bool has_span = carrier.lifetime.given() || carrier.range.given() || carrier.stop_at_point;
        refuse(carrier.end_area.given() && !has_span, "end_area", "needs a lifetime or a range to grow over");
        const HitMemory& memory = carrier.memory;
        refuse(
            carrier.on_hit.empty() && !carrier.on_period.empty() &&
                (memory.once_per || memory.max_hits != 0 || memory.rehit_after.count != 0 ||
                 memory.not_twice_running || memory.name.given()),
            "on_period",
            "does not use the carrier's hit memory, which is for on_hit: move those keys into this action");
        keys().size("range", carrier.range);
        keys().size("lifetime", carrier.lifetime);
        check_growth(carrier.area, carrier.end_area);

        check_each("on_hit", carrier.on_hit, ActionSite{});
        check_each("on_enter", carrier.on_enter, ActionSite{});
        check_each("on_leave", carrier.on_leave, ActionSite{});
        const bool follows_a_unit = carrier.motion != Motion::still && carrier.motion != Motion::straight;
        check_each("on_period", carrier.on_period,
                   ActionSite{.has_subject = follows_a_unit || carrier.area.given()});
        check_each("on_wall", carrier.on_wall, ActionSite{.has_subject = follows_a_unit});
        check_each("on_end", carrier.on_end, ActionSite{.has_subject = follows_a_unit});
    }

    void check(const Status& status) {
        keys().size("duration", status.duration);
        refuse((status.period.count == 0) != status.on(Trigger::period).empty(), "period",
               "period and on_period need each other");
        refuse(status.max_stacks == 0, "max_stacks", "must be at least 1");
        check_each("modifiers", status.modifiers);
        for (std::size_t i = 0; i < trigger_count; ++i) {
            check_each(trigger_keys[i], status.triggers[i],
                       ActionSite{true, false, true, static_cast<Trigger>(i)});
        }
    }

    void check(const Modifier& modifier) {
        const auto check_plain = [this](std::string_view key, const Formula& formula) {
            const auto reads_state = [](const FormulaStep& step) {
                return step.op != Op::constant && step.op != Op::stacks && step.op != Op::level &&
                       step.op != Op::stat_at_cast && step.op < Op::negate;
            };
            refuse(std::any_of(formula.steps.begin(), formula.steps.end(), reads_state), key,
                   "a modifier can use only numbers, stacks, level and at_cast(caster.STAT)");
        };
        check_plain("add", modifier.add);
        check_plain("percent", modifier.percent);
        check_plain("multiply", modifier.multiply);
        refuse(is_constant_outside(modifier.percent, Precise::from_int(-1), Precise::from_int(9)), "percent",
               "must be from -100% to 900% (write it with a %, or use multiply)");
        refuse(!modifier.add.given() && !modifier.percent.given() && !modifier.multiply.given(), "add",
               "a modifier needs add, percent or multiply");
    }

    void check_growth(const Area& area, const Area& end_area) {
        const std::size_t levels = std::max(area.by_level.size(), end_area.by_level.size());
        bool alike = area.given();
        for (std::size_t level = 1; level <= levels && alike && end_area.given(); ++level) {
            alike = can_blend(at_level(area.by_level, level), at_level(end_area.by_level, level));
        }
        refuse(end_area.given() && !alike, "end_area",
               "must have the same figures, turns and number of points as area");
    }

    void check(const Action& action, const ActionSite& site = {}) {
        refuse(action.repeat == 0, "repeat", "must be at least 1");
        const bool steps = action.interval.count != 0 || action.step_turn != Arc{} ||
                           action.step_offset != Vec2{} || action.end_area.given();
        refuse(steps && action.repeat == 1, "repeat",
               "is required for interval, step_turn, step_offset and end_area");
        refuse(action.condition.uses(Op::killed), "if", "only an effect's own if can ask whether it killed");
        refuse(action.area.given() && !action.bands.empty(), "bands",
               "take the place of area: give one or the other");
        refuse(action.effects.empty() && action.bands.empty(), "effects",
               "an action needs at least one effect");
        check_growth(action.area, action.end_area);
        const bool picks = action.select != Selection::all || action.select_hook.given() ||
                           action.max_targets != 0 || action.test != Test::bodies || action.add_caster_radius;
        refuse(picks && !action.has_area(), "area",
               "is required for select, select_hook, max_targets, test and add_caster_radius");
        refuse(action.memory.once_per == OncePer::entry, "once_per",
               "only a carrier itself can hit once an entry");
        refuse(action.memory.once_per == OncePer::carrier && !site.has_carrier, "once_per",
               "there is no carrier here");
        keys(site).anchor("anchor", action.anchor);

        const Trigger trigger = site.trigger.value_or(Trigger::applied);
        const bool by_damage = trigger >= Trigger::hit_landed && trigger <= Trigger::after_damage;
        refuse(!site.trigger && action.trigger_cooldown.count != 0, "trigger_cooldown",
               "belongs in a status's trigger");
        refuse(trigger < Trigger::hit_landed && !action.skill_tags.names.empty(), "skill_tags",
               "belongs in a trigger that a skill sets off");
        refuse(!by_damage && action.damage_type.given(), "damage_type",
               "belongs in a trigger that damage sets off (for the type of damage dealt, write damage: "
               "{amount, type})");

        ActionSite inside = site;
        const bool on_unit = action.anchor == Anchor::caster || action.anchor == Anchor::target;
        inside.has_subject = action.has_area() || (action.anchor ? on_unit : site.has_subject);
        inside.falls_to_caster = site.falls_to_caster && !action.has_area() && !action.anchor;
        inside.has_target = site.has_target || inside.has_subject;
        inside.falls_to_other_side =
            site.trigger && action.filter.affects.bits == 0 &&
            (action.has_area() || (!action.anchor && trigger >= Trigger::hit_landed));
        check_each("bands", action.bands, inside);
        check_each("effects", action.effects, inside);
    }

    static void check_formulas(EffectKeys& effect, const KeyCheck& check) {
        for (const EffectKey& key : effect.keys()) {
            std::visit(
                [&]<class Field>(const Field* field) {
                    if constexpr (std::is_base_of_v<Formula, Field>) {
                        check.target_exists(key.name, *field);
                        check.event_exists(key.name, *field);
                    }
                },
                key.field);
        }
    }

    void check(const Band& band, const ActionSite& site) { check_each("effects", band.effects, site); }

    void check(const Effect& effect, const ActionSite& site) {
        if (!effect.body) {
            problems_.add("an effect needs one of " + listed(effect_names()));
            return;
        }
        const EffectKind& kind = effect.body.kind();
        const bool needs_subject = effect.who ? *effect.who == Who::target : kind.lands_on == LandsOn::target;
        refuse(needs_subject && !site.has_subject, kind.key,
               "has no unit to act on: give the action an area, or say who: caster");
        if (site.falls_to_other_side && !effect.who && rules_.features.has(Feature::stricter_checks)) {
            refuse(helps_its_recipient(effect, rules_), kind.key,
                   "would help the other side: say who: caster or who: target, or give an area its affects");
        }
        refuse(!effect.otherwise.empty() && !effect.condition.given(), "else", "needs an if");
        keys(site).target_exists("if", effect.condition);
        check_each("else", effect.otherwise, site);
        const auto step = problems_.enter(kind.key);
        EffectCheck own_keys{problems_, site, rules_.features, effect.who.has_value()};
        const std::size_t problems_before = problems_.found().size();
        effect.body->check(own_keys);
        if (problems_.found().size() == problems_before && rules_.features.has(Feature::stricter_checks)) {
            check_formulas(*effect.body, own_keys);
        }
    }

    const Rules& rules_;
    Problems& problems_;
};

} // namespace

void check_rules(const Rules& rules, Problems& problems) {
    Checker{rules, problems}.check_all();
}

} // namespace lockhit::detail
