#include "combat/ruleset/build.hpp"
#include "lockhit/math/literals.hpp"
#include "selftest/fight.hpp"

// Built in code, since lockhit::core reads no YAML. Each list of entries is in the order of its names.
namespace lockhit::detail {
namespace {

namespace sample {

using namespace literals;

FormulaStep number(Amount value) {
    return {.by_level = {value}};
}

template <class Kind>
Kind formula(std::vector<FormulaStep> steps) {
    return {{std::move(steps)}};
}

Value value(Amount amount) {
    return formula<Value>({number(amount)});
}

Effect effect(std::string_view kind) {
    Effect made;
    made.body = effect_named(kind);
    return made;
}

/// An effect whose `key` names an entry.
Effect effect(std::string_view kind, std::string_view key, std::string name) {
    Effect made = effect(kind);
    made.body.field<NameRef>(key)->name = std::move(name);
    return made;
}

/// From `least` to twice that.
Effect damage(Amount least) {
    Effect made = effect("damage");
    *made.body.field<Value>("amount") =
        formula<Value>({number(least), number(least * 2), {.op = Op::random}});
    return made;
}

Action action(std::vector<Effect> effects, std::vector<Shape> area = {}) {
    Action made;
    made.area.by_level = std::move(area);
    made.effects = std::move(effects);
    return made;
}

Skill skill(std::string name, Aim aim, Amount range, Action does) {
    Skill made;
    made.name = std::move(name);
    made.aim = aim;
    made.range = value(range);
    made.wind_up.plain.count = 3;
    made.cooldown = formula<Duration>({number(25_amt)});
    made.actions.push_back(std::move(does));
    return made;
}

CarrierType missile(std::string name, Motion motion, Shape area, std::vector<Effect> effects) {
    CarrierType made;
    made.name = std::move(name);
    made.motion = motion;
    made.speed.plain.per_second = 17.3_amt;
    made.range = value(14_amt);
    made.area.by_level.push_back(std::move(area));
    made.on_hit.push_back(action(std::move(effects)));
    return made;
}

Status poison() {
    Status made;
    made.name = "poison";
    made.duration = formula<Duration>({number(40_amt)});
    made.period.plain.count = 7;
    made.max_stacks.plain = 3;
    made.triggers[static_cast<std::size_t>(Trigger::period)].push_back(action({damage(2.5_amt)}));
    return made;
}

UnitType fighter(const std::vector<Skill>& skills) {
    UnitType made;
    made.name = "fighter";
    made.built_in[static_cast<std::size_t>(Stat::max_health)].by_level = {400_amt};
    made.built_in[static_cast<std::size_t>(Stat::speed)].by_level = {4.7_amt};
    made.radius = 0.6_fx;
    made.respawn.plain.count = 20;
    for (const Skill& each : skills) {
        made.skills.push_back({each.name});
    }
    return made;
}

Rules rules() {
    const Effect push = effect("push");
    *push.body.field<Value>("distance") = value(1.5_amt);
    push.body.field<VaryingSpeed>("speed")->plain.per_second = 9_amt;
    Rules made;
    made.skills = {{
        skill("blast", Aim::point, 9_amt, action({damage(20_amt), push}, {Circle{2.5_fx}})),
        skill("bolt", Aim::unit, 10_amt, action({effect("start_carrier", "carrier", "bolt")})),
        skill("cleave", Aim::direction, 4_amt, action({damage(35_amt)}, {Sector{4_fx, 110_deg}})),
        skill("shot", Aim::direction, 14_amt, action({effect("start_carrier", "carrier", "shot")})),
    }};
    made.carriers = {{
        missile("bolt", Motion::homing, Circle{0.2_fx}, {effect("add_status", "status", "poison")}),
        missile("shot", Motion::straight, Rect{0.5_fx, 1_fx}, {damage(25_amt)}),
    }};
    made.statuses.push_back(poison());
    made.units.push_back(fighter(made.skills));
    return made;
}

} // namespace sample
} // namespace

Result<Ruleset> fight_rules() {
    Rules rules = sample::rules();
    const std::vector<Problem> problems = build_rules(rules, {});
    return problems.empty() ? Ruleset::load(rules.bytes) : Error{problems.front().message};
}

} // namespace lockhit::detail
