#include "combat/trial.hpp"

#include <algorithm>
#include <iterator>

namespace lockhit::test {
namespace {

/// The names of the limits that were reached, once each.
std::string limits_of(const Trial& trial) {
    std::set<std::string> names;
    for (const Event& event : trial.events(Kind::limit_reached)) {
        names.emplace(to_string(event.limit()));
    }
    std::string text;
    for (const std::string& name : names) {
        text += name + ' ';
    }
    return text;
}

} // namespace

TEST_CASE("by default no pool turns anything away") {
    Trial summons{{unaimed("repeat: 6000, spawn: dummy")}};
    CHECK(summons.cast(0, 0).run_to(1).world().units().size() == 6001);
    Trial carriers{{unaimed("repeat: 9000, start_carrier: c")}, "carriers: {c: {motion: still}}"};
    CHECK(carriers.cast(0, 0).run_to(1).world().carriers().size() == 9000);
    Trial pushes{{at_unit("repeat: 5000, push: 0.25")}};
    CHECK(pushes.enemy(1, 0).cast(0, 0, 1).run_to(2).place(1) == "(1251 0)");
    Trial hits{{at_unit("repeat: 9000, run: later")},
               "actions: {later: {delay: 1 tick, repeat: 8, damage: 0.0078125}}"};
    CHECK(hits.enemy(1, 0).cast(0, 0, 1).run_to(2).health(1) == 1000 - 9000 * 8 * 0.0078125);
    for (const Trial* const each : {&summons, &carriers, &pushes, &hits}) {
        CHECK(limits_of(*each).empty());
    }
}

TEST_CASE("a rule that doubles itself is ended, and the event names its skill", "[long]") {
    const std::vector<std::pair<std::string, std::string>> loops{
        {"run: split", "actions: {split: {repeat: 2, run: {action: split, max_hops: 100}}}"},
        {"run: split", "actions: {split: {delay: 1 tick, repeat: 9, run: {action: split, max_hops: 100}}}"},
        {"start_carrier: c", "carriers: {c: {motion: still, lifetime: 1 tick, on_end: {repeat: 9, "
                             "start_carrier: {carrier: c, max_hops: 100}}}}"},
        {"repeat: 1000, run: second",
         "actions: {second: {repeat: 1000, run: third}, third: {repeat: 1000, emit: noise}}"},
        {"add_status: s", "statuses: {s: {on_applied: {delay: 1 tick, repeat: 9, add_status: s}}}"},
        {"anchor: caster, add_status: s, damage: 0.0001",
         "statuses: {s: {on_after_damage: {delay: 1 tick, repeat: 9, damage: 0.0001}}}"}};
    for (const auto& [start, rules] : loops) {
        CAPTURE(rules);
        Trial t{{unaimed(start), unaimed("emit: other", "autocast: true")}, rules};
        World& world = t.cast(0, 0).run_to(1).world();
        std::vector<Event> limits = t.events(Kind::limit_reached);
        while (world.tick() < Tick{12}) {
            world.step({});
            std::copy_if(world.events().begin(), world.events().end(), std::back_inserter(limits),
                         [](const Event& event) { return event.kind == Kind::limit_reached; });
        }
        REQUIRE(limits.size() == 1);
        CHECK(limits[0].limit() == Limit::runaway);
        CHECK(world.rules().name_of(limits[0].skill) == "a");
        CHECK(world.carriers().empty());
        // Only the other skill is left: its start, its release and its signal.
        CHECK(world.events().size() == 3);
    }
}

TEST_CASE("summons that breed stop at their limit") {
    for (const char* actions : {"repeat: 3, spawn: hero",
                                "repeat: 3, area: circle radius=1, affects: [self, ally], spawn: dummy"}) {
        CAPTURE(actions);
        Trial t{{unaimed(actions, "autocast: true")}};
        t.run_to(9);
        CHECK(limits_of(t) == "runaway ");
        CHECK(t.world().units().size() > 1000);
        CHECK(t.world().units().size() <= 4096 + 16 + 1 + 3 * 9);
    }
}

TEST_CASE("a chain of deaths is no runaway, however wide") {
    Trial t{{unaimed("add_status: s", "passive: true"),
             unaimed("area: circle radius=0.1, affects: ally, damage: 5000")},
            "statuses: {s: {on_death: {area: circle radius=1, affects: ally, damage: 5}}}"};
    for (const double x : {0.0, 1.2, 2.4}) {
        for (int i = 0; i < 220; ++i) {
            t.ally(x, 0, "hero");
        }
    }
    World& world = t.at(2).cast(0, 1).run_to(2).world();
    for (int tick = 0; tick < 4; ++tick) {
        world.step({});
    }
    CHECK(world.units().empty());
}

TEST_CASE("a tie between the two teams goes the same way for both") {
    const std::string skill =
        unaimed("area: circle radius=3, affects: [ally, enemy], select: nearest, damage: 1");
    Trial t{{skill}};
    t.ally(1, 0).enemy(-1, 0).ally(51, 0).enemy(49, 0).enemy(50, 0, "hero");
    CHECK(t.cast(0, 0).cast(5, 0).run_to(1).hits() == "1:u1 1:u4");
}

TEST_CASE("a chain that does not branch is no runaway, however wide its splash") {
    Trial t{{unaimed("run: chain", "passive: true")},
            "actions: {bounce: {delay: 1 tick, area: circle radius=9, effects: [{damage: 1}]}, chain: "
            "{delay: 1 tick, effects: [{run: bounce}, {run: {action: chain, max_hops: 2}}]}}"};
    for (int i = 0; i < 2 * 250; ++i) {
        i % 2 == 0 ? t.enemy(1, 0, "hero") : t.ally(0, 0, "hero");
    }
    World& world = t.world();
    for (int tick = 0; tick < 5; ++tick) {
        world.step({});
    }
    CHECK(t.health(2) == 1000 - 3 * 250);
}

} // namespace lockhit::test
