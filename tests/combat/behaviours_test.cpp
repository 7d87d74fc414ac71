#include "combat/trial.hpp"

namespace lockhit::test {
namespace {

// Units look round in every third tick.
const std::string others = R"(  minion: {health: 1000, radius: 0.5, speed: 30, tags: minion}
  champion: {health: 9000, radius: 0.5, speed: 30, tags: hero, skills: [jab, blink]}
  tower:
    health: 1000
    radius: 1
    notice: 8
    attacks: [{tags: hero, defends: hero}, minion, hero]
    skills: ray)";
const std::string their_skills =
    R"(  ray: {aim: unit, range: 8, tags: attack, cooldown: 10 ticks, actions: {damage: 10}}
  jab: {aim: unit, range: 30, actions: {damage: 1}})";

Trial lane(const char* first, const std::string& keys = {}, const std::string& more = {}) {
    return Trial{{}, fighter(keys, others, their_skills) + more, {.type = first}};
}

UnitId target_of(const Trial& t, int unit) {
    return t.view(unit).order.value_or(Order{}).target;
}

} // namespace

TEST_CASE("a tower prefers minions, switches to a hero who hits a hero, and keeps that target") {
    Trial t = lane("tower");
    t.enemy(3, 0, "champion")
        .enemy(7, 0, "minion")
        .ally(0, 5, "champion")
        .ally(0, -5, "minion")
        .enemy(2, 0, "champion");
    t.at(5).cast(1, 0, 4).at(15).cast(1, 0, 3).at(25).cast(5, 0, 3).at(35).cast(1, 1, 20, 0).run_to(45);
    CHECK(t.damage() == "3:u2=10 5:u4=1 13:u2=10 15:u3=1 23:u1=10 25:u3=1 33:u1=10 43:u2=10");
}

TEST_CASE("a tower does not answer for a hero that is beyond its notice, or against one out of its range") {
    Trial t = lane("tower");
    t.enemy(3, 0, "champion")
        .enemy(7, 0, "minion")
        .ally(0, 9, "champion")
        .ally(0, 5, "champion")
        .enemy(9, 0, "champion");
    t.at(5).cast(1, 0, 3).cast(5, 0, 4).run_to(20);
    CHECK(target_of(t, 0) == t.id(2));
}

TEST_CASE("a defender turns on the nearest of several who each hurt several of its allies") {
    Trial t = lane("tower");
    t.enemy(6, 0, "champion").enemy(7, 0, "minion").enemy(4, 0, "champion").enemy(2, 0, "champion");
    t.ally(0, 5, "champion").ally(0, -5, "champion").ally(0, 3, "minion");
    t.at(5).cast(1, 0, 5).cast(1, 0, 6).cast(3, 0, 5).cast(3, 0, 6).cast(4, 0, 7).run_to(6);
    CHECK(target_of(t, 0) == t.id(3));
}

TEST_CASE("an attack-move lets a runner go, and walks on and never back") {
    Trial t = lane("fighter");
    // It notices 1.5 + 30 away, and so gives up at 63.
    t.enemy(20, 0, "champion")
        .give(Order::attack_move(t.id(0), xy(90, 0)))
        .at(10)
        .cast(1, 1, 20, 90)
        .run_to(12);
    CHECK(target_of(t, 0) == no_unit);
    CHECK(t.run_to(91).place(0) == "(90 0)");
}

TEST_CASE("an archer walks round a wall that would stop its arrows, unless they pass") {
    const auto first_hit = [](const std::string& at_wall) {
        Trial t{{},
                "units: {archer: {health: 9, radius: 0.5, speed: 30, skills: shoot}}\n"
                "skills: {shoot: {aim: unit, range: 20, tags: attack, cooldown: 9s, actions: {start_carrier: "
                "a}}}\n"
                "walls: {pane: {area: box from=(4 -3) to=(5 3), blocks: [walking, shots]}}\n"
                "carriers: {a: {motion: homing, speed: 30, on_hit: {damage: 5}, at_wall: " +
                    at_wall + "}}",
                {.type = "archer"}};
        t.enemy(10, 0).give(Order::attack(t.id(0), t.id(1))).run_to(30);
        CHECK(t.health(1) == 995);
        return t.place(0);
    };
    CHECK(first_hit("stop") != "(0 0)");
    CHECK(first_hit("pass") == "(0 0)");
}

TEST_CASE("silence stops an attack only if the attack says so") {
    const auto health_after = [](const std::string& keys) {
        Trial t{{always("hush"), at_unit("damage: 5", "tags: attack" + keys)},
                "statuses: {hush: {tags: silenced}}"};
        return t.enemy(3, 0).at(3).cast(0, 1, 1).run_to(5).health(1);
    };
    CHECK(health_after("") == 995);
    CHECK(health_after(", blocked_by: [stunned, silenced]") == 1000);
}

TEST_CASE("a unit that could never attack, or never walk its route, is refused") {
    CHECK_CONTAINS(
        errors_of("units: {a: {health: 1, radius: 1, stats: {rat: 1}, skills: s}, b: {health: 1, radius: 1, "
                  "stats: {rate: 1}}}\nskills: {s: {aim: unit, range: 1, rate: caster.rate, actions: "
                  "{damage: 1}}}"),
        "is the rate of the skill");
    CHECK_CONTAINS(errors_of("units: {a: {health: 1, radius: 1}}\nroutes: {r: (0 0) (9 0)}\n"
                             "skills: {s: {actions: {spawn: {unit: a, route: r}}}}"),
                   "has no speed");
}

TEST_CASE("a unit keeps its target when a better one comes, unless it is told not to") {
    const bool keeps = GENERATE(true, false);
    Trial t = lane("fighter", std::string{"notice: 5, attacks: [minion, hero], keeps_target: "} +
                                  (keeps ? "true" : "false"));
    t.enemy(2, 0, "champion").enemy(-9, 0, "minion").at(4).move(2, -2, 0).run_to(20);
    CHECK(target_of(t, 0) == t.id(keeps ? 1 : 2));
}

TEST_CASE("a unit attacks only the kinds that it lists, in their order, and picks among each by its select") {
    Trial t =
        lane("fighter",
             "notice: 9, attacks: [{tags: hero, if: target.health < 50}, {tags: minion, select: farthest}]");
    t.enemy(1, 0)
        .enemy(2, 0, "champion")
        .enemy(3, 0, "minion")
        .enemy(0, 6, "minion")
        .enemy(0, 12, "minion")
        .run_to(3);
    CHECK(target_of(t, 0) == t.id(4));
}

TEST_CASE(
    "a leashed monster fights back, gives up at its leash, ignores hits on its way home, and heals there") {
    Trial t = lane("fighter", "tags: beast, notice: 3, leash: 6, attacks: {defends: beast}, on_leash: {emit: "
                              "gave_up}, on_return: {heal: 99}");
    t.enemy(2, 0, "champion")
        .ally(-2, 0, "fighter")
        .ally(0, -9, "fighter")
        .at(8)
        .cast(1, 1, 20, 0)
        .at(10)
        .cast(1, 0, 0);
    // It walks from tick 11 to 17, when it is 7 from home.
    CHECK(t.run_to(17).place(0) == "(7 0)");
    CHECK(target_of(t, 2) == t.id(1));
    CHECK(t.place(3) == "(0 -9)");
    t.at(20).cast(1, 0, 0).run_to(40);
    CHECK(t.place(0) + t.place(2) == "(0 0)(-2 0)");
    CHECK(t.log(Kind::signal) == "18:gave_up=0 18:gave_up=0");
    CHECK(t.log(Kind::heal) == "25:u0=99 25:u2=99");
    CHECK(t.damage() == "10:u0=1 20:u0=1");
}

TEST_CASE("a guard goes back to its post once its target is dead") {
    Trial t = lane("fighter", "notice: 6");
    t.enemy(6, 0, "minion").run_to(99);
    CHECK(t.place(0) == "(4 0)");
    CHECK(t.log(Kind::death).empty());
    CHECK(t.run_to(105).place(0) == "(0 0)");
    CHECK_FALSE(t.view(0).order);
}

TEST_CASE("a unit on a move order notices nobody until it arrives") {
    Trial t = lane("fighter", "notice: 3");
    t.enemy(5, 1, "minion").move(0, 20, 0).run_to(30);
    CHECK((t.damage().empty() && t.place(0) == "(20 0)"));
}

TEST_CASE("a unit takes no notice of one that it would have to walk round water for") {
    Trial t =
        lane("fighter", "notice: 9", "walls: {moat: {area: box from=(2 -99) to=(5 99), blocks: walking}}");
    CHECK_FALSE(t.enemy(7, 0, "minion").run_to(9).view(0).order);
}

TEST_CASE("a unit follows its route from the nearer end, fights on the way, and stays at the far end") {
    Trial t = lane("minion", "notice: 3", "routes: {lane: (10 0) (20 0) (20 10)}");
    const Ruleset& rules = t.world().rules();
    t.add(
        {.type = rules.find_unit_type("fighter"), .position = xy(20, 13), .route = rules.find_route("lane")});
    // It sets off in tick 3, and turns the corner in tick 16.
    CHECK(t.enemy(12, -2, "minion").run_to(15).place(1) == "(20 0)");
    CHECK(t.run_to(200).log(Kind::death).ends_with("u2 by u1"));
    CHECK(t.place(1) == "(10 0)");
    CHECK_FALSE(t.view(1).order);
}

TEST_CASE("solid units do not gather round a point of their route that is inside their base") {
    Trial t{{},
            R"(routes: {lane: (0 0) (60 0)}
skills: {wave: {autocast: true, cooldown: 9s, actions: {repeat: 30, spawn: {unit: grunt, route: lane}}}}
units:
  base: {health: 1, radius: 4, obstacle: true, skills: wave}
  grunt: {health: 1, radius: 0.5, speed: 5, solid: true})",
            {.type = "base"}};
    t.run_to(200);
    for (int grunt = 1; grunt <= 30; ++grunt) {
        CHECK(t.view(grunt).body.position.x > 15_fx);
    }
}

TEST_CASE("a unit goes round a loop for ever, and takes it up again after an order") {
    Trial t = lane("minion", {}, "routes: {beat: {points: [(0 0), (5 0), (5 5), (0 5)], loops: true}}");
    const Ruleset& rules = t.world().rules();
    t.add({.type = rules.find_unit_type("minion"),
           .seat = Seat{0},
           .position = xy(5, -1),
           .route = rules.find_route("beat")});
    CHECK(t.run_to(3).place(1) == "(5 0)");
    CHECK(t.run_to(43).place(1) == "(5 0)");
    CHECK(t.at(46).move(1, 9, 2).run_to(49).place(1) == "(9 2)");
    CHECK(t.run_to(55).place(1) == "(5 5)");
}

TEST_CASE("a spawner sends waves along a route, each a level higher") {
    Trial t{{unaimed("{change_variable: waves}, {repeat: 2, interval: 3 ticks, spawn: {unit: dummy, route: "
                     "lane, level: 1 + caster.waves}}",
                     "autocast: true, cooldown: 1s")},
            "variables: {waves: {}}\nroutes: {lane: (90 0) (1 0)}"};
    CHECK(t.run_to(40).log(Kind::spawn) == "1:u1 4:u2 31:u3 34:u4");
    CHECK(t.place(1) + t.place(3) == "(38 0)(8 0)");
    CHECK((t.view(1).level == 1 && t.view(3).level == 2));
}

TEST_CASE("a pet that escorts keeps up with its owner, and is leashed to that") {
    Trial t{{unaimed("spawn: fighter")}, fighter("escorts: true, notice: 7")};
    t.enemy(40, 0).cast(0, 0).move(0, 36, 0).run_to(80);
    CHECK(target_of(t, 2) == t.id(1));
    CHECK(t.move(0, 0, 0).run_to(140).place(2) == "(2 0)");
}

TEST_CASE("behaviours and routes that make no sense are refused with their place") {
    CHECK_CONTAINS(errors_of("units: {a: {health: 1, radius: 1, notice: 5}}"),
                   "units.a.notice: needs an attack");
    CHECK_CONTAINS(errors_of(fighter("attacks: {defends: attack}")), "notice: is required for defends");
    CHECK_CONTAINS(errors_of(fighter("attacks: {select: random}")), "attacks.select: is one of nearest");
    CHECK_CONTAINS(errors_of(fighter("attacks: [minon]")), "unknown tag \"minon\"");
    CHECK_CONTAINS(errors_of("routes: {a: (0 0) (99 x)}"), "routes.a");
    CHECK_CONTAINS(errors_of("routes: {a: 0 0 5 5}"), "is not a list of points");
    CHECK_CONTAINS(errors_of("routes: {a: (0 0) (17000 0)}"), "point 2");
    CHECK_CONTAINS(errors_of("combat_version: 1\n" + fighter("notice: 1")), "notice: needs combat_version 2");
}

} // namespace lockhit::test
