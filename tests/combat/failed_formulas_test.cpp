#include "combat/walled_game.hpp"

namespace lockhit::test {
namespace {

/// The names of the formulas that have failed, each with how often.
std::string failures_of(Trial& trial) {
    std::string text;
    for (const Event& event : trial.events(Kind::formula_failed)) {
        text.append(trial.world().rules().name_of(event.formula()))
            .append("=")
            .append(std::to_string(event.amount.round()));
    }
    return text;
}

/// The damage that a formula deals, and whether it failed. `target.shield` is zero.
std::string dealt_by(const std::string& formula) {
    Trial t{{at_unit("damage: \"" + formula + '"')}};
    t.enemy(1, 0).cast(0, 0, 1).run_to(1);
    return t.damage() + (failures_of(t).empty() ? "" : " failed");
}

} // namespace

TEST_CASE("a formula that divides by zero or overflows gives zero and an event") {
    for (const char* formula :
         {"100 / target.shield", "5 + target.shield / target.shield", "target.shield ^ -1",
          "caster.power ^ 20", "caster.power * 1e14 - 1e14", "1 / (1 / target.shield)",
          "max(5, 1 / target.shield)", "7 * (1 / target.shield > 5)", "random(1, 1 / target.shield)"}) {
        CAPTURE(formula);
        CHECK(dealt_by(formula) == "1:u1=0 failed");
    }
}

TEST_CASE("a division by zero that the formula itself guards against is no failure") {
    CHECK(dealt_by("min(500, 100 / target.shield)") == "1:u1=500");
    CHECK(dealt_by("clamp(100 / target.shield, 1, 60)") == "1:u1=60");
    CHECK(dealt_by("9 + (target.shield > 0) * (100 / target.shield)") == "1:u1=9");
    CHECK(dealt_by("9 + (target.shield > 0 and 100 / target.shield > 2)") == "1:u1=9");
}

TEST_CASE("one event names a formula and counts its failures in the tick") {
    Trial t{{unaimed("area: circle radius=5, damage: {amount: 30, type: odd}")},
            "damage_types: {odd: {resistance: 1 / (target.armour - 100)}}"};
    t.enemy(1, 0).enemy(2, 0).cast(0, 0).run_to(2);
    CHECK(t.damage() == "1:u1=30 1:u2=30");
    CHECK(failures_of(t) == "damage_types.odd.resistance=2");
    CHECK(t.events(Kind::formula_failed).at(0).formula() ==
          t.world().rules().find_formula("damage_types.odd.resistance"));
}

TEST_CASE("a modifier that fails changes nothing, and is told of once") {
    Trial t{{unaimed("add_status: s")},
            "statuses: {s: {modifiers: {speed: {add: 3, multiply: 1 / (stacks - 1)}}}}"};
    CHECK(t.cast(0, 0).run_to(5).stat(0, "speed") == 33);
    CHECK(failures_of(t) == "statuses.s.modifiers.speed.multiply=1");
}

TEST_CASE("a skill whose cost or cooldown fails is not cast for nothing") {
    for (const std::string key : {"cost: 5", "cooldown: 1s"}) {
        Trial t{{unaimed("emit: use", key + " / caster.shield")}};
        CHECK(t.cast(0, 0).run_to(1).refusals() == "1:formula_failed");
        CHECK(failures_of(t) == "skills.a." + key.substr(0, key.find(':')) + "=1");
    }
}

TEST_CASE("a question that the game asks inside a tick leaves no failure behind") {
    const auto asks = [](WalledGame& game) {
        CHECK(game.check(Order::cast({0, 0}, 0, xy(1, 0))) == Refusal::out_of_range);
        CHECK(game.preview(Order::cast({0, 0}, 0, xy(1, 0))).refusal == Refusal::out_of_range);
        CHECK(game.skill({0, 0}, 0)->range == 0_amt);
    };
    Trial t{{"{aim: point, range: 9 / caster.shield, actions: {emit: use}}"}, "", walled({}, asks)};
    CHECK(failures_of(t.run_to(2)).empty());
}

TEST_CASE("under the built-in curve, damage rises as armour falls and never doubles") {
    Trial t{{unaimed("area: circle radius=5, damage: {amount: 100, type: physical}")},
            "damage_types: {physical: {armour: target.armour}}\n"
            "units: {foe: {health: 999, radius: 0, stats: {armour: 100|0|-50|-100|-300|-1e9}}}"};
    for (int level = 1; level <= 6; ++level) {
        t.add({.type = t.world().rules().find_unit_type("foe"), .team = Team{1}, .level = level});
    }
    CHECK(t.cast(0, 0).run_to(1).damage() == "1:u1=50 1:u2=100 1:u3=133.33 1:u4=150 1:u5=175 1:u6=200");
}

TEST_CASE("a condition that fails leads to neither its effect nor its else") {
    Trial t{{at_unit("effects: {if: 1 / target.shield > 2, damage: 1, else: {damage: 999}}")}};
    CHECK(t.enemy(1, 0).cast(0, 0, 1).run_to(1).damage().empty());
    CHECK(t.events(Kind::formula_failed).size() == 1);
}

} // namespace lockhit::test
