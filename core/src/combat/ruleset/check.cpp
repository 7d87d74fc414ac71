#include "combat/ruleset/build.hpp"

#include "combat/ruleset/schema.hpp"
#include "geometry/blend.hpp"
#include "lockhit/geometry/body.hpp"

namespace lockhit::detail {
namespace {

/// What an action can count on where it stands.
struct Setting {
    bool has_target = true;
    bool has_carrier = true;
    /// Whether, with no area and no anchor, there is a unit for its effects.
    bool has_subject = true;
    std::optional<Trigger> trigger{};
    /// Whether that unit is the caster only for want of another.
    bool falls_to_caster = false;
    /// Whether a trigger or a carrier can be behind it.
    bool has_event = true;
};

bool needs_subject(const Effect& effect) {
    const bool acts_on_unit = std::visit(
        []<class T>(const T& /*verb*/) {
            return is_one_of<T, Damage, Heal, Shield, ChangeResource, AddStatus, RemoveStatus, Push, Pull>;
        },
        effect.verb);
    return effect.who ? *effect.who == Who::target : acts_on_unit;
}

/// Whether it is a plain number that at some level lies outside these two.
bool is_constant_outside(const Formula& formula, Precise least, Precise most) {
    return formula.steps.size() == 1 &&
           std::any_of(formula.steps[0].by_level.begin(), formula.steps[0].by_level.end(),
                       [=](Precise value) { return value < least || value > most; });
}

bool is_negative_constant(const Formula& formula) {
    return is_constant_outside(formula, {}, Amount::max());
}

bool reads_target(const Formula& formula) {
    return std::any_of(formula.steps.begin(), formula.steps.end(),
                       [](const FormulaStep& step) { return step.who == Who::target; });
}

class Checker {
public:
    Checker(const Rules& rules, Problems& problems) : rules_{rules}, problems_{problems} {}

    void check_all() {
        refuse(rules_.ticks_per_second == 0, "ticks_per_second", "must be at least 1");
        refuse(rules_.combat_version == 0, "combat_version", "must be at least 1");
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

    /// For a formula whose result cannot sensibly be below zero.
    void check_size(std::string_view key, const Formula& formula, bool has_target = true) {
        refuse(is_negative_constant(formula), key, "cannot be negative");
        refuse(!has_target && reads_target(formula), key, "reads the target, and there is none here");
    }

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
            check_size(key, formula, false);
            refuse(
                formula.uses(Op::chance) || formula.uses(Op::random) || formula.uses(Op::stat_at_cast), key,
                "is worked out before the cast and for previews, so it cannot use chance, random or at_cast");
        };
        check_steady("range", skill.range);
        check_steady("min_range", skill.min_range);
        check_steady("cost", skill.cost);
        check_steady("cooldown", skill.cooldown);
        check_each("actions", skill.actions,
                   Setting{.has_target = skill.aim == Aim::unit,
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
        check_size("range", carrier.range);
        check_size("lifetime", carrier.lifetime);
        check_growth(carrier.area, carrier.end_area);

        check_each("on_hit", carrier.on_hit, Setting{});
        check_each("on_enter", carrier.on_enter, Setting{});
        check_each("on_leave", carrier.on_leave, Setting{});
        const bool follows_a_unit = carrier.motion != Motion::still && carrier.motion != Motion::straight;
        check_each("on_period", carrier.on_period,
                   Setting{.has_subject = follows_a_unit || carrier.area.given()});
        check_each("on_end", carrier.on_end, Setting{.has_subject = follows_a_unit});
    }

    void check(const Status& status) {
        check_size("duration", status.duration);
        refuse((status.period.count == 0) != status.on(Trigger::period).empty(), "period",
               "period and on_period need each other");
        refuse(status.max_stacks == 0, "max_stacks", "must be at least 1");
        check_each("modifiers", status.modifiers);
        for (std::size_t i = 0; i < trigger_count; ++i) {
            check_each(trigger_keys[i], status.triggers[i],
                       Setting{true, false, true, static_cast<Trigger>(i)});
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

    void check(const Action& action, const Setting& setting = {}) {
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
        refuse(action.memory.once_per == OncePer::carrier && !setting.has_carrier, "once_per",
               "there is no carrier here");
        check_anchor("anchor", action.anchor, setting);

        const Trigger trigger = setting.trigger.value_or(Trigger::applied);
        const bool by_damage = trigger >= Trigger::hit_landed && trigger <= Trigger::after_damage;
        refuse(!setting.trigger && action.trigger_cooldown.count != 0, "trigger_cooldown",
               "belongs in a status's trigger");
        refuse(trigger < Trigger::hit_landed && !action.skill_tags.names.empty(), "skill_tags",
               "belongs in a trigger that a skill sets off");
        refuse(!by_damage && action.damage_type.given(), "damage_type",
               "belongs in a trigger that damage sets off (for the type of damage dealt, write damage: "
               "{amount, type})");

        Setting inside = setting;
        const bool on_unit = action.anchor == Anchor::caster || action.anchor == Anchor::target;
        inside.has_subject = action.has_area() || (action.anchor ? on_unit : setting.has_subject);
        inside.falls_to_caster = setting.falls_to_caster && !action.has_area() && !action.anchor;
        inside.has_target = setting.has_target || inside.has_subject;
        check_each("bands", action.bands, inside);
        check_each("effects", action.effects, inside);
    }

    void check_anchor(std::string_view key, std::optional<Anchor> anchor, const Setting& setting) {
        refuse(anchor == Anchor::target && !setting.has_target, key,
               "there is no target: the skill is not aimed at a unit");
        refuse(anchor == Anchor::carrier && !setting.has_carrier, key, "there is no carrier here");
    }

    void check(const Band& band, const Setting& setting) { check_each("effects", band.effects, setting); }

    void check(const Effect& effect, const Setting& setting) {
        const std::string_view verb = verb_keys[effect.verb.index()];
        refuse(needs_subject(effect) && !setting.has_subject, verb,
               "has no unit to act on: give the action an area, or say who: caster");
        const bool is_blow =
            std::holds_alternative<Damage>(effect.verb) || std::holds_alternative<Pull>(effect.verb);
        refuse(is_blow && !effect.who && setting.falls_to_caster, verb,
               "would land on the caster: give the action an area, or say who: caster");
        refuse(!effect.otherwise.empty() && !effect.condition.given(), "else", "needs an if");
        refuse(!setting.has_target && reads_target(effect.condition), "if",
               "reads the target, and there is none here");
        check_each("else", effect.otherwise, setting);
        const auto step = problems_.enter(verb);
        std::visit([&](const auto& chosen) { check_verb(chosen, setting); }, effect.verb);
    }

    template <class T>
    void check_verb(const T& verb, const Setting& setting) {
        if constexpr (is_one_of<T, Damage, Heal, Shield>) {
            check_size("amount", verb.amount, setting.has_target);
            refuse(!setting.has_event && (verb.amount.uses(Op::amount) || verb.amount.uses(Op::stacks) ||
                                          verb.amount.uses(Op::travelled)),
                   "amount",
                   "reads amount, stacks or travelled, which only a trigger or a carrier has (for a share of "
                   "damage dealt, use on_hit_landed)");
        } else if constexpr (is_one_of<T, Push, Pull, Dash>) {
            refuse(std::is_same_v<T, Pull> && is_negative_constant(verb.distance), "distance",
                   "cannot be negative");
            if constexpr (std::is_same_v<T, Pull>) {
                check_anchor("towards", verb.towards, setting);
            }
        } else if constexpr (std::is_same_v<T, Teleport>) {
            check_anchor("to", verb.to, setting);
        } else if constexpr (std::is_same_v<T, AddStatus>) {
            check_size("duration", verb.duration, setting.has_target);
            refuse(verb.stacks == 0, "stacks", "must be at least 1");
        } else if constexpr (std::is_same_v<T, RemoveStatus>) {
            refuse(verb.status.given() != verb.tags.names.empty(), "status", "give either status or tags");
        } else if constexpr (std::is_same_v<T, ChangeCooldown>) {
            refuse(verb.by.given() == verb.set.given(), "by", "give either by or set");
            check_size("set", verb.set, setting.has_target);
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
