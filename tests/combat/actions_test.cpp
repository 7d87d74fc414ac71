#include "combat/trial.hpp"

#include <map>

namespace lockhit::test {

TEST_CASE("a filter picks by side, by tags and by whether a unit is the target") {
    const auto picked = [](const std::string& filter) {
        Trial t{{at_unit("area: circle radius=9, heal: 1, " + filter)}, R"(units:
  bat: {health: 9, radius: 0, tags: [air, beast]}
  kite: {health: 9, radius: 0, tags: air})"};
        return t.ally(1, 0).enemy(2, 0).enemy(3, 0, "bat").enemy(4, 0, "kite").cast(0, 0, 2).run_to(1).hits();
    };
    CHECK(picked("") == "1:u2 1:u3 1:u4");
    CHECK(picked("affects: self") == "1:u0");
    CHECK(picked("affects: ally") == "1:u1");
    CHECK(picked("requires: [air, beast]") == "1:u3");
    CHECK(picked("forbids: [air, beast]") == "1:u2");
    CHECK(picked("requires: air, forbids: beast") == "1:u4");
    CHECK(picked("skip_target: true") == "1:u3 1:u4");
}

TEST_CASE("with no area, an action acts on the target or the caster, through its filter") {
    const auto healed = [](const std::string& skill) {
        return Trial{{skill}}.enemy(2, 0).cast(0, 0, 1).run_to(1).log(Kind::heal);
    };
    CHECK(healed(at_unit("heal: 1")) == "1:u1=1");
    CHECK(healed(at_unit("heal: 1, anchor: caster")) == "1:u0=1");
    CHECK(healed(at_unit("heal: 1, affects: ally")).empty());
    CHECK(healed(at_point("effects: {heal: 1, who: caster}")) == "1:u0=1");
    CHECK(healed(unaimed("heal: 1")) == "1:u0=1");
}

TEST_CASE("a selection orders by its measure, and ties go to the lower id") {
    const auto picked = [](const std::string& keys) {
        // u1 and u2 are 5 away and miss 50. u3 is 2 away and misses 20, of only 100. u4 is 8 away and
        // misses 80.
        Trial t{{unaimed("area: circle radius=9, heal: 1, " + keys),
                 unaimed("area: circle radius=9, damage: 10 * distance")},
                "units: {rat: {health: 100, radius: 0.5}}"};
        t.enemy(3, 4).enemy(-5, 0).enemy(2, 0, "rat").enemy(0, 8).cast(0, 1).at(2).cast(0, 0).run_to(2);
        return t.hits().substr(t.hits().find("2:"));
    };
    CHECK(picked("select: nearest") == "2:u3");
    CHECK(picked("select: nearest, max_targets: 2") == "2:u3 2:u1");
    CHECK(picked("select: farthest, max_targets: 2") == "2:u4 2:u1");
    CHECK(picked("select: first, max_targets: 2") == "2:u3 2:u1");
    CHECK(picked("select: lowest_health, max_targets: 3") == "2:u3 2:u4 2:u1");
    CHECK(picked("select: most_missing_health, max_targets: 2") == "2:u4 2:u1");
    CHECK(picked("max_targets: 2") == "2:u1 2:u2");
}

TEST_CASE("a random selection is even, and chance and random keep to their odds") {
    Trial t{{unaimed("{repeat: 900, area: circle radius=9, select: random, max_targets: 2, damage: 1}, "
                     "{repeat: 900, if: chance(25%), heal: 'random(2, 4)'}")}};
    t.enemy(1, 0).enemy(2, 0).enemy(3, 0).cast(0, 0).run_to(1);
    // Each is picked 600 times, give or take 14, and there are 225 heals, give or take 13.
    for (const int unit : {1, 2, 3}) {
        CHECK(std::abs(t.health(unit) - 400) < 60);
    }
    CHECK(t.health(1) + t.health(2) + t.health(3) == 1200);
    std::map<int, int> by_whole_part;
    for (const Event& heal : t.events(Kind::heal)) {
        ++by_whole_part[static_cast<int>(real(heal.amount))];
    }
    CHECK(by_whole_part.size() == 2);
    CHECK(std::abs(by_whole_part[2] + by_whole_part[3] - 225) < 55);
}

TEST_CASE("an area stands on its anchor, turned and then offset") {
    // By tick 4 the caster has walked to (0 3) and the target to (13 0). The aim is +x.
    const auto stands = [](const std::string& keys) {
        Trial t{{at_unit("delay: 3 ticks, start_carrier: c, " + keys)},
                "carriers: {c: {motion: still, lifetime: 1 ticks, on_end: {emit: s}}}"};
        t.enemy(10, 0).cast(0, 0, 1).at(2).move(0, 0, 9).move(1, 19, 0);
        return t.run_to(4).log(Kind::carrier_started);
    };
    CHECK(stands("") == "4:(13 0)");
    CHECK(stands("anchor: target") == "4:(13 0)");
    CHECK(stands("anchor: point") == "4:(10 0)");
    CHECK(stands("anchor: caster") == "4:(0 3)");
    CHECK(stands("anchor: origin, offset: (2 1)") == "4:(2 1)");
    CHECK(stands("anchor: origin, offset: (2 1), turn: 90") == "4:(-1 2)");
    CHECK(stands("anchor: origin, repeat: 3, offset: (1 0), step_offset: (1 0), step_turn: 90") ==
          "4:(1 0) 4:(0 2) 4:(-3 0)");
}

TEST_CASE("a waiting action is dropped if its anchor dies, and otherwise outlives its caster") {
    for (const std::string anchor : {"caster", "point"}) {
        Trial t{{at_point("delay: 9 ticks, area: circle radius=5, damage: 1, anchor: " + anchor),
                 at_unit("damage: 1000")},
                "",
                {.type = "revenant"}};
        t.enemy(2, 0, "hero").cast(0, 0, 1, 0).cast(1, 1, 0).run_to(12);
        CHECK(t.health(1) == (anchor == "caster" ? 1000 : 999));
    }
}

TEST_CASE("repeats grow evenly to the end area, count themselves, and each ask the condition") {
    // The radii are 1, 3, 5 and 7.
    Trial t{{unaimed("repeat: 4, interval: 2 ticks, area: circle radius=1, end_area: circle radius=7, if: "
                     "repeat != 2, damage: 10 + repeat")}};
    t.enemy(3, 0, "speck").enemy(3.01, 0, "speck").cast(0, 0).run_to(9);
    CHECK(t.damage() == "3:u1=11 7:u1=13 7:u2=13");
}

TEST_CASE("an area goes by level, and may add the caster's radius") {
    const auto picked = [](const std::string& keys, int level) {
        Trial t{{unaimed("area: circle radius=2|3, damage: 1, " + keys)}, "", {.level = level}};
        return t.enemy(3, 0).enemy(3.1, 0).cast(0, 0).run_to(1).hits();
    };
    CHECK(picked("", 1).empty());
    CHECK(picked("add_caster_radius: true", 1) == "1:u1");
    CHECK(picked("", 2) == "1:u1 1:u2");
    CHECK(picked("test: centres", 2) == "1:u1");
}

TEST_CASE("a unit gets its band's effects and then the action's own") {
    Trial t{{unaimed(
        "bands: [{area: circle radius=2, damage: 1}, {area: circle radius=4, damage: 2}], damage: 5")}};
    CHECK(t.enemy(2.5, 0).enemy(4, 0).enemy(5, 0).cast(0, 0).run_to(1).damage() ==
          "1:u1=1 1:u1=5 1:u2=2 1:u2=5");
}

TEST_CASE("an action forgets its hits unless it has a memory") {
    const auto picked = [](const std::string& keys) {
        Trial t{{unaimed("repeat: 4, interval: 1 ticks, area: circle radius=9, select: nearest, damage: 1, " +
                         keys)}};
        return t.enemy(1, 0).enemy(2, 0).enemy(3, 0).cast(0, 0).run_to(5).hits();
    };
    CHECK(picked("") == "1:u1 2:u1 3:u1 4:u1");
    CHECK(picked("once_per: cast") == "1:u1 2:u2 3:u3");
    CHECK(picked("not_twice_running: true") == "1:u1 2:u2 3:u1 4:u2");
    CHECK(picked("rehit_after: 3 ticks") == "1:u1 2:u2 3:u3 4:u1");
    CHECK(picked("max_hits: 2") == "1:u1 2:u1");
    CHECK(picked("memory: m, max_hits: 2") == "1:u1 2:u2");
}

TEST_CASE("a named memory is shared within a cast and not between casts") {
    Trial t{{unaimed("{area: circle radius=2, memory: m, damage: 1}, {delay: 2 ticks, area: circle radius=9, "
                     "memory: m, damage: 2}")}};
    t.enemy(1, 0).enemy(5, 0).cast(0, 0).at(2).cast(0, 0).run_to(5);
    CHECK(t.damage() == "1:u1=1 2:u1=1 3:u2=2 4:u2=2");
}

TEST_CASE("a formula reads stats now or as at the release") {
    // The caster's power goes from 10 to 15 in tick 2, and the target loses 100 health.
    const auto value = [](const std::string& formula) {
        Trial t{{at_unit("delay: 2 ticks, emit: {signal: s, amount: '" + formula + "'}", "cost: 30"),
                 at_unit("effects: [{damage: 100}, {add_status: might, who: caster}, {shield: {amount: 107, "
                         "status: ward}}, {damage: 100}]")},
                "statuses: {might: {modifiers: {power: 5}}, ward: {}}"};
        t.enemy(3, 4, "orb").cast(0, 0, 1).at(2).cast(0, 1, 1).run_to(3);
        return real(t.events(Kind::signal).at(0).amount);
    };
    CHECK(value("caster.power") == 15);
    CHECK(value("at_cast(caster.power)") == 10);
    CHECK(value("target.power") == 10);
    // Of 200 damage, the shield took 107.
    CHECK(value("target.missing_health") == 93);
    CHECK(value("target.health + target.shield") == 907);
    CHECK(value("caster.max_resource - caster.resource") == 30);
    CHECK(value("target.radius + distance") == 6);
    CHECK(value("clamp(caster.power, 0, 12) + min(1, 2, 3)") == 13);
}

TEST_CASE("a condition asks of tags, stacks and facing, for each unit, and has an else") {
    const auto damage_if = [](const std::string& condition) {
        Trial t{{unaimed("area: circle radius=9, effects: {damage: 1, else: {damage: 2}, if: '" + condition +
                         "'}"),
                 at_unit("add_status: {status: mark, stacks: 2}")},
                "statuses: {mark: {max_stacks: 5, tags: marked}}"};
        // All face +x, so u1 has its back to the caster and u2 looks at it.
        t.enemy(3, 0).enemy(-3, 0).cast(0, 1, 1).at(2).cast(0, 0).run_to(2);
        return t.damage();
    };
    const std::string first = "2:u1=1 2:u2=2";
    const std::string second = "2:u1=2 2:u2=1";
    CHECK(damage_if("target.has(marked)") == first);
    CHECK(damage_if("target.stacks(mark) == 2 and not caster.has(marked)") == first);
    CHECK(damage_if("caster.facing(90)") == first);
    CHECK(damage_if("target.facing(90) or false") == second);
}

TEST_CASE("five hits of 20% kill a unit with 1,000 health") {
    Trial t{{at_unit("repeat: 5, interval: 1 ticks, damage: 20% * target.max_health")}};
    CHECK(t.enemy(2, 0).cast(0, 0, 1).run_to(6).log(Kind::death) == "5:u1 by u0");
}

TEST_CASE("amounts below zero count as zero, and health and resource stay within their bounds") {
    Trial t{{unaimed("anchor: caster, effects: [{damage: level - 5}, {heal: level - 5}, {shield: {amount: "
                     "level - 5, status: "
                     "ward}}, {resource: -130}]"),
             unaimed("heal: 50, resource: 20"), unaimed("resource: 500")},
            "statuses: {ward: {}}"};
    t.cast(0, 0).run_to(1);
    CHECK(t.health(0) == 1000);
    CHECK(t.stat(0, "shield") == 0);
    CHECK(t.stat(0, "resource") == 0);
    CHECK(t.cast(0, 1).run_to(2).health(0) == 1000);
    CHECK(t.stat(0, "resource") == 20);
    CHECK(t.cast(0, 2).run_to(3).stat(0, "resource") == 100);
}

TEST_CASE("a displacement starts in the next tick and goes the way that its keys say") {
    // The caster aims at u1, which is at (6 8).
    const auto places = [](const std::string& keys, std::uint32_t tick = 30) {
        Trial t{{at_unit(keys)}};
        t.enemy(6, 8).cast(0, 0, 1).run_to(tick);
        return t.place(0) + t.place(1);
    };
    CHECK(places("push: 5", 1) == "(0 0)(6 8)");
    CHECK(places("push: 5", 2) == "(0 0)(9 12)");
    CHECK(places("push: {distance: 5, speed: 2/tick}", 3) == "(0 0)(8.4 11.2)");
    CHECK(places("push: {distance: 5, speed: 2/tick}") == "(0 0)(9 12)");
    CHECK(places("turn: 90, push: {distance: 5, direction: forward}") == "(0 0)(2 11)");
    CHECK(places("offset: (1 0), area: circle radius=3, push: 5") == "(0 0)(3 4)");
    CHECK(places("pull: caster") == "(0 0)(0.6 0.8)");
    CHECK(places("pull: {distance: 5}") == "(0 0)(3 4)");
    CHECK(places("pull: {distance: 50}") == "(0 0)(0.6 0.8)");
    CHECK(places("pull: origin") == "(0 0)(0 0)");
    CHECK(places("dash: {speed: 1/tick}") == "(5.4 7.2)(6 8)");
    CHECK(places("dash: -5") == "(-3 -4)(6 8)");
    CHECK(places("teleport: target") == "(6 8)(6 8)");
    CHECK(places("anchor: target, offset: (5 0), teleport: target") == "(9 12)(6 8)");
    CHECK(places("effects: [{push: 5}, {push: 10}]") == "(0 0)(15 20)");
    CHECK(places("push: 100000") == "(0 0)(16000 16000)");
}

TEST_CASE("a push from no distance goes forward") {
    Trial t{{at_point("area: circle radius=1, push: 2")}};
    CHECK(t.enemy(0, 5).cast(0, 0, 0, 5).run_to(2).place(1) == "(0 7)");
}

TEST_CASE("a displaced unit does not walk, and a teleport ends the displacement") {
    Trial t{{at_unit("push: {distance: 9, speed: 1/tick}"), at_point("teleport: point")}};
    t.enemy(2, 0, "hero").cast(0, 0, 1).at(2).move(1, 20, 20);
    CHECK(t.run_to(4).place(1) == "(5 0)");
    CHECK(t.cast(1, 1, 20, 0).run_to(6).place(1) == "(20 0)");
    CHECK(t.run_to(8).place(1) == "(20 2)");
    CHECK(t.log(Kind::displaced) == "1:u1=(11 0) 5:u1=(20 0)");
}

TEST_CASE("a cooldown can be shortened, lengthened and set") {
    // It would be ready in tick 21. The change lands in tick 5.
    const auto ready_at = [](const std::string& keys) {
        Trial t{
            {unaimed("heal: 1", "cooldown: 20 ticks"), unaimed("change_cooldown: {skill: a, " + keys + '}')}};
        t.cast(0, 0).at(5).cast(0, 1).run_to(5);
        while (t.world().check(Order::cast(t.id(0), 0)) != Refusal::none && t.world().tick() < Tick{99}) {
            t.run_to(count(t.world().tick()) + 1);
        }
        return count(t.world().tick()) + 1;
    };
    CHECK(ready_at("by: -6 ticks") == 15);
    CHECK(ready_at("by: 6 ticks") == 27);
    CHECK(ready_at("by: -9s") == 6);
    CHECK(ready_at("set: 3 ticks") == 8);
    CHECK(ready_at("set: 40 ticks") == 45);
}

TEST_CASE("a summon has its caster's team, seat and skill level, and goes when its time is up") {
    Trial t{{at_point("spawn: {unit: revenant, lifetime: 10 ticks}")}, "", {.level = 2}};
    t.cast(0, 0, 4, 0).run_to(1);
    CHECK(t.place(1) == "(4 0)");
    CHECK(t.view(1).seat == Seat{0});
    CHECK(t.view(1).team == Team{0});
    CHECK(t.stat(1, "power") == 20);
    CHECK(t.run_to(11).log(Kind::death) == "11:u1 by nobody");
    CHECK_FALSE(t.view(1).alive);
    // Its slot is used again, under an id that the old one does not match.
    t.at(30).cast(0, 0, 4, 0).run_to(30);
    CHECK_FALSE(t.world().unit(t.id(1)));
    CHECK(t.world().units() == std::vector<UnitId>{{0, 0}, {1, 1}});
}

TEST_CASE("killed is true only for whoever took the kill, and its else lands a tick late too") {
    Trial t{
        {at_unit("effects: [{damage: 60 * caster.power}, {if: killed, emit: mine, else: {emit: missed}}]")},
        "",
        {.level = 2}};
    t.ally(1, 0, "hero").enemy(2, 0).cast(1, 0, 2).cast(0, 0, 2).run_to(3);
    CHECK(t.log(Kind::signal) == "2:missed=0 2:mine=0");
    CHECK(t.events(Kind::signal).at(1).source == t.id(0));
}

TEST_CASE("all actions of a tick see health as it was before any of them") {
    Trial t{{at_unit("damage: 50% * target.health")}};
    CHECK(t.enemy(2, 0).cast(0, 0, 1).cast(0, 0, 1).run_to(1).damage() == "1:u1=500 1:u1=500");
}

TEST_CASE("a turn may be a formula") {
    Trial t{{unaimed("repeat: 3, turn: 90 * repeat * repeat, offset: (2 0), start_carrier: c")},
            "carriers: {c: {motion: still, lifetime: 1 ticks, on_end: {emit: s}}}"};
    CHECK(t.cast(0, 0).run_to(1).log(Kind::carrier_started) == "1:(2 0) 1:(0 2) 1:(2 0)");
}

TEST_CASE("scatter keeps to its ring, and moves a shot that has no point to be aimed at") {
    for (const std::string motion : {"still", "straight, speed: 1"}) {
        Trial t{{unaimed("repeat: 200, scatter: 5, min_scatter: 4, start_carrier: c")},
                "carriers: {c: {lifetime: 1s, on_end: {emit: s}, motion: " + motion + "}}"};
        const std::vector<CarrierView> carriers = t.cast(0, 0).run_to(1).world().carriers();
        REQUIRE(carriers.size() == 200);
        for (const CarrierView& carrier : carriers) {
            const Amount gap = distance({}, carrier.pose.anchor);
            CHECK((gap > 3.99_amt && gap < 5.01_amt));
        }
    }
    CHECK_CONTAINS(errors_of("skills: {s: {actions: {min_scatter: 2, emit: a}}}"), "needs a scatter");
}

} // namespace lockhit::test
