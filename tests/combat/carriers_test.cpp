#include "combat/trial.hpp"

#include "lockhit/state/snapshot.hpp"

#include "lockhit/math/rng.hpp"

#include <cmath>

// A carrier started in tick A has flown n ticks when tick A + n ends.
namespace lockhit::test {
namespace {

/// Slot 0 starts the carrier `c` towards a point, and slot 1 at a unit. Slot 2 kills, and slot 3 teleports.
Trial with_carrier(const std::string& keys) {
    return Trial{{at_point("start_carrier: c"), at_unit("start_carrier: c"), at_unit("damage: 1000"),
                  at_point("teleport: point")},
                 "carriers: {c: {" + keys + "}}"};
}

Trial with_shot(const std::string& keys) {
    return with_carrier("motion: straight, on_hit: {damage: 10}, " + keys);
}

Trial with_zone(const std::string& keys) {
    return with_carrier("motion: still, area: circle radius=2, " + keys);
}

} // namespace

TEST_CASE("a shot moving 10 a tick hits a body of radius 1 halfway") {
    Trial t = with_shot("speed: 10/tick, range: 30");
    t.enemy(5, 0, "orb").enemy(15, 1, "orb").enemy(25, 1.01, "orb").cast(0, 0, 1, 0).run_to(6);
    CHECK(t.damage() == "2:u1=10 3:u2=10");
}

TEST_CASE("a body of radius 3 at (6 0) is met before one of radius 0.5 at (4 0)") {
    // Their edges are at 3 and 3.5.
    Trial shot = with_shot("speed: 10/tick, range: 10");
    CHECK(shot.enemy(4, 0).enemy(6, 0, "giant").cast(0, 0, 1, 0).run_to(3).hits() == "2:u2 2:u1");
    Trial stopped = with_shot("speed: 10/tick, range: 10, max_hits: 1");
    CHECK(stopped.enemy(4, 0).enemy(6, 0, "giant").cast(0, 0, 1, 0).run_to(3).hits() == "2:u2");
    CHECK(stopped.log(Kind::carrier_ended) == "2:(3 0)");
    for (const std::string area :
         {"rect length=9 width=1", "capsule length=9 radius=0.2", "circle radius=9"}) {
        Trial t{{at_point("anchor: caster, select: first, damage: 1, area: " + area)}};
        CHECK(t.enemy(4, 0).enemy(6, 0, "giant").cast(0, 0, 1, 0).run_to(1).hits() == "1:u2");
    }
}

TEST_CASE("range 10 at speed 4 hits a body at (9 0), and nothing past its range") {
    // The third tick of flight covers 8 to 10.
    Trial t = with_shot("speed: 4/tick, range: 10");
    t.enemy(9, 0).enemy(10.5, 0).enemy(10.6, 0).cast(0, 0, 1, 0).run_to(6);
    CHECK(t.hits() == "4:u1 4:u2");
    CHECK(t.log(Kind::carrier_ended) == "4:(10 0)");
}

TEST_CASE("a piercing shot hits a body once, however long it is inside") {
    Trial t = with_shot("speed: 0.5/tick, range: 12");
    CHECK(t.enemy(5.2, 0, "giant").cast(0, 0, 1, 0).run_to(30).hits() == "6:u1");
}

TEST_CASE("a shot that starts inside a body hits it") {
    Trial t = with_shot("speed: 10/tick, range: 10");
    CHECK(t.enemy(-0.4, 0).cast(0, 0, 1, 0).run_to(3).hits() == "2:u1");
}

TEST_CASE("a shot that meets two bodies at once takes the lower id") {
    for (const double side : {0.3, -0.3}) {
        Trial t = with_shot("speed: 10/tick, range: 10, max_hits: 1");
        CHECK(t.enemy(5, side).enemy(5, -side).cast(0, 0, 1, 0).run_to(3).hits() == "2:u1");
    }
}

TEST_CASE("a shot is swept against where bodies are at each moment") {
    // In tick 2 the shot is at x = 10t. u1 crosses y = 0 at t = 0.5, just as the shot passes. u2 is on the
    // line at t = 0 and 0.9 off it when the shot comes. u3 reaches the line at t = 1, long after the shot.
    Trial t = with_shot("speed: 10/tick, range: 10, area: circle radius=0.05");
    t.enemy(5, -0.5, "speck").enemy(9, 0, "speck").enemy(1, -1, "speck").cast(0, 0, 1, 0);
    CHECK(t.at(2).move(1, 5, 9).move(2, 9, 9).move(3, 1, 9).run_to(3).hits() == "2:u1");
}

TEST_CASE("the last partial tick of a flight meets bodies where they are in that part") {
    // The shot passes x = 4 at t = 0.4, when u1 crosses its line. u2 crosses at 0.8, after it has ended.
    Trial t = with_shot("speed: 10/tick, range: 5, area: circle radius=0.05");
    t.enemy(4, -0.4, "speck").enemy(4, -0.8, "speck").cast(0, 0, 1, 0);
    CHECK(t.at(2).move(1, 4, 9).move(2, 4, 9).run_to(3).hits() == "2:u1");
}

TEST_CASE("a body thrown across a zone in one tick is hit, and one that teleports across is not") {
    Trial t{{at_point("start_carrier: c"), at_point("dash: 20"), at_point("teleport: point")},
            "carriers: {c: {motion: still, lifetime: 1s, area: circle radius=1, on_hit: {damage: 1}}}"};
    t.enemy(5, -10, "hero").enemy(5, -10, "hero").enemy(5, -10, "hero").cast(0, 0, 5, 0);
    t.at(3).cast(1, 1, 5, 10).cast(2, 2, 5, 10).cast(3, 2, 5, 0).run_to(6);
    CHECK(t.place(1) == t.place(2));
    CHECK(t.damage() == "4:u1=1 4:u3=1");
}

TEST_CASE("an attached carrier is not swept along its holder's teleport") {
    Trial t = with_carrier("motion: attached, area: circle radius=1, on_hit: {damage: 1}");
    t.enemy(10, 0).enemy(21, 0).cast(0, 1, 0).at(3).cast(0, 3, 20, 0).run_to(6);
    CHECK(t.hits() == "4:u2");
}

TEST_CASE("a respawn is not swept") {
    // u1 dies at (5 10) and is back at (5 -10) as tick 30 ends, with the zone between.
    Trial t = with_zone("lifetime: 1s, on_hit: {damage: 1}");
    t.enemy(5, -10, "revenant").move(1, 5, 10).at(25).cast(0, 2, 1).cast(0, 0, 5, 0).run_to(40);
    CHECK(t.log(Kind::spawn).ends_with("30:u1"));
    CHECK(t.place(1) == "(5 -10)");
    CHECK(t.damage() == "25:u1=1000");
}

TEST_CASE("a thin ring or beam skips nobody, and meets each point in the tick that it passes") {
    Rng rng{2024};
    const auto within = [&](int least, int most) { return static_cast<int>(rng.between(least, most)); };
    for (int round = 0; round < 24; ++round) {
        const bool is_ring = round % 2 == 0;
        const int ticks = within(1, 12);
        const int reach = within(5, 400);
        // A beam turns up to 350 degrees in all, either way.
        const int spin = within(10, 350 / ticks) * (round % 4 == 1 ? 1 : -1);
        const std::string size = std::to_string(reach);
        std::string keys =
            "motion: still, on_hit: {damage: 1}, lifetime: " + std::to_string(ticks) + " ticks, ";
        keys += is_ring ? "area: ring inner=0 radius=0, end_area: ring inner=" : "area: rect width=0 length=";
        keys += size;
        keys += is_ring ? " radius=" + size : ", spin: " + std::to_string(spin * 30);
        CAPTURE(keys);
        Trial t = with_carrier(keys);
        std::vector<int> due;
        for (int unit = 1; unit <= 20; ++unit) {
            due.push_back(within(0, ticks - 1));
            const double moment = due.back() + within(10, 90) / 100.0;
            const double distance = is_ring ? reach * moment / ticks : reach * within(20, 99) / 100.0;
            const double radians = (is_ring ? within(0, 359) : spin * moment) * std::acos(-1.0) / 180;
            t.enemy(distance * std::cos(radians), distance * std::sin(radians), "speck");
        }
        std::string expected;
        for (int tick = 0; tick < ticks; ++tick) {
            for (std::size_t i = 0; i < due.size(); ++i) {
                if (due[i] == tick) {
                    expected += ' ' + std::to_string(tick + 2) + ":u" + std::to_string(i + 1) + "=1";
                }
            }
        }
        CHECK(' ' + t.cast(0, 0, 0, 0).run_to(15).damage() == expected);
    }
}

TEST_CASE("a carrier that tests centres misses a body that it only brushes") {
    Trial t = with_shot("speed: 10/tick, range: 10, area: circle radius=1, test: centres");
    CHECK(t.enemy(5, 1.2).enemy(5, -0.9).cast(0, 0, 1, 0).run_to(3).hits() == "2:u2");
}

TEST_CASE("a straight carrier ends at its point, its range or its lifetime, whichever is first") {
    const auto end_of = [](const std::string& keys) {
        return with_shot("speed: 2/tick, " + keys).cast(0, 0, 0, 5).run_to(9).log(Kind::carrier_ended);
    };
    CHECK(end_of("range: 9, stop_at_point: true") == "4:(0 5)");
    CHECK(end_of("range: 3, stop_at_point: true") == "3:(0 3)");
    CHECK(end_of("range: 9, lifetime: 4 ticks") == "5:(0 8)");
    CHECK(end_of("range: caster.power - 1") == "6:(0 9)");
}

TEST_CASE("a shot hits nothing while it arms") {
    Trial t = with_shot("speed: 2/tick, range: 10, arming_delay: 2 ticks");
    CHECK(t.enemy(3, 0).enemy(5, 0).cast(0, 0, 1, 0).run_to(9).hits() == "4:u2");
}

TEST_CASE("a carrier's memory is once, once an entry, or once an interval") {
    // u1 is inside until its edge passes y = 2 in tick 5, and is back in during tick 9.
    const auto hits_with = [](const std::string& keys) {
        Trial t = with_zone("lifetime: 11 ticks, on_hit: {damage: 1}, " + keys);
        return t.enemy(5, 0).cast(0, 0, 5, 0).at(3).move(1, 5, 4).at(8).move(1, 5, 0).run_to(20).hits();
    };
    CHECK(hits_with("once_per: carrier") == "2:u1");
    CHECK(hits_with("once_per: entry") == "2:u1 9:u1");
    CHECK(hits_with("rehit_after: 2 ticks") == "2:u1 4:u1 9:u1 11:u1");
    CHECK(hits_with("rehit_after: 2 ticks, max_hits: 3") == "2:u1 4:u1 9:u1");
}

TEST_CASE("the shots of one cast each hit, unless they are once a cast") {
    for (const std::string per : {"carrier", "cast"}) {
        Trial t{{at_point("repeat: 3, start_carrier: c")},
                "carriers: {c: {motion: straight, speed: 9/tick, range: 9, on_hit: {damage: 1}, once_per: " +
                    per + "}}"};
        t.enemy(5, 0).cast(0, 0, 1, 0).at(2).cast(0, 0, 1, 0).run_to(5);
        CHECK(t.health(1) == (per == "cast" ? 998 : 994));
    }
}

TEST_CASE("entering and leaving come in pairs, and all inside leave at the end") {
    // u2's edge starts 2.5 from the zone, so it is in during its third step and out during its eighth.
    Trial t = with_zone("lifetime: 12 ticks, on_enter: {damage: 1}, on_leave: {damage: 2}");
    t.enemy(5, 0).enemy(5, -5).cast(0, 0, 5, 0).move(2, 5, 20).run_to(20);
    CHECK(t.damage() == "2:u1=1 3:u2=1 8:u2=2 13:u1=2");
}

TEST_CASE("a carrier's period with an area of its own runs once, from the carrier") {
    Trial t = with_carrier("motion: straight, speed: 1/tick, range: 6, period: 3 ticks, "
                           "on_period: {area: circle radius=1, damage: 5}");
    CHECK(t.enemy(3, 1).enemy(6, -1).cast(0, 0, 1, 0).run_to(9).damage() == "4:u1=5 7:u2=5");
}

TEST_CASE("travelled and hit_count are as at the moment of each contact") {
    Trial t = with_carrier(
        "motion: straight, speed: 10/tick, range: 20, max_hits: 3, "
        "on_hit: {damage: 100 * hit_count + travelled}, on_end: {emit: {signal: s, amount: travelled}}");
    t.enemy(7, 0).enemy(3, 0).enemy(12, 0).enemy(14, 0).cast(0, 0, 1, 0).run_to(5);
    CHECK(t.damage() == "2:u1=206.5 2:u2=102.5 3:u3=311.5");
    CHECK(t.log(Kind::signal) == "3:s=11.5");
}

TEST_CASE("a homing carrier that loses its target is cut off, or flies on to where that was") {
    // The target dies as tick 3 ends, with the carrier at 2.
    for (const std::string rule : {"end", "continue"}) {
        Trial t = with_carrier("motion: homing, speed: 1/tick, on_end: {emit: burst}, lost_target: " + rule);
        t.enemy(8, 0).cast(0, 1, 1).at(3).cast(0, 2, 1).run_to(12);
        CHECK(t.log(Kind::signal) == (rule == "end" ? "" : "9:burst=0"));
        CHECK(t.log(Kind::carrier_ended).ends_with(rule == "end" ? ":(2 0)" : ":(8 0)"));
    }
}

TEST_CASE("a carrier that has lost its target does not find it again when it respawns") {
    // u1 walks to (12 0), dies there in tick 13, and is back at (12 8) as tick 18 ends.
    for (const std::string motion : {"homing, speed: 1/tick", "attached, lifetime: 12 ticks"}) {
        Trial t = with_carrier("lost_target: continue, on_end: {emit: burst}, motion: " + motion);
        t.enemy(12, 8, "revenant").move(1, 12, 0).at(12).cast(0, 1, 1).at(13).cast(0, 2, 1);
        CHECK(t.run_to(40).log(Kind::carrier_ended) == "24:(12 0)");
    }
}

TEST_CASE("a shot outlives its caster and still credits it, unless it ends with it") {
    for (const std::string rule : {"end", "continue"}) {
        Trial t =
            with_carrier("motion: straight, speed: 1/tick, range: 9, on_hit: {damage: 100 * caster.power}, "
                         "dead_caster: " +
                         rule);
        t.enemy(8, 0, "hero").cast(0, 0, 1, 0).cast(1, 2, 0).run_to(12);
        CHECK(t.log(Kind::death) == (rule == "end" ? "1:u0 by u1" : "1:u0 by u1 9:u1 by u0"));
    }
}

TEST_CASE("an orbit starts along its heading, faces outwards and follows its holder") {
    Trial t = with_carrier(
        "motion: orbit, orbit_radius: 3, spin: 900, area: circle radius=0.1, on_hit: {damage: 1}");
    // 30 degrees a tick from +x, so at +y in tick 4. By then the holder has walked to (-2 0).
    t.cast(0, 1, 0).at(2).move(0, -2, 0).run_to(4);
    const CarrierView blade = t.world().carriers().at(0);
    const Vec2 ahead = blade.pose.to_world(xy(1, 0));
    CHECK(std::hypot(real(ahead.x) + 2, real(ahead.y) - 4) < 0.001);
    CHECK(blade.caster == t.id(0));
    CHECK(blade.id == t.events(Kind::carrier_started).at(0).carrier_id);
}

TEST_CASE("an area sends a shot to each unit that it picks, or lays a still carrier on each") {
    Trial t{{unaimed("area: circle radius=9, start_carrier: shot"),
             unaimed("area: circle radius=9, start_carrier: mine")},
            R"(carriers:
  shot: {motion: straight, speed: 1/tick, range: 9, on_hit: {damage: 1}}
  mine: {motion: still, lifetime: 1 ticks, on_end: {emit: s}})"};
    t.enemy(3, 0).enemy(0, -5).cast(0, 0).at(20).cast(0, 1).run_to(22);
    CHECK(t.damage() == "4:u1=1 6:u2=1");
    CHECK(t.log(Kind::carrier_started) == "1:(0 0) 1:(0 0) 20:(3 0) 20:(0 -5)");
}

TEST_CASE("the events of two like shots say which of them each is about, also after a restore") {
    Trial t{{unaimed("repeat: 2, step_turn: 90, start_carrier: c")},
            "carriers: {c: {motion: straight, speed: 1/tick, range: 9, max_hits: 1, on_hit: {damage: 1}}}"};
    t.enemy(6, 0).enemy(0, 3).cast(0, 0).run_to(1);
    const std::uint64_t east = t.world().carriers().at(0).id;
    const std::uint64_t north = t.world().carriers().at(1).id;
    CHECK((east != north && east != 0 && north != 0));

    // The one that flies north has 2.5 to go.
    World restored{t.run_to(4).world().rules()};
    REQUIRE(Snapshot{t.world()}.restore_into(restored));
    REQUIRE(restored.events().size() == 3);
    for (const Event& event : restored.events()) {
        CHECK(event.carrier_id == north);
    }
    CHECK(restored.carriers().at(0).id == east);

    t.at(9).cast(0, 0).run_to(9);
    for (const Kind kind : {Kind::hit, Kind::damage, Kind::carrier_ended}) {
        CHECK(t.events(kind).at(0).carrier_id == north);
        CHECK(t.events(kind).at(1).carrier_id == east);
    }
    CHECK(t.events(Kind::carrier_started).at(0).carrier_id == east);
    CHECK(t.events(Kind::cast_started).at(1).carrier_id == 0);
}

TEST_CASE("the cap on carriers is for each caster, and one that it cuts off does not run on_end") {
    Trial t = with_zone("max_per_caster: 1, lifetime: 5 ticks, on_end: {emit: s}");
    t.ally(1, 0, "hero").cast(0, 0, 5, 0).cast(1, 0, 6, 0).at(2).cast(0, 0, 7, 0).run_to(9);
    CHECK(t.log(Kind::carrier_ended) == "2:(5 0) 6:(6 0) 7:(7 0)");
    CHECK(t.log(Kind::signal) == "6:s=0 7:s=0");
}

TEST_CASE("a hit may stand on the carrier, and a carrier may skip the target that it came with") {
    // The shot meets u2 at 5.5, from where the splash reaches u3 and not u4.
    Trial t = with_carrier("motion: straight, speed: 9/tick, range: 9, skip_target: true, max_hits: 1, "
                           "on_hit: {anchor: carrier, area: circle radius=2, damage: 1}");
    t.enemy(2, 0).enemy(6, 0).enemy(5.5, 2.49).enemy(8.1, 0).cast(0, 1, 1).run_to(3);
    CHECK(t.damage() == "2:u2=1 2:u3=1");
}

} // namespace lockhit::test
