#include "combat/trial.hpp"
#include "lockhit/combat/hit_log.hpp"

#include <cmath>

namespace lockhit::test {
namespace {

/// Runs to the tick, and gives what a `HitLog` makes of all its tests.
std::vector<HitTest> watch(Trial& t, std::uint32_t last_tick) {
    HitLog log;
    t.world().keep_area_tests(true);
    while (count(t.world().tick()) < last_tick) {
        t.run_to(count(t.world().tick()) + 1);
        for (const HitTest& test : t.world().hit_tests()) {
            log.add(test);
        }
    }
    return log.entries();
}

/// As "TICK:UNIT=OUTCOME/RULE@GAP", with the gap in hundredths.
std::string outcomes(Trial& t, std::uint32_t last_tick) {
    std::string text;
    for (const HitTest& test : watch(t, last_tick)) {
        text += (text.empty() ? "" : " ") + std::to_string(count(test.tick)) + ":u" +
                std::to_string(test.unit.index) + '=' + std::string{to_string(test.outcome)};
        text += test.rule == HitRule::none ? "" : '/' + std::string{to_string(test.rule)};
        text += test.gap == 0_amt ? "" : '@' + std::to_string(std::lround(real(test.gap) * 100));
    }
    return text;
}

/// A point that flies along the x axis at 1 a tick. It first moves in tick 2.
Trial shooting(const std::string& keys, const std::string& rules = {}) {
    Trial t{{at_point("start_carrier: dart"), unaimed("start_carrier: screen")},
            "carriers:\n  dart: {motion: straight, speed: 30, range: 20, on_hit: {damage: 10}" + keys +
                "}\n  screen: {motion: still, area: circle radius=1.75, intercepts: end}\n" + rules};
    t.cast(0, 0, 9, 0);
    return t;
}

/// Whether the loops cover the point, by the non-zero rule.
bool covers(const std::vector<std::vector<Vec2>>& loops, double x, double y) {
    int winding = 0;
    for (const std::vector<Vec2>& loop : loops) {
        for (std::size_t i = 0; i < loop.size(); ++i) {
            const Vec2 a = loop[i];
            const Vec2 b = loop[(i + 1) % loop.size()];
            if ((real(a.y) > y) != (real(b.y) > y) &&
                real(a.x) + (y - real(a.y)) * real(b.x - a.x) / real(b.y - a.y) > x) {
                winding += b.y > a.y ? 1 : -1;
            }
        }
    }
    return winding != 0;
}

} // namespace

TEST_CASE("an area says which rule kept it from each unit") {
    const auto blast = [](const std::string& keys) {
        Trial t{{at_unit("anchor: caster, area: circle radius=3, damage: 1, " + keys)},
                "units: {bird: {health: 9, radius: 0.5, tags: flying}}\nwalls: {w: segment from=(1 1) to=(-1 "
                "1)}"};
        t.enemy(1, 0).enemy(0, 2, "bird").enemy(4, 0).enemy(9, 0).cast(0, 0, 1);
        return outcomes(t, 1);
    };
    CHECK(blast("affects: enemy") == "1:u1=hit 1:u2=hit 1:u3=missed@50");
    CHECK(blast("affects: ally") == "1:u1=filtered/side 1:u2=filtered/side");
    CHECK(blast("requires: flying") == "1:u1=filtered/requires 1:u2=hit 1:u3=missed@50");
    CHECK(blast("forbids: flying") == "1:u1=hit 1:u2=filtered/forbids 1:u3=missed@50");
    CHECK(blast("skip_target: true") == "1:u1=filtered/skip_target 1:u2=hit 1:u3=missed@50");
    CHECK(blast("line_of_sight: true") == "1:u1=hit 1:u2=filtered/line_of_sight 1:u3=missed@50");
    CHECK(blast("select: farthest") == "1:u1=not_selected/select 1:u2=hit 1:u3=missed@50");
    CHECK(blast("select: nearest, max_targets: 1") ==
          "1:u1=hit 1:u2=not_selected/max_targets 1:u3=missed@50");
    CHECK(blast("select: nearest, max_targets: 5, max_hits: 1") ==
          "1:u1=hit 1:u2=not_selected/max_hits 1:u3=missed@50");
    CHECK(blast("test: centres") == "1:u1=hit 1:u2=hit 1:u3=missed@100");
    CHECK(blast("repeat: 2, once_per: cast") ==
          "1:u1=hit 1:u2=hit 1:u3=missed@50 1:u1=already_hit 1:u2=already_hit 1:u3=missed@50");
}

TEST_CASE("bands test a unit once between them") {
    Trial t{{unaimed("bands: [{area: circle radius=1, damage: 9}, {area: circle radius=3, damage: 2}]")}};
    t.enemy(1, 0).enemy(3, 0).enemy(0, 3.75).cast(0, 0);
    CHECK(outcomes(t, 1) == "1:u1=hit 1:u2=hit 1:u3=missed@25");
}

TEST_CASE("a hit says whether it was evaded, resisted or never allowed") {
    const auto against = [](const std::string& status, const std::string& action) {
        Trial t{{unaimed("add_status: guard"), at_unit(action)},
                "statuses: {guard: {duration: 1s, " + status + "}, burn: {tags: hot, duration: 1s}}"};
        t.enemy(2, 0, "hero").cast(1, 0).at(2).cast(0, 1, 1);
        return outcomes(t, 2);
    };
    CHECK(against("incoming: {miss_if: true}", "damage: 5") == "2:u1=evaded");
    CHECK(against("invulnerable: true", "damage: 5") == "2:u1=immune");
    CHECK(against("immune_to: hot", "add_status: burn") == "2:u1=immune");
    CHECK(against("immune_to: hot", "add_status: burn, damage: 5") == "2:u1=hit");
    CHECK(against("tags: cold", "forbids: cold, damage: 5") == "2:u1=filtered/forbids");

    Trial t{{unaimed("add_status: mist"), unaimed("area: circle radius=3, damage: 5")},
            "statuses: {mist: {duration: 1s, untargetable: true}}"};
    t.enemy(2, 0, "hero").cast(1, 0).at(2).cast(0, 1);
    CHECK(outcomes(t, 2) == "2:u1=filtered/untargetable");
}

TEST_CASE("a shot's pass by a unit is one entry") {
    // It is within 2 of each for several ticks, and overlaps the giant for six.
    Trial t = shooting("");
    t.enemy(5.5, 1).enemy(13.5, 0, "giant").ally(2.25, 0);
    CHECK(outcomes(t, 30) == "3:u3=filtered/side 7:u1=missed@50 12:u2=hit");
}

TEST_CASE("the gap is the least over the tick, with both moving") {
    Trial t = shooting("");
    t.enemy(4, -6).move(1, 4, 20);
    // After t ticks the offset is (5 - t, t - 6). It is 1 long at both ends of tick 6, and 0.707 in between.
    CHECK(outcomes(t, 30) == "6:u1=missed@21");
}

TEST_CASE("a shot that is stopped tells those who stood in its way") {
    Trial walled = shooting("", "walls: {w: segment from=(4.5 -9) to=(4.5 9)}");
    walled.enemy(10, 0).enemy(10, 4).enemy(21, 0);
    CHECK(outcomes(walled, 30) == "6:u1=wall@500");

    Trial wide = shooting(", area: circle radius=2", "walls: {w: segment from=(4.5 -9) to=(4.5 9)}");
    CHECK(outcomes(wide.enemy(6.75, 0), 30) == "6:u1=wall");

    Trial screened = shooting("");
    screened.enemy(10, 0, "hero").cast(1, 1);
    CHECK(outcomes(screened, 30) == "10:u1=intercepted@125");

    Trial spent = shooting(", max_hits: 1");
    spent.enemy(4.75, 0).enemy(9.75, 0);
    CHECK(outcomes(spent, 30) == "6:u1=hit 6:u2=not_selected/max_hits@500");
}

TEST_CASE("a shot that runs out tells those who stood between its end and its aim") {
    const auto aimed_at = [](double x, const std::string& keys) {
        Trial t{{at_point("start_carrier: dart")},
                "carriers: {dart: {motion: straight, speed: 30, on_hit: {damage: 1}, " + keys + "}}"};
        t.enemy(7, 0).enemy(12, 0).enemy(15, 0).enemy(6, 1.5).cast(0, 0, x, 0);
        return outcomes(t, 30);
    };
    CHECK(aimed_at(12, "range: 6") == "7:u4=missed@100 7:u1=missed/range@50 7:u2=missed/range@550");
    CHECK(aimed_at(1, "lifetime: 6 ticks") == "7:u4=missed@100 7:u1=missed/lifetime@50");
    CHECK(aimed_at(6, "range: 20, stop_at_point: true") == "7:u4=missed@100 7:u1=missed@50");
}

TEST_CASE("a homing shot misses only when it ends short, or is dodged") {
    const auto homing = [](const std::string& keys, bool blinks) {
        Trial t{{at_unit("start_carrier: seeker"), at_point("teleport: point")},
                "carriers: {seeker: {motion: homing, speed: 30, on_hit: {damage: 1}, " + keys + "}}"};
        t.enemy(8, 0, "hero").enemy(4, 0).cast(0, 0, 1);
        if (blinks) {
            t.at(3).cast(1, 1, 8, 6);
        }
        return outcomes(t, 30);
    };
    CHECK(homing("range: 20", false) == "9:u1=hit");
    CHECK(homing("range: 4", false) == "5:u1=missed/range@350");
    CHECK_CONTAINS(homing("dodgeable: true", true), ":u1=dodged");
}

TEST_CASE("an aura's hold on an ally is one friendly entry") {
    Trial t{
        {unaimed("start_carrier: banner")},
        "carriers: {banner: {motion: still, lifetime: 10 ticks, area: circle radius=3, affects: ally, holds: "
        "brave}}\nstatuses: {brave: {}}"};
    t.ally(2, 0).cast(0, 0);
    const std::vector<HitTest> tests = watch(t, 20);
    REQUIRE(tests.size() == 1);
    CHECK((tests[0].outcome == HitOutcome::held && tests[0].relation == Relation::ally));
    CHECK((tests[0].first_tick == Tick{1} && tests[0].last_tick == Tick{10}));
}

TEST_CASE("damage is broken down step by step") {
    Hooks hooks;
    hooks.damage_formulas["less"] = [](const World&, const HookCall& call) { return call.amount - 7_amt; };
    Trial t{{unaimed("add_status: stance, shield: {amount: 20, status: ward}"),
             at_unit("effects: [{damage: {amount: 100, type: blade}}, {damage: {amount: 2000, leaves: 1}}]")},
            "statuses: {stance: {duration: 1s, outgoing: {multiply: 2}, incoming: {add: -10}}, ward: "
            "{duration: 1s}}\n"
            "damage_types: {blade: {armour: target.armour, resistance: 25%, formula_hook: less}}",
            {.hooks = hooks}};
    t.enemy(2, 0, "hero").cast(0, 0).cast(1, 0).at(2).cast(0, 1, 1);
    const std::vector<HitTest> tests = watch(t, 2);
    REQUIRE((tests.size() == 1 && tests[0].damage.size() == 2));
    const auto steps = [&tests](std::size_t nth) {
        const DamageSteps& of = tests[0].damage[nth];
        return std::vector{
            real(of.base),         real(of.after_attacker), real(of.after_armour),  real(of.after_resistance),
            real(of.after_victim), real(of.after_hook),     real(of.after_shields), real(of.taken)};
    };
    // The larger is worked out first, and lands last because it must leave some health.
    CHECK(steps(0) == std::vector<double>{2000, 4000, 4000, 4000, 3990, 3990, 3990, 961});
    CHECK(steps(1) == std::vector<double>{100, 200, 100, 75, 65, 58, 38, 38});
}

TEST_CASE("a sweep's outline is the ground that it covered") {
    const auto ground = [](const std::string& keys) {
        Trial t{{at_point("start_carrier: c")}, "carriers: {c: {on_hit: {damage: 1}, " + keys + "}}"};
        watch(t.enemy(6, 0).cast(0, 0, 9, 0), 2);
        REQUIRE(t.world().area_tests().size() == 1);
        return outline(t.world().area_tests()[0]);
    };
    const auto shot = ground("motion: straight, speed: 240, range: 20, area: circle radius=1, max_hits: 1");
    CHECK((covers(shot, 2, 0.9) && covers(shot, 5.4, 0) && !covers(shot, 2, 1.1) && !covers(shot, 5.6, 0)));

    const auto wave = ground("motion: straight, speed: 240, range: 20, area: rect length=0.5 width=4");
    CHECK(
        (covers(wave, 4, 1.9) && covers(wave, 8.4, 0.1) && !covers(wave, 4, 2.1) && !covers(wave, 8.6, 0.1)));

    // A quarter turn in the tick, about (9 0).
    const auto beam = ground("motion: still, lifetime: 1s, spin: 2700, area: rect length=5 width=0.2");
    CHECK((covers(beam, 12.4, 3.5) && covers(beam, 10, 4.5) && !covers(beam, 12.7, 3.7) &&
           !covers(beam, 8, 3)));
}

} // namespace lockhit::test
