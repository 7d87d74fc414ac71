#include "combat/walled_game.hpp"

namespace lockhit::test {
namespace {

std::string passive(const std::string& actions) {
    return unaimed(actions, "passive: true");
}

void set_level(Trial& trial, int level) {
    REQUIRE(trial.world().set_skill_level(trial.id(0), 0, level));
}

constexpr const char* aura = R"(
carriers: {c: {motion: attached, area: circle radius=2|2|6, affects: ally, on_enter: {add_status: s}, on_leave: {remove_status: s}}}
statuses: {s: {modifiers: {power: 30 * level}}})";

} // namespace

TEST_CASE("a passive's bonus follows its level at once, and what it does once is not done again") {
    Trial t{{passive("add_status: s, emit: once")}, "statuses: {s: {modifiers: {power: 30 * level}}}"};
    CHECK(t.run_to(2).stat(0, "power") == 40);
    set_level(t, 3);
    CHECK(t.stat(0, "power") == 100);
    CHECK(t.run_to(4).log(Kind::signal) == "1:once=0");
    set_level(t, 0);
    CHECK(t.stat(0, "power") == 10);
    set_level(t, 2);
    CHECK(t.run_to(5).stat(0, "power") == 70);
}

TEST_CASE("an aura follows its level, ends with it, and is never doubled") {
    Trial t{{passive("start_carrier: c")}, aura};
    t.ally(1, 0).ally(5, 0).run_to(3);
    CHECK(t.stat(1, "power") + t.stat(2, "power") == 40 + 10);
    set_level(t, 3);
    CHECK(t.run_to(4).stat(1, "power") + t.stat(2, "power") == 100 + 100);
    set_level(t, 0);
    set_level(t, 1);
    CHECK(t.run_to(8).world().carriers().size() == 1);
    CHECK(t.stat(1, "power") + t.stat(2, "power") == 40 + 10);
    set_level(t, 0);
    CHECK(t.run_to(10).world().carriers().empty());
    CHECK(t.stat(1, "power") == 10);
}

TEST_CASE("a passive that asks for its level runs again for a new one") {
    Trial t{{passive("{add_status: s}, {if: level >= 2, add_status: t}")},
            "statuses: {s: {modifiers: {power: 1}}, t: {modifiers: {power: 100}}}"};
    CHECK(t.run_to(2).stat(0, "power") == 11);
    set_level(t, 2);
    CHECK(t.run_to(3).stat(0, "power") == 111);
    set_level(t, 1);
    CHECK(t.run_to(4).stat(0, "power") == 11);
}

TEST_CASE("a passive that renews itself or repeats stops at level 0") {
    Trial t{{passive("{add_status: s}, {repeat: 99, interval: 2 ticks, emit: beat}")},
            "statuses: {s: {duration: 2 ticks, on_end: {add_status: s}}}"};
    set_level(t.run_to(4), 0);
    CHECK(t.run_to(12).world().statuses(t.id(0)).empty());
    CHECK(t.log(Kind::signal) == "1:beat=0 3:beat=0");
}

TEST_CASE("what a passive has gathered follows its level too") {
    Trial t{{passive("add_status: s"), at_unit("damage: 1")},
            "statuses: {s: {on_hit_landed: {effects: {add_status: t, who: caster}}}, t: {max_stacks: 9, "
            "modifiers: {power: stacks * 1|5}}}"};
    CHECK(t.enemy(1, 0).at(2).cast(0, 1, 1).cast(0, 1, 1).run_to(2).stat(0, "power") == 12);
    set_level(t, 2);
    CHECK(t.run_to(3).stat(0, "power") == 20);
    set_level(t, 0);
    CHECK(t.run_to(4).stat(0, "power") == 10);
}

TEST_CASE("a passive's summon follows its level and dies with it") {
    Trial t{{passive("spawn: dummy")}};
    CHECK(t.run_to(2).stat(1, "power") == 10);
    set_level(t, 2);
    CHECK(t.run_to(3).stat(1, "power") == 20);
    set_level(t, 0);
    CHECK(t.run_to(6).world().units().size() == 1);
}

TEST_CASE("a unit has its passive's bonuses in the tick of its respawn, and nothing twice") {
    Trial t{
        {passive("add_status: s, start_carrier: c, spawn: dummy"), unaimed("anchor: caster, damage: 5000")},
        "statuses: {s: {max_stacks: 9, modifiers: {max_health: 500 * stacks}}}\ncarriers: {c: {motion: "
        "still}}",
        {.type = "revenant"}};
    t.at(3).cast(0, 1).run_to(8);
    REQUIRE(t.log(Kind::spawn) == "1:u1 8:u0");
    CHECK(t.view(0).max_health == 1500_amt);
    CHECK(t.health(0) == 1500);
    CHECK(t.run_to(12).health(0) == 1500);
    CHECK(t.world().carriers().size() == 1);
    CHECK(t.world().units().size() == 2);
}

TEST_CASE("a passive's statuses count from a unit's first tick, however it came") {
    const std::string rules = "statuses: {s: {tags: armed, modifiers: {speed: 30, max_health: 500}}}";
    Trial t{{passive("add_status: s"), unaimed("spawn: revenant", "requires: armed")}, rules};
    t.move(0, 9, 0).cast(0, 1).run_to(1);
    CHECK(t.place(0) == "(2 0)");
    CHECK(t.health(1) == 1500);

    const auto spawns = [](WalledGame& game) { CHECK(game.spawn({game.rules().find_unit_type("hero")})); };
    CHECK(Trial{{passive("add_status: s")}, rules, walled({}, spawns)}.run_to(1).health(1) == 1500);
}

TEST_CASE("the game may change a passive's level from inside a tick") {
    const auto levels = [](WalledGame& game) {
        CHECK(game.set_skill_level({0, 0}, 0, static_cast<int>(count(game.tick()) % 3)));
    };
    const std::string rules = "statuses: {s: {modifiers: {power: 30 * level}}}";
    for (const TrialOptions& options : {walled(levels), walled({}, levels)}) {
        Trial t{{passive("add_status: s")}, rules, options};
        for (std::uint32_t tick = 1; tick <= 7; ++tick) {
            CHECK(t.run_to(tick).stat(0, "power") == 10 + 30 * (tick % 3));
        }
    }
}

TEST_CASE("a passive's status is still its own after another skill has applied it for a while") {
    for (const std::string reapply : {"refresh", "extend"}) {
        Trial t{{passive("add_status: s"), unaimed("add_status: {status: s, duration: 3 ticks}")},
                "statuses: {s: {reapply: " + reapply + ", modifiers: {power: 30 * level}}}"};
        set_level(t.at(2).cast(0, 1).run_to(8), 3);
        CHECK(t.stat(0, "power") == 100);
        set_level(t, 0);
        CHECK(t.stat(0, "power") == 10);
    }
}

TEST_CASE("a passive runs again for a new level if its status asks for the level as it is applied") {
    Trial t{{passive("add_status: s")},
            "statuses: {s: {on_applied: {if: level >= 3, add_status: t}}, t: {modifiers: {power: 100}}}"};
    set_level(t.run_to(2), 3);
    CHECK(t.run_to(4).stat(0, "power") == 110);
    set_level(t, 1);
    CHECK(t.run_to(6).stat(0, "power") == 10);
}

TEST_CASE("a respawn doubles no carrier or summon that has a lifetime") {
    Trial t{{passive("start_carrier: c, spawn: {unit: dummy, lifetime: 60s}"),
             unaimed("anchor: caster, damage: 5000")},
            "carriers: {c: {motion: still, lifetime: 60s}}",
            {.type = "revenant"}};
    CHECK(t.at(3).cast(0, 1).run_to(12).world().carriers().size() == 1);
    CHECK(t.world().units().size() == 2);
}

} // namespace lockhit::test
