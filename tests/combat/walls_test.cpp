#include "combat/trial.hpp"
#include "lockhit/rules/load.hpp"

#include <cmath>

namespace lockhit::test {
namespace {

/// From x = 5 to 6, and 4 to either side of the x axis.
const std::string slab = "walls:\n  slab: box from=(5 -4) to=(6 4)\n";
/// Across the whole world, at x = 5.
const std::string fence = "walls:\n  fence: segment from=(5 -16000) to=(5 16000)\n";

std::string bolt(const std::string& keys) {
    return "carriers:\n  bolt: {motion: straight, range: 20, on_hit: {damage: 10}, " + keys + "}\n";
}

/// Steps until the unit has no goal, and gives that tick. It must be in no wall on the way.
std::uint32_t walk_out(Trial& t, int unit) {
    do {
        t.run_to(count(t.world().tick()) + 1);
        REQUIRE(t.world().rules().map().is_free(t.view(unit).body));
        REQUIRE(count(t.world().tick()) < 2000);
    } while (t.view(unit).goal);
    return count(t.world().tick());
}

std::string rules_error(const std::string& text) {
    return parse_rules(std::vector<RulesSource>{{"a.yaml", text}}).error().message;
}

} // namespace

TEST_CASE("a move order goes round a wall by the shortest way") {
    Trial t{{}, slab};
    // Two tangents of 6.384 to the corners' circles, two arcs of 0.376 and the slab's width make 14.52.
    CHECK(walk_out(t.move(0, 11, 0), 0) == 15);
    CHECK(t.place(0) == "(11 0)");
    CHECK(t.log(Kind::walk_blocked).empty());
}

TEST_CASE("a unit that cannot get there goes as near as it can, and says why") {
    for (const char* type : {"dummy", "speck", "giant"}) {
        Trial t{{}, fence};
        walk_out(t.ally(-4, 2, type).move(1, 9, 7), 1);
        CHECK(real(t.view(1).body.position.x + t.view(1).body.radius) == Approx(5).margin(0.001));
        CHECK(real(t.view(1).body.position.y) == Approx(7).margin(0.001));
        CHECK_CONTAINS(t.log(Kind::walk_blocked), "u1=wall");
    }
    Trial t{{}, slab};
    walk_out(t.move(0, 5.9, 1), 0);
    CHECK(t.place(0) == "(6.5 1)");
}

TEST_CASE("a unit takes a gap that is as wide as itself, and a larger one goes round") {
    Trial t{{}, "walls: {a: box from=(5 0.5) to=(8 20), b: box from=(5 -0.5) to=(8 -20)}"};
    t.ally(0, 3, "orb").move(0, 13, 0.0).move(1, 13, 3);
    CHECK(walk_out(t, 0) == 13);
    CHECK(walk_out(t, 1) > 40);
    CHECK(t.place(1) == "(13 3)");
}

TEST_CASE("a patrol finds its way in both directions") {
    Trial t{{}, slab};
    t.add({.type = t.world().rules().find_unit_type("dummy"), .patrol = xy(11, 0)});
    CHECK(t.run_to(15).place(1) == "(11 0)");
    CHECK(t.run_to(30).place(1) == "(0 0)");
}

TEST_CASE("pushes, pulls and dashes stop at a wall at any speed, as their events say") {
    for (const std::string speed : {"", ", speed: 15", ", speed: 900000"}) {
        CAPTURE(speed);
        Trial t{{at_unit("push: {distance: 30" + speed + '}'), at_point("dash: {distance: 30" + speed + '}'),
                 at_unit("pull: {towards: caster" + speed + '}')},
                fence};
        t.enemy(2, 0).enemy(9, 0).cast(0, 0, 1).cast(0, 2, 2).run_to(20).cast(0, 1, 1, 1).run_to(40);
        CHECK(t.place(1) == "(4.5 0)");
        CHECK(t.place(2) == "(5.5 0)");
        CHECK(t.place(0) == "(4.5 4.5)");
        CHECK(t.log(Kind::displaced) == "1:u1=(4.5 0) 1:u2=(5.5 0) 21:u0=(4.5 4.5)");
        REQUIRE(t.events(Kind::wall_hit).size() == 3);
        CHECK(t.events(Kind::wall_hit).back().heading == Angle{180_deg});
    }
}

TEST_CASE("a displacement that crosses walls ends on free ground") {
    for (const auto& [distance, end] : {std::pair{"9", "(9 0)"}, {"5.7", "(6.5 0)"}, {"5.3", "(4.5 0)"}}) {
        Trial t{{at_point(std::string{"dash: {speed: 9, crosses_walls: true, distance: "} + distance + '}')},
                slab};
        CHECK(t.cast(0, 0, 1, 0).run_to(40).place(0) == end);
        CHECK(t.log(Kind::displaced) == std::string{"1:u0="} + end);
        CHECK(t.log(Kind::wall_hit).empty());
    }
}

TEST_CASE("a leap over a tower keeps its course when an obstacle rises elsewhere") {
    Trial t{{at_point("dash: {speed: 15, crosses_walls: true, distance: 8}"), at_point("spawn: tower")},
            "units: {tower: {health: 1, radius: 1.5, obstacle: true}}"};
    // It is over the tower from tick 5 to tick 12.
    t.enemy(4, 0.2, "tower").ally(20, 0, "hero").cast(0, 0, 1, 0).at(7).cast(2, 1, 30, 0).run_to(30);
    CHECK(t.place(3) == "(30 0)");
    CHECK(t.place(0) == "(8 0)");
}

TEST_CASE("a summon's offset from its caster stops at a wall, and one at a point does not") {
    Trial t{
        {at_point("anchor: caster, offset: (6 0), spawn: dummy"), at_point("offset: (2 0), spawn: dummy")},
        fence};
    t.cast(0, 0, 1, 0).at(3).cast(0, 1, 4, 0).run_to(5);
    CHECK(t.place(1) == "(4.5 0)");
    CHECK(t.place(2) == "(6 0)");
}

TEST_CASE("a shot whose offset leads through a wall meets that wall") {
    for (const std::string action :
         {"offset: (6 0), start_carrier: bolt", "anchor: caster, offset: (6 0), start_carrier: bolt",
          "start_carrier: pod"}) {
        for (const std::string at_wall : {"stop", "bounce", "pass"}) {
            CAPTURE(action, at_wall);
            Trial t{{at_point(action)},
                    fence + bolt(std::string{"speed: 30, at_wall: "}.append(at_wall)) +
                        "  pod: {motion: straight, speed: 30, range: 4, on_end: {offset: (2 0), "
                        "start_carrier: bolt}}"};
            t.enemy(9, 0).cast(0, 0, 9, 0).run_to(40);
            CHECK(t.health(1) == (at_wall == "pass" ? 990 : 1000));
            CHECK(t.events(Kind::wall_hit).size() == 1);
            CHECK_CONTAINS(t.log(Kind::wall_hit), "nobody=(5 0)");
        }
    }
}

TEST_CASE("teleports and summons land on the nearest free ground") {
    Trial t{{at_point("teleport: point"), at_point("spawn: orb")}, slab};
    t.cast(0, 1, 5.2, 1).cast(0, 0, 5.8, 2).run_to(3);
    CHECK(t.place(0) == "(6.5 2)");
    CHECK(t.place(1) == "(4 1)");
}

TEST_CASE("a unit cannot be placed inside a wall, and one that overlaps a wall is moved off it") {
    Trial t{{}, slab};
    const UnitTypeId type = t.world().rules().find_unit_type("dummy");
    CHECK(t.world().spawn({.type = type, .position = xy(5.5, 1)}).error().message ==
          "the unit's position 5.5,1 is inside a wall");
    CHECK(t.enemy(4.9, 1).place(1) == "(4.5 1)");
    CHECK_FALSE(t.view(1).goal);
}

TEST_CASE("a shot stops at a thin wall at any speed, and hits nobody behind it") {
    for (const std::string keys : {"speed: 30", "speed: 900000", "speed: 30, area: circle radius=2"}) {
        CAPTURE(keys);
        Trial t{{at_point("start_carrier: bolt")},
                fence + bolt(std::string{keys} +=
                             ", on_wall: {emit: {signal: thud, amount: travelled}}, on_end: {emit: over}")};
        t.enemy(5.5, 0).enemy(4.5, 0).cast(0, 0, 9, 0).run_to(30);
        CHECK((t.health(1) == 1000 && t.health(2) == 990));
        CHECK_CONTAINS(t.log(Kind::carrier_ended), "(5 0)");
        CHECK_CONTAINS(t.log(Kind::wall_hit), "nobody=(5 0)");
        CHECK_CONTAINS(t.log(Kind::signal), "thud=5 ");
        CHECK(t.events(Kind::signal).size() == 2);
    }
}

TEST_CASE("a preview of a shot stops at a wall too") {
    Trial t{{at_point("start_carrier: bolt")}, fence + bolt("speed: 30, area: circle radius=1")};
    t.enemy(5.5, 0).enemy(3, 0);
    CHECK(t.world().preview(Order::cast(t.id(0), 0, xy(9, 0))).hit == std::vector{t.id(2)});
}

TEST_CASE("a shot that ends on a unit never gets to the wall behind it") {
    Trial t{{at_point("start_carrier: bolt")}, fence + bolt("speed: 9000, max_hits: 1")};
    CHECK(t.enemy(3, 0).cast(0, 0, 9, 0).run_to(5).log(Kind::wall_hit).empty());
}

TEST_CASE("a shot that passes goes on, with one event at each wall") {
    Trial t{{at_point("start_carrier: bolt")}, slab + bolt("speed: 9, at_wall: pass")};
    t.enemy(8, 0).cast(0, 0, 9, 0).run_to(80);
    CHECK(t.health(1) == 990);
    CHECK(t.log(Kind::wall_hit) == "18:nobody=(5 0)");
    CHECK_CONTAINS(t.log(Kind::carrier_ended), "(20 0)");
}

TEST_CASE("a shot that bounces flies its whole range, like a ray between mirrors") {
    const std::string corridor = fence + "  other: segment from=(-1 -99) to=(-1 99)\n";
    Trial t{{at_point("start_carrier: bolt")}, corridor + bolt("speed: 30, at_wall: bounce")};
    // Of its 20 along (3 4), 12 are across: 5 to the right, 6 to the left and 1 back.
    t.enemy(2, 32.0 / 3).cast(0, 0, 3, 4).run_to(30);
    CHECK(t.log(Kind::wall_hit) == "10:nobody=(5 6.67) 20:nobody=(-1 14.67)");
    CHECK(t.log(Kind::carrier_ended) == "21:(0 16)");
    CHECK(t.health(1) == 990);
}

TEST_CASE("a homing shot is stopped by a wall unless it passes") {
    for (const bool passes : {false, true}) {
        Trial t{{at_unit("start_carrier: dart")},
                slab + "carriers:\n  dart: {motion: homing, speed: 30, on_hit: {damage: 10}" +
                    (passes ? ", at_wall: pass}" : "}")};
        CHECK(t.enemy(9, 0).cast(0, 0, 1).run_to(20).health(1) == (passes ? 990 : 1000));
    }
}

TEST_CASE("each wall blocks only what it says") {
    for (const std::string layer : {"walking", "shots", "sight"}) {
        CAPTURE(layer);
        Trial t{{at_point("start_carrier: bolt"),
                 unaimed("area: circle radius=20, line_of_sight: true, damage: 100")},
                "walls:\n  it: {area: box from=(5 -16000) to=(6 16000), blocks: " + layer + "}\n" +
                    bolt("speed: 30")};
        t.enemy(9, 0).cast(0, 0, 9, 0).cast(0, 1).run_to(20).move(0, 12, 0).run_to(40);
        CHECK(t.health(1) == 1000 - (layer == "shots" ? 0 : 10) - (layer == "sight" ? 0 : 100));
        CHECK(t.place(0) == (layer == "walking" ? "(4.5 0)" : "(12 0)"));
    }
}

TEST_CASE("a tower blocks while it stands, and cannot be pushed") {
    Trial t{{at_unit("push: 5"), at_unit("damage: 1")},
            "units: {tower: {health: 1, radius: 1, obstacle: true}}\n"
            "map: {ground: box from=(-2 -1.2) to=(12 1.2)}"};
    walk_out(t.enemy(5, 0, "tower").cast(0, 0, 1).move(0, 10, 0), 0);
    CHECK(t.place(1) == "(5 0)");
    CHECK(real(distance(t.view(0).body.position, xy(5, 0))) == Approx(1.5).margin(0.04));
    CHECK_CONTAINS(t.log(Kind::walk_blocked), "u0=wall");
    t.cast(0, 1, 1).run_to(20).move(0, 10, 0);
    walk_out(t, 0);
    CHECK(t.place(0) == "(10 0)");
}

TEST_CASE("a respawn under a tower lands beside it") {
    Trial t{{at_point("spawn: tower"), at_unit("damage: 1000")},
            "units: {tower: {health: 1, radius: 1, obstacle: true}}"};
    t.enemy(5, 0, "revenant").cast(0, 1, 1).cast(0, 0, 5, -0.5).run_to(6);
    CHECK(real(distance(t.view(1).body.position, xy(5, 1))) < 0.01);
}

TEST_CASE(
    "what a tower summons on its own spot comes out in front, and a unit that is set up under it steps out") {
    Trial t{{unaimed("spawn: dummy")},
            "units: {keep: {health: 1, radius: 2, obstacle: true, skills: a}}",
            {.type = "keep"}};
    t.enemy(0, -1).cast(0, 0, 1, 0).run_to(2);
    CHECK(t.place(1) == "(0 -2.5)");
    CHECK(t.place(2) == "(2.5 0)");
}

TEST_CASE("a raised wall turns walkers, stops shots and moves those under it, until it ends") {
    Trial t{{at_point("start_carrier: ice"), at_point("start_carrier: bolt")},
            bolt("speed: 30") + "  ice: {motion: still, lifetime: 40 ticks, area: rect length=1 width=8, "
                                "blocks: [walking, shots]}"};
    t.enemy(5.8, 1).ally(-1, 0).move(2, 11, 0).cast(0, 0, 5, 0).at(2).cast(0, 1, 9, 0).run_to(2);
    CHECK(t.place(1) == "(6.5 1)");
    // One step before the wall rose, and then the 14.52 round the slab.
    CHECK(walk_out(t, 2) == 16);
    CHECK(t.log(Kind::wall_hit) == "7:nobody=(5 0)");
    t.at(43).move(0, 11, 0);
    CHECK(walk_out(t, 0) == 53);
}

TEST_CASE("a raised wall never squeezes a unit through one of the map's") {
    Trial t{{at_point("start_carrier: ice")},
            fence + "carriers: {ice: {motion: still, area: circle radius=3, blocks: walking}}"};
    t.enemy(4.5, 0.1).cast(0, 0, 2.2, 0).run_to(3);
    CHECK(t.view(1).body.position.x < 5_fx);
    CHECK(distance(t.view(1).body.position, xy(2.2, 0)) > 3.499_amt);
}

TEST_CASE("the game's clip and can_see still have their say on a map") {
    struct Fussy final : World {
        using World::World;
        [[nodiscard]] Vec2 clip(UnitId /*unit*/, Vec2 from, Vec2 to, MoveKind /*kind*/) const override {
            return to.x > 2_fx ? from : to;
        }
        [[nodiscard]] bool can_see(Vec2 /*from*/, UnitId target) const override { return target.index != 1; }
    };
    Trial t{{unaimed("area: circle radius=20, line_of_sight: true, damage: 100")},
            slab,
            {.make = [](const Ruleset& rules, const WorldDef& def) {
                return std::make_unique<Fussy>(rules, def);
            }}};
    t.enemy(0, 3).enemy(0, -3).enemy(9, 0).cast(0, 0).move(0, 4, 0).run_to(9);
    CHECK(t.damage() == "1:u2=100");
    CHECK(t.log(Kind::walk_blocked) == "3:u0=game");
}

TEST_CASE("keys of maps that make no sense together are refused at their place") {
    const auto unit = [](const std::string& keys) {
        return "units: {a: {health: 1, radius: 1, " + keys + "}}";
    };
    CHECK_CONTAINS(rules_error(unit("mass: 2")), "units.a.mass: needs solid: true");
    CHECK_CONTAINS(rules_error(unit("obstacle: true, speed: 1")), "units.a.speed: an obstacle cannot move");
    CHECK_CONTAINS(rules_error("combat_version: 1\n" + unit("solid: true")), "solid: needs combat_version 2");
    CHECK_CONTAINS(rules_error("combat_version: 1\n" + slab), "needs combat_version 2");
    CHECK_CONTAINS(rules_error("map: {cell_size: 2}"), "map.cell_size: needs a grid");
    CHECK_CONTAINS(rules_error("carriers: {a: {motion: homing, speed: 1, at_wall: bounce}}"),
                   "only a straight");
    CHECK_CONTAINS(rules_error(bolt("speed: 1, area: circle radius=1, blocks: walking")),
                   "needs motion: still");
    CHECK_CONTAINS(
        rules_error("carriers: {a: {motion: still, area: ring inner=1 radius=2, blocks: walking}}"),
        "carriers.a.area: a ring cannot be a wall (make it of polygons, boxes, circles or capsules)");
    CHECK_CONTAINS(rules_error("map: {ground: level.obj}"),
                   "a .obj or .map file is given beside the rules files");
    std::string many = slab + "units:\n";
    for (int radius = 1; radius <= 65; ++radius) {
        many += "  u" + std::to_string(radius) + ": {health: 1, radius: " + std::to_string(radius) + "}\n";
    }
    CHECK_CONTAINS(rules_error(many), "at most 64 different radii");
}

} // namespace lockhit::test
