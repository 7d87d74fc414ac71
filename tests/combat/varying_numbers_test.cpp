#include "combat/trial.hpp"

namespace lockhit::test {

TEST_CASE("counts vary by level and by formula") {
    const std::string volley =
        unaimed("area: circle radius=9, select: nearest, max_targets: 1|2, repeat: caster.power / 10, "
                "interval: 2|3 ticks, delay: 1 tick * level, damage: 1");
    Trial first{{volley}};
    CHECK(first.enemy(1, 0).enemy(2, 0).enemy(3, 0).cast(0, 0).run_to(9).damage() == "2:u1=1");
    Trial second{{volley}, {}, {.level = 2}};
    CHECK(second.enemy(1, 0).enemy(2, 0).enemy(3, 0).cast(0, 0).run_to(9).damage() ==
          "3:u1=1 3:u2=1 6:u1=1 6:u2=1");
}

TEST_CASE("a count is rounded down, a third of three is one, and zero does nothing") {
    const auto runs = [](const std::string& repeat) {
        Trial t{{unaimed("emit: ran, repeat: " + repeat)}};
        return t.cast(0, 0).run_to(1).events(Kind::signal).size();
    };
    CHECK(runs("0.29 * caster.power") == 2);
    CHECK(runs("level / 3 * 3") == 1);
    CHECK(runs("0|1") == 0);
    CHECK(runs("level - 5") == 0);
}

TEST_CASE("a repeat is worked out once, however its formula changes") {
    Trial t{{unaimed("repeat: caster.resource / 25, interval: 1 tick, resource: -25, emit: ran")}};
    CHECK(t.cast(0, 0).run_to(9).events(Kind::signal).size() == 4);
}

TEST_CASE("stacks, their cap, hops, hits and carriers for each caster vary by level") {
    Trial t{{unaimed("add_status: {status: s, stacks: 1|3}"), at_unit("run: hop"),
             at_point("start_carrier: spear"), at_point("start_carrier: trap")},
            "statuses: {s: {max_stacks: 2|5}}\n"
            "actions: {hop: {damage: 1, run: {action: hop, max_hops: 1|2}}}\n"
            "carriers: {spear: {motion: straight, speed: 30|60, range: 9, max_hits: 1|2, on_hit: {damage: "
            "5}}, trap: {motion: still, max_per_caster: level}}",
            {.level = 2}};
    t.enemy(2, 0).enemy(4, 0).enemy(6, 0).cast(0, 0).cast(0, 0).cast(0, 1, 3).cast(0, 2, 9, 0).run_to(9);
    CHECK(t.world().statuses(t.id(0)).at(0).stacks == 5);
    CHECK(t.damage() == "1:u3=1 1:u3=1 1:u3=1 2:u1=5 3:u2=5");
    CHECK(t.cast(0, 3, 0, 5).cast(0, 3, 0, 6).cast(0, 3, 0, 7).run_to(10).world().carriers().size() == 2);
}

TEST_CASE("a cast's times and charges vary by level") {
    Trial t{{unaimed("emit: done", "wind_up: 9|3 ticks, channel: 1|4 ticks, charges: 1|2, cooldown: 9s")},
            {},
            {.level = 2}};
    t.cast(0, 0).at(8).cast(0, 0).at(9).cast(0, 0).at(20).cast(0, 0).run_to(20);
    CHECK(t.log(Kind::cast_released) == "4:u0 12:u0");
    CHECK(t.refusals() == "8:busy 20:cooling_down");
}

TEST_CASE("periods, trigger cooldowns, lifetimes, pushes and respawns vary by level") {
    Trial t{{unaimed("add_status: s"), unaimed("spawn: {unit: dummy, lifetime: 9|3 ticks}"),
             at_unit("push: {distance: 4, speed: 30 * level}"), unaimed("damage: 9, anchor: caster")},
            "units: {ghost: {health: 9|9, radius: 1, respawn: 2 ticks + 3 ticks * caster.level, skills: [a, "
            "b, c, d]}}\n"
            "statuses: {s: {duration: 9 ticks, period: 1|2 ticks, on_period: {trigger_cooldown: 1|3 ticks, "
            "emit: beat}}}",
            {.type = "ghost", .level = 2}};
    t.enemy(3, 0).cast(0, 0).cast(0, 1).cast(0, 2, 1).run_to(2);
    CHECK(t.place(1) == "(5 0)");
    t.at(20).cast(0, 3).run_to(30);
    CHECK(t.log(Kind::signal) == "3:beat=0 7:beat=0");
    CHECK(t.log(Kind::death) == "4:u2 by nobody 20:u0 by u0");
    CHECK(t.log(Kind::spawn) == "1:u2 28:u0");
}

TEST_CASE("an area grows by a formula, in a preview too") {
    Trial t{{unaimed(
        "area: circle radius=1, end_area: circle radius=11, growth: caster.resource / 200, damage: 1")}};
    t.enemy(6.4, 0).enemy(6.6, 0);
    CHECK(t.world().preview(Order::cast(t.id(0), 0)).hit == std::vector{t.id(1)});
    CHECK(t.cast(0, 0).run_to(1).damage() == "1:u1=1");
}

TEST_CASE("numbers that cannot vary so are refused with their cause") {
    const auto errors = [](const std::string& keys) { return errors_of("skills: {a: {" + keys + "}}"); };
    CHECK_CONTAINS(errors("actions: {repeat: 1|2.5, emit: a}"),
                   "must be a whole number from 0 to 10000 at each level");
    CHECK_CONTAINS(errors("actions: {repeat: 2.5, emit: a}"), "is not a whole number");
    CHECK_CONTAINS(errors("wind_up: 1|2, actions: {emit: a}"), "has no unit of time");
    CHECK_CONTAINS(errors("wind_up: 1s * chance(5%), actions: {emit: a}"), "cannot use chance");
    CHECK_CONTAINS(errors_of("combat_version: 1\nskills: {a: {wind_up: 1|2s, actions: {emit: a}}}"),
                   "skills.a.wind_up: needs combat_version 2");
    CHECK_CONTAINS(errors_of("statuses: {a: {period: 1s * stacks, on_period: {emit: a}}}"),
                   "is settled by the cast");
}

TEST_CASE("seconds such as age count as a time where they are added to one or compared with one") {
    for (const std::string time : {"1s - age", "-age + 1s", "1s - 1s * age", "'max(age, 1.2s - 2 * age)'",
                                   "0.8s * (age > 0.1s) + 9s * (1s < age)"}) {
        CAPTURE(time);
        Trial t{{unaimed("delay: 6 ticks, add_status: {status: s, duration: " + time + "}")},
                "statuses: {s: {}}"};
        CHECK(t.cast(0, 0).run_to(32).log(Kind::status_removed) == "31:u0=s");
    }
    CHECK_CONTAINS(errors_of("statuses: {s: {duration: 1s - age + 2}}"), "mixes a time");
}

TEST_CASE("combat_version 1 refuses the keys that came for targets, shields, givers and sight") {
    const std::string errors = errors_of(
        "combat_version: 1\nskills: {a: " +
        at_unit("emit: x", "target_if: true, channel: 1s, holds_on_target: t") +
        "}\ncarriers: {c: {motion: still, sight: 1}}\nstatuses: {t: {}, s: {duration: 1s, decays: true, "
        "max_per_caster: 1, forces: wander, on_status_given: {emit: x}}}");
    for (const std::string key :
         {"target_if", "holds_on_target", "sight", "decays", "max_per_caster", "forces", "on_status_given"}) {
        CHECK_CONTAINS(errors, key + ": needs combat_version 2");
    }
}

} // namespace lockhit::test
