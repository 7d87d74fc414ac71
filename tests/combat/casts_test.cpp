#include "combat/trial.hpp"

namespace lockhit::test {
namespace {

const char* const cast_statuses = R"(statuses:
  stun: {duration: 3 ticks, tags: stunned}
  hush: {duration: 3 ticks, tags: silenced}
  root: {duration: 3 ticks, tags: rooted}
  rage: {duration: 3 ticks, tags: enraged})";

Command raw_command(std::uint32_t number, const std::vector<std::uint8_t>& bytes) {
    return *Command::order(Seat{0}, number, bytes);
}

} // namespace

TEST_CASE("an order for a dead, stale or someone else's unit is dropped with its cause") {
    Trial t{{at_unit("damage: 1000")}};
    t.enemy(2, 0, "revenant").enemy(3, 0).cast(0, 0, 1).cast(0, 0, 2);
    t.at(2).move(1, 9, 9).at(4).move(2, 9, 9).at(5).move(77, 9, 9);
    t.at(8).send(to_command(Seat{0}, 100, Order::move(t.id(1), xy(9, 9))));
    t.at(9).send(to_command(Seat{0}, 101, Order::move({0, 1}, xy(9, 9)))).run_to(12);
    CHECK(t.refusals() == "2:dead_unit 4:stale_unit 5:stale_unit 8:not_yours 9:stale_unit");
    const Event dropped = t.events(Kind::command_dropped).at(3);
    CHECK(dropped.source == t.id(1));
    CHECK(dropped.key.seat == Seat{0});
    CHECK(dropped.key.number == 100);
    CHECK(t.place(0) == "(0 0)");
    CHECK(t.place(1) == "(2 0)");
}

TEST_CASE("no seat can order a unit that has none") {
    Trial t{{unaimed("heal: 1")}};
    t.add({t.world().rules().find_unit_type("dummy")});
    CHECK(t.send(to_command(no_seat, 0, Order::move(t.id(1), xy(1, 0)))).run_to(1).refusals() ==
          "1:not_yours");
}

TEST_CASE("bytes that are no order are dropped as malformed") {
    // Empty; no such form; cut short; a byte over; a padded varint; a point outside the world; the game's
    // own.
    for (const auto& bytes : std::vector<std::vector<std::uint8_t>>{{},
                                                                    {5, 0, 0},
                                                                    {1, 0, 0, 1},
                                                                    {0, 0, 0, 0},
                                                                    {0, 128, 0, 0},
                                                                    {1, 0, 0, 0, 0, 0, 127, 0, 0, 0, 0},
                                                                    {1, 0, 0, 0, 0, 0, 128, 0, 0, 0, 0},
                                                                    {128}}) {
        Trial t{{unaimed("heal: 1")}};
        CHECK(t.send(raw_command(0, bytes)).run_to(1).refusals() == "1:malformed");
    }
}

TEST_CASE("an order's bytes are those of docs/orders.md") {
    const UnitId unit{300, 2};
    CHECK(to_command(Seat{0}, 7, Order::stop(unit)) == raw_command(7, {0, 172, 2, 2}));
    CHECK(to_command(Seat{0}, 7, Order::move({1, 0}, xy(1, -1))) ==
          raw_command(7, {1, 1, 0, 0, 0, 1, 0, 0, 0, 255, 255}));
    CHECK(to_command(Seat{0}, 7, Order::cast({1, 0}, 3)) == raw_command(7, {2, 1, 0, 3}));
    CHECK(to_command(Seat{0}, 7, Order::cast({1, 0}, 3, xy(0, 2))) ==
          raw_command(7, {3, 1, 0, 3, 0, 0, 0, 0, 0, 0, 2, 0}));
    CHECK(to_command(Seat{0}, 7, Order::cast({1, 0}, 3, unit)) == raw_command(7, {4, 1, 0, 3, 172, 2, 2}));
}

TEST_CASE("a cast is refused with its cause, which check gives beforehand") {
    Trial t{{"{aim: unit, range: 5, min_range: 2, actions: {damage: 1}}", unaimed("heal: 1", "passive: true"),
             unaimed("heal: 1", "cost: 100.01"), unaimed("heal: 1", "requires: enraged"),
             unaimed("heal: 1", "cooldown: 9s"), unaimed("heal: 1", "wind_up: 9s")},
            cast_statuses};
    t.enemy(5.5, 0).enemy(5.51, 0).enemy(1.9, 0).ally(3, 0);
    const auto answer = [&](std::uint8_t slot, int target) {
        const Refusal foreseen = t.world().check(Order::cast(t.id(0), slot, t.id(target)));
        const std::size_t before = t.events(Kind::command_dropped).size();
        const auto dropped =
            t.cast(0, slot, target).run_to(count(t.world().tick()) + 1).events(Kind::command_dropped);
        CHECK(foreseen == (dropped.size() == before ? Refusal::none : dropped.back().refusal()));
        return std::string{to_string(foreseen)};
    };
    CHECK(answer(0, 1) == "none");
    CHECK(answer(0, 2) == "out_of_range");
    CHECK(answer(0, 3) == "out_of_range");
    CHECK(answer(0, 4) == "bad_target");
    CHECK(answer(0, 0) == "bad_target");
    CHECK(answer(0, 9) == "bad_target");
    CHECK(answer(1, 1) == "no_such_skill");
    CHECK(answer(6, 1) == "no_such_skill");
    CHECK(answer(2, 1) == "cannot_pay");
    CHECK(answer(3, 1) == "blocked");
    CHECK(answer(4, 1) == "none");
    CHECK(answer(4, 1) == "cooling_down");
    CHECK(answer(5, 1) == "none");
    CHECK(answer(0, 1) == "busy");
}

TEST_CASE("a point is clamped into range from either side, and a direction is only shortened") {
    const auto lands = [](const std::string& keys, double x, double y) {
        Trial t{{"{range: 10, actions: {teleport: point}, " + keys + '}'}};
        return t.cast(0, 0, x, y).run_to(2).place(0);
    };
    CHECK(lands("aim: point, out_of_range: clamp", 30, 40) == "(6 8)");
    CHECK(lands("aim: point, out_of_range: clamp, min_range: 5", 0, -1) == "(0 -5)");
    CHECK(lands("aim: point, out_of_range: clamp, min_range: 5", 0, 0) == "(5 0)");
    CHECK(lands("aim: point", 6, 8) == "(6 8)");
    CHECK(lands("aim: point", 6, 8.01) == "(0 0)");
    CHECK(lands("aim: direction", 30, 40) == "(6 8)");
    CHECK(lands("aim: direction", 3, 4) == "(3 4)");
}

TEST_CASE("aiming turns the caster, and aiming at its own position keeps its facing") {
    Trial t{{at_point("anchor: caster, area: rect length=5 width=1, damage: 1")}};
    t.enemy(4, 0).enemy(0, 4).cast(0, 0, 0, 9).at(2).cast(0, 0, 0, 0).at(3).cast(0, 0, 1).run_to(3);
    CHECK(t.hits() == "1:u2 2:u2 3:u1");
}

TEST_CASE("cost and cooldown count from the release, where range is not checked again") {
    // Released in tick 5, it is ready in tick 15.
    Trial t{{"{aim: unit, range: 2, wind_up: 4 ticks, cost: 30, cooldown: 10 ticks, actions: {damage: 1}}"}};
    t.enemy(2, 0).enemy(0, 2).cast(0, 0, 1).move(1, 20, 0);
    CHECK(t.run_to(4).stat(0, "resource") == 100);
    CHECK(t.run_to(5).stat(0, "resource") == 70);
    CHECK(t.world().skill(t.id(0), 0)->recharged_at == Tick{15});
    t.at(14).cast(0, 0, 2).at(15).cast(0, 0, 2).run_to(20);
    CHECK(t.refusals() == "14:cooling_down");
    CHECK(t.damage() == "5:u1=1 19:u2=1");
}

TEST_CASE("two casts in one tick cannot spend the same resource or charge") {
    Trial t{{unaimed("heal: 1", "cost: 60"), unaimed("heal: 1", "cooldown: 1s")}};
    CHECK(t.cast(0, 0).cast(0, 0).cast(0, 1).cast(0, 1).run_to(1).refusals() ==
          "1:cannot_pay 1:cooling_down");
}

TEST_CASE("charges come back one in each cooldown") {
    // The first is back in tick 11 and the second in 21.
    Trial t{{unaimed("heal: 1", "charges: 2, cooldown: 10 ticks")}};
    for (const std::uint32_t tick : {1U, 2U, 10U, 11U, 20U, 21U, 90U, 91U, 92U}) {
        t.at(tick).cast(0, 0);
    }
    CHECK(t.run_to(92).refusals() == "10:cooling_down 20:cooling_down 92:cooling_down");
    CHECK(t.run_to(105).world().skill(t.id(0), 0)->charges == 1);
}

TEST_CASE("a wind-up is interrupted by what its skill lists, and then costs nothing") {
    const auto survives = [](const std::string& by, const std::function<void(Trial&)>& disturb) {
        Trial t{
            {at_unit("damage: 7", "wind_up: 5 ticks, cost: 10, cooldown: 9s, interrupted_by: [" + by + ']'),
             at_unit("damage: 1"), at_unit("push: 1"), at_unit("add_status: stun"), at_unit("damage: 1000"),
             at_unit("add_status: root")},
            cast_statuses};
        disturb(t.enemy(2, 0, "hero").enemy(3, 0).cast(0, 0, 2).at(2));
        const bool landed = t.run_to(9).damage().ends_with("6:u2=7");
        CHECK(t.events(Kind::cast_interrupted).size() == (landed ? 0U : 1U));
        if (t.world().unit(t.id(0))) {
            CHECK(t.stat(0, "resource") == (landed ? 90 : 100));
            CHECK(t.world().skill(t.id(0), 0)->charges == (landed ? 0U : 1U));
        }
        return landed;
    };
    for (const std::string by : {"move", "cast", "damage", "displacement"}) {
        CAPTURE(by);
        CHECK(survives(by, [](Trial& t) { t.move(0, 9, 9); }) == (by != "move"));
        CHECK(survives(by, [](Trial& t) { t.cast(0, 1, 1); }) == (by != "cast"));
        CHECK(survives(by, [](Trial& t) { t.cast(1, 1, 0); }) == (by != "damage"));
        CHECK(survives(by, [](Trial& t) { t.cast(1, 2, 0); }) == (by != "displacement"));
        CHECK(survives(by, [](Trial& t) { t.cast(1, 5, 0); }));
        CHECK_FALSE(survives(by, [](Trial& t) { t.stop(0); }));
        CHECK_FALSE(survives(by, [](Trial& t) { t.cast(1, 3, 0); }));
        CHECK_FALSE(survives(by, [](Trial& t) { t.cast(1, 4, 0); }));
        CHECK_FALSE(survives(by, [](Trial& t) { t.cast(1, 4, 2); }));
    }
}

TEST_CASE("losing a required tag interrupts a cast") {
    Trial t{{unaimed("heal: 1", "wind_up: 5 ticks, requires: enraged"), unaimed("add_status: rage")},
            cast_statuses};
    t.cast(0, 1).at(2).cast(0, 0).run_to(9);
    CHECK(t.log(Kind::cast_interrupted) == "4:u0");
    CHECK(t.log(Kind::heal).empty());
}

TEST_CASE("a channel keeps its caster busy, and an interruption drops what has yet to run") {
    const std::string channel = at_unit("repeat: 4, interval: 2 ticks, damage: 1", "channel: 6 ticks");
    Trial whole{{channel}};
    whole.enemy(2, 0).cast(0, 0, 1).at(6).cast(0, 0, 1).run_to(7);
    CHECK(whole.refusals() == "6:busy");
    CHECK(whole.damage() == "1:u1=1 3:u1=1 5:u1=1 7:u1=1");
    CHECK_FALSE(whole.view(0).casting);
    Trial cut{{channel}};
    CHECK(cut.enemy(2, 0).cast(0, 0, 1).at(5).stop(0).run_to(9).damage() == "1:u1=1 3:u1=1");
}

TEST_CASE("a unit stands while it winds up, and then walks on") {
    Trial t{{unaimed("heal: 1", "wind_up: 3 ticks")}};
    // It walks in ticks 1 and 2. The release in tick 6 comes after that tick's walking.
    CHECK(t.move(0, 20, 0).at(3).cast(0, 0).run_to(6).place(0) == "(2 0)");
    CHECK(t.run_to(8).place(0) == "(4 0)");
    CHECK(t.stop(0).run_to(12).place(0) == "(4 0)");
}

TEST_CASE("a stun stops walking and casting, a root only walking, and a silence only casting") {
    for (const std::string status : {"stun", "root", "hush"}) {
        Trial t{{at_unit("add_status: " + status), unaimed("heal: 1"), unaimed("heal: 2", "blocked_by: []")},
                cast_statuses};
        t.enemy(2, 0, "hero").cast(0, 0, 1).at(2).move(1, 20, 0).cast(1, 1).cast(1, 2).run_to(4);
        CHECK(t.place(1) == (status == "hush" ? "(5 0)" : "(2 0)"));
        CHECK(t.log(Kind::heal) == (status == "root" ? "2:u1=1 2:u1=2" : "2:u1=2"));
        CHECK(t.run_to(5).place(1) == (status == "hush" ? "(6 0)" : "(3 0)"));
    }
}

TEST_CASE("an autocast takes the nearest in range, on ticks that its interval divides") {
    // Ready again in tick 4 + 5, it waits for tick 12.
    Trial t{{"{aim: unit, range: 5, autocast: true, autocast_interval: 4 ticks, cooldown: 5 ticks, actions: "
             "{damage: 500}}"}};
    t.enemy(4, 0).enemy(0, 3).ally(1, 0).enemy(6, 0).run_to(50);
    CHECK(t.damage() == "4:u2=500 12:u2=500 20:u1=500 28:u1=500");
}

TEST_CASE("an autocast of any range takes the nearest centre, and not a large body that reaches nearer") {
    for (int far = 7; far < 400; far += 6) {
        Trial t{{"{aim: unit, range: 999, autocast: true, cooldown: 9s, actions: {damage: 5}}"}};
        t.enemy(far + 1, 0, "giant").enemy(0, far, "speck").run_to(1);
        CHECK(t.damage() == "1:u2=5");
    }
}

TEST_CASE("an autocast with no range needs nobody, and any order interrupts one") {
    Trial t{{unaimed("heal: 1", "autocast: true, wind_up: 3 ticks, cooldown: 9s, interrupted_by: []"),
             unaimed("heal: 2")}};
    // The order in tick 2 takes no time, so the autocast begins again in that tick.
    t.at(2).cast(0, 1).run_to(9);
    CHECK(t.log(Kind::cast_interrupted) == "2:u0");
    CHECK(t.log(Kind::heal) == "2:u0=2 5:u0=1");
}

TEST_CASE("a passive runs in the tick after each spawn, and a respawn is whole and at the start") {
    Trial t{{unaimed("emit: s", "passive: true"), unaimed("anchor: caster, damage: 1000", "cost: 40")},
            "",
            {.type = "revenant"}};
    t.move(0, 9, 0).at(3).cast(0, 1);
    CHECK_FALSE(t.run_to(7).view(0).alive);
    CHECK(t.run_to(8).view(0).alive);
    CHECK(t.run_to(12).log(Kind::signal) == "1:s=0 9:s=0");
    CHECK(t.place(0) == "(0 0)");
    CHECK(t.health(0) == 1000);
    CHECK(t.stat(0, "resource") == 100);
}

TEST_CASE("a skill's level picks from lists, keeps the last past their end, and at 0 makes it unusable") {
    for (const int level : {0, 1, 2, 5}) {
        Trial t{{unaimed("anchor: caster, damage: (100|200) + level + caster.power"),
                 unaimed("emit: s", "passive: true")}};
        REQUIRE(t.world().set_skill_level(t.id(0), 0, level));
        REQUIRE(t.world().set_skill_level(t.id(0), 1, level));
        t.cast(0, 0).run_to(2);
        CHECK(1000 - t.health(0) == (level == 0 ? 0 : (level == 1 ? 100 : 200) + level + 10));
        CHECK(t.refusals() == (level == 0 ? "1:no_such_skill" : ""));
        CHECK(t.log(Kind::signal) == (level == 0 ? "" : "1:s=0"));
        CHECK_FALSE(t.world().set_skill_level(t.id(0), 2, 1));
        CHECK_FALSE(t.world().set_skill_level(t.id(0), 0, 256));
    }
}

TEST_CASE("a unit patrols, regenerates by the second, and waits for its skills to be ready") {
    Trial t{{unaimed("anchor: caster, damage: 100", "cost: 50")},
            "units: {troll: {health: 500, radius: 1, resource: 50, speed: 30, health_regen: 30, "
            "resource_regen: 15, skills: a}}"};
    t.add({.type = t.world().rules().find_unit_type("troll"),
           .seat = Seat{0},
           .patrol = xy(3, 0),
           .ready_in_ticks = 4,
           .game_id = 99});
    CHECK(t.at(3).cast(1, 0).run_to(3).place(1) == "(3 0)");
    CHECK(t.at(4).cast(1, 0).run_to(5).place(1) == "(1 0)");
    CHECK(t.refusals() == "3:cooling_down");
    // Ticks 4 to 13 each give 1 health and 0.5 resource.
    CHECK(t.run_to(13).health(1) == 410);
    CHECK(t.stat(1, "resource") == 5);
    CHECK(t.run_to(120).health(1) == 500);
    CHECK(t.view(1).game_id == 99);
}

TEST_CASE("a passive runs once when its skill is learned, however often its level is set") {
    Trial t{{unaimed("emit: {signal: s, amount: level}", "passive: true")}};
    const auto set_levels = [&t](std::initializer_list<int> levels) {
        for (const int level : levels) {
            REQUIRE(t.world().set_skill_level(t.id(0), 0, level));
        }
    };
    set_levels({0, 1, 3});
    t.at(5);
    set_levels({4});
    t.at(9);
    set_levels({0, 2});
    CHECK(t.run_to(12).log(Kind::signal) == "1:s=3 9:s=2");
}

TEST_CASE("a wind-up at a unit follows it, and one in a direction does not") {
    for (const std::string aim : {"unit", "direction"}) {
        Trial t{{"{range: 9, wind_up: 5 ticks, actions: {anchor: caster, area: rect length=9 width=1, "
                 "damage: 1}, aim: " +
                 aim + '}'}};
        t.enemy(4, 0).enemy(6, 0).cast(0, 0, 1).move(1, 4, 4).run_to(6);
        CHECK(t.hits() == (aim == "unit" ? "6:u1" : "6:u2"));
    }
}

TEST_CASE("times and speeds follow ticks_per_second") {
    // At 10 a second, 500ms is 5 ticks, and a speed of 30 is 3 a tick.
    Trial t{{unaimed("delay: 500ms, heal: 1")}, "ticks_per_second: 10"};
    CHECK(t.cast(0, 0).move(0, 90, 0).run_to(6).log(Kind::heal) == "6:u0=1");
    CHECK(t.place(0) == "(18 0)");
}

TEST_CASE("a move order holds an autocast's wind-up back until the unit arrives") {
    Trial t{{"{aim: unit, range: 50, autocast: true, wind_up: 2 ticks, cooldown: 9s, actions: {damage: 1}}"}};
    // It arrives in tick 5, begins in that tick's casts, and releases two later.
    CHECK(t.enemy(9, 9).move(0, 5, 0).run_to(9).damage() == "7:u1=1");
}

TEST_CASE("a preview shows the burst where a shot would stop") {
    Trial t{{"{aim: direction, actions: {start_carrier: c}}"},
            "carriers: {c: {motion: straight, speed: 30, range: 20, max_hits: 1, on_end: {area: circle "
            "radius=3, damage: 1}}}"};
    t.enemy(6, 0).enemy(6, 2).enemy(20, 1);
    CHECK(t.world().preview(Order::cast(t.id(0), 0, xy(1, 0))).hit == std::vector{t.id(1), t.id(2)});
}

} // namespace lockhit::test
