#include "combat/trial.hpp"

// What formulas can ask about units, and the keys that take such formulas.
namespace lockhit::test {

TEST_CASE("is tells sides, summons and named units apart") {
    Trial t{{unaimed("spawn: dummy"),
             at_unit("area: circle radius=9, affects: [self, ally, enemy], select: nearest, max_targets: 9, "
                     "anchor: caster, emit: {signal: s, amount: "
                     "target.is(caster) + 2 * target.is(ally) + 4 * target.is(enemy) + 8 * target.is(aimed) "
                     "+ 16 * target.is(summon)}")}};
    t.ally(1, 0).enemy(2, 0).enemy(3, 0).cast(0, 0).at(2).cast(0, 1, 3).run_to(2);
    CHECK(t.log(Kind::signal) == "2:s=1 2:s=18 2:s=2 2:s=4 2:s=12");
    CHECK_CONTAINS(errors_of("statuses: {s: {ends_if: holder.is(hero)}}"), "for a tag, write has");
}

TEST_CASE("a unit is casting during a spell's wind-up, and not during an attack's") {
    Trial t{{at_unit("emit: {signal: s, amount: 1 * target.is(casting) + 2 * target.is(alive)}"),
             unaimed("heal: 1", "wind_up: 3 ticks"), unaimed("heal: 1", "wind_up: 3 ticks, tags: attack")}};
    t.enemy(1, 0, "hero").cast(1, 1).cast(0, 0, 1).at(9).cast(1, 2).cast(0, 0, 1).run_to(9);
    CHECK(t.log(Kind::signal) == "1:s=3 9:s=2");
}

TEST_CASE("two who begin casts in one tick each see the other as it was before") {
    for (const std::string asked :
         {"not target.is(casting)", "target.resource == 100", "target.facing(90) == 0",
          "target.cooldown_left(a) == 0", "target.resource_ago(1s) == 100", "target.ward == 100",
          "target.calm == 1", "target.guard == 101"}) {
        for (const bool is_ordered : {false, true}) {
            CAPTURE(asked, is_ordered);
            Trial t{
                {at_unit("damage: 5", "channel: 9 ticks, cost: 10, cooldown: 9s, target_if: " + asked +
                                          (is_ordered ? "" : ", autocast: true")),
                 always("warded")},
                "statuses: {record: {records: 1s},\n"
                "  warded: {modifiers: {ward: holder.resource, calm: 1 * (not holder.is(casting)), guard: "
                "holder.ward + holder.calm}}}\n"
                "units: {other: {health: 1, radius: 1, stats: {ward: 0, calm: 0, guard: 0}}}"};
            t.enemy(0, 3, "hero");
            if (is_ordered) {
                t.cast(0, 0, 1).cast(1, 0, 0);
            }
            t.run_to(1);
            CHECK((t.events(Kind::cast_started).size() == 2 && t.health(0) + t.health(1) == 1990));
        }
    }
}

TEST_CASE("two shots that end in one tick each count the other") {
    Trial t{{at_unit("start_carrier: shot")},
            "carriers: {shot: {motion: homing, speed: 300, on_hit: {damage: 1 + target.carriers(shot)}}}"};
    CHECK(t.enemy(3, 0, "hero").cast(0, 0, 1).cast(1, 0, 0).run_to(2).damage() == "2:u0=2 2:u1=2");
}

TEST_CASE("among many, each healer finds the nearest who is hurt and has the tag") {
    Trial t{{"{autocast: true, aim: unit, range: 50, cooldown: 9s, target: {affects: ally, forbids: cursed}, "
             "target_if: target.health < 900, actions: {emit: {signal: to, amount: distance}}}",
             "{aim: unit, range: 99, target: {affects: ally}, actions: {damage: 200}}",
             "{aim: unit, range: 99, target: {affects: ally}, actions: {damage: 200, add_status: hex}}"},
            "statuses: {hex: {tags: cursed}}"};
    t.ally(-1, 0).ally(30, 0).ally(10, 0);
    for (int x = 1; x < 20; ++x) {
        t.ally(x, 0, "hero");
    }
    t.at(3).cast(0, 1, 1).cast(0, 1, 2).cast(0, 2, 3).run_to(4);
    const std::vector<Event> heals = t.events(Kind::signal);
    REQUIRE(heals.size() == 20);
    for (std::size_t x = 0; x < heals.size(); ++x) {
        CHECK(real(heals[x].amount) == static_cast<double>(std::min(x + 1, 30 - x)));
    }
}

TEST_CASE("a rate may be a unit's level, which no unit lacks") {
    Trial t{{unaimed("emit: s", "autocast: true, rate: caster.level")}, {}, {.level = 2}};
    CHECK(t.run_to(60).events(Kind::signal).size() == 4);
}

TEST_CASE("what can only mislead is refused") {
    CHECK_CONTAINS(errors_of("statuses: {s: {incoming: {if: times_hit > 1, percent: -25%}}}"),
                   "reads times_hit");
    for (const std::string effect : {"set_health: 50%", "execute: 20%", "damage: {amount: 9, leaves: 10%}"}) {
        CHECK_CONTAINS(errors_of("skills: {s: " + at_unit(effect) + "}"), "for a share, write");
    }
    CHECK_CONTAINS(errors_of("statuses: {s: {incoming: {leaves: 10%}}}"), "for a share, write");
}

TEST_CASE("an area can read the unit aimed at, as it is and as it was") {
    Trial t{{at_unit("{damage: 400}, {delay: 1 tick, area: circle radius=2, skip_target: true, damage: "
                     "aimed.missing_health / 2 + "
                     "at_cast(aimed.health) / 100}")}};
    CHECK(t.enemy(5, 0).enemy(6, 0).cast(0, 0, 1).run_to(2).damage() == "1:u1=400 2:u2=210");
    CHECK_CONTAINS(errors_of("skills: {s: {actions: {heal: aimed.health}}}"), "not aimed at a unit");
    CHECK_CONTAINS(errors_of("skills: {s: {actions: {anchor: aimed, heal: 1}}}"), "not aimed at a unit");
}

TEST_CASE("target_if leaves units out before they are selected or counted, as the preview says") {
    Trial t{{unaimed("area: circle radius=9, target_if: target.power > 10, select: nearest, damage: 5"),
             at_point("start_carrier: shot")},
            "carriers: {shot: {motion: straight, speed: 300, range: 9, max_hits: 1, target_if: target.power "
            "> 10, on_hit: {damage: 7}}}"};
    t.enemy(2, 0).enemy(4, 0).enemy(6, 0);
    REQUIRE((t.world().set_level(t.id(2), 2) && t.world().set_level(t.id(3), 2)));
    CHECK(t.world().preview(Order::cast(t.id(0), 0, xy(0, 0))).hit == std::vector{t.id(2)});
    CHECK(t.world().preview(Order::cast(t.id(0), 1, xy(9, 0))).hit == std::vector{t.id(2)});
    CHECK(t.cast(0, 0).cast(0, 1, 9, 0).run_to(3).damage() == "1:u2=5 2:u2=7");
}

TEST_CASE("an aura with a target_if holds only those who meet it") {
    Trial t{{unaimed("start_carrier: aura"), at_unit("damage: 600"), at_unit("heal: 600")},
            "carriers: {aura: {motion: attached, area: circle radius=5, target_if: target.health < 500, "
            "holds: seen}}\nstatuses: {seen: {}}"};
    t.enemy(2, 0).enemy(3, 0).cast(0, 0).at(3).cast(0, 1, 2).at(6).cast(0, 2, 2).run_to(9);
    CHECK(t.log(Kind::status_added) + ' ' + t.log(Kind::status_removed) == "4:u2=seen 7:u2=seen");
}

TEST_CASE("select_by takes the lowest first") {
    Trial t{{unaimed("area: circle radius=9, select_by: -target.radius, damage: 1"),
             unaimed("area: circle radius=9, select_by: target.radius, max_targets: 2, damage: 2")}};
    t.enemy(2, 0).enemy(3, 0, "giant").enemy(4, 0, "speck").cast(0, 0).at(2).cast(0, 1).run_to(2);
    CHECK(t.damage() == "1:u2=1 2:u1=2 2:u3=2");
}

TEST_CASE("a modifier follows where its holder faces, and who is near") {
    Trial t{{at_unit("add_status: hunger"), always("lonely"), at_unit("add_status: crowned")},
            "statuses: {hunger: {modifiers: {speed: {percent: -50% * (not holder.facing(180)), add: 0}, "
            "power: distance_to(applier)}},\n"
            "  lonely: {modifiers: {speed: '3 * holder.enemies(5, king)'}}, crowned: {tags: king}}"};
    CHECK(t.enemy(4, 0).cast(0, 0, 1).run_to(1).stat(1, "speed") == 15);
    CHECK((t.stat(1, "power") == 14 && t.stat(0, "speed") == 30));
    REQUIRE(t.world().set_heading(t.id(1), 180_deg));
    CHECK(t.stat(1, "speed") == 30);
    // The walk shows that a restored world counts the tag too.
    CHECK(t.cast(0, 2, 1).at(3).move(0, 0, 9).run_to(3).place(0) == "(0 1.1)");
    CHECK(t.run_to(9).stat(0, "speed") == 30);
}

TEST_CASE("a trait follows who is near through a game's own stat") {
    Trial t{{always("pack")},
            "statuses: {pack: {modifiers: {power: holder.enemies(5), speed: 3 * holder.power}}}"};
    CHECK(t.run_to(1).stat(0, "speed") == 60);
    CHECK(t.enemy(3, 0).stat(0, "speed") == 63);
    // The walk shows that a restored world agrees.
    CHECK(t.move(0, 0, 9).run_to(2).place(0) == "(0 2.1)");
}

TEST_CASE("enemies and allies count round the action's place") {
    Trial t{{at_point("start_carrier: ward")},
            "carriers: {ward: {motion: still, lifetime: 1 tick, on_end: {emit: {signal: s, amount: 10 * "
            "enemies(2) + allies(2)}}}}"};
    t.enemy(1, 0).enemy(9, 0).enemy(11, 0).ally(10, 1).cast(0, 0, 10, 0).run_to(2);
    CHECK(t.log(Kind::signal) == "2:s=21");
}

TEST_CASE("time_left is in seconds, and zero with no such status") {
    Trial t{{at_unit("add_status: burn"), at_unit("damage: 100 * target.time_left(burn)"),
             at_unit("add_status: {status: burn, duration: target.time_left(burn) + 1s}")},
            "statuses: {burn: {duration: 2s}}"};
    t.enemy(1, 0).cast(0, 0, 1).at(16).cast(0, 1, 1).cast(0, 2, 1).at(95).cast(0, 1, 1).run_to(95);
    CHECK(t.damage() + ' ' + t.log(Kind::status_removed) == "16:u1=150 95:u1=0 91:u1=burn");
}

TEST_CASE("a channel ends when its ends_if holds") {
    Trial t{{at_unit("repeat: 9, interval: 1 tick, damage: 1", "channel: 1s, ends_if: distance > 5.5")}};
    // The target is 6 away as the fourth tick's casts go on.
    t.enemy(2, 0).cast(0, 0, 1).move(1, 20, 0).run_to(9);
    CHECK(t.log(Kind::cast_interrupted) + ' ' + t.damage() == "4:u0 1:u1=1 2:u1=1 3:u1=1");
}

TEST_CASE("a wind-up ends when its ends_if holds") {
    Trial t{{at_unit("damage: 1", "wind_up: 1s, ends_if: distance > 5.5")}};
    CHECK(t.enemy(2, 0).cast(0, 0, 1).move(1, 20, 0).run_to(9).log(Kind::cast_interrupted) == "4:u0");
}

TEST_CASE("a shield that absorbs one type lets the others through") {
    Trial t{{unaimed("shield: {amount: 50, status: ward}"),
             at_unit("effects: [{damage: 7}, {damage: {amount: 20, type: steel}}, {damage: {amount: 60, "
                     "type: magic}}]")},
            "damage_types: {magic: {}, steel: {}}\nstatuses: {ward: {absorbs: magic}}"};
    CHECK(t.cast(0, 0).at(2).cast(0, 1, 0).run_to(2).damage() == "2:u0=7 2:u0=20 2:u0=10");
}

TEST_CASE("an adjustment with only effects reacts to healing that its holder gives") {
    Trial t{{always("kind"), at_unit("{damage: 500}, {delay: 1 tick, heal: 80}")},
            "statuses: {kind: {outgoing: {of: healing, emit: {signal: gave, amount: amount}}}}"};
    t.ally(1, 0).cast(0, 1, 1).run_to(2);
    CHECK(t.log(Kind::heal) + ' ' + t.log(Kind::signal) == "2:u1=80 2:gave=80");
}

TEST_CASE("a blocked passive's modifiers, adjustments, triggers and aura rest, and no other's do") {
    Trial t{{unaimed("add_status: gifted, start_carrier: aura", "passive: true, tags: innate"),
             always("steady"), unaimed("add_status: broken"), at_unit("damage: 10")},
            "carriers: {aura: {motion: attached, area: circle radius=5, holds: weak}}\n"
            "statuses: {gifted: {modifiers: {speed: 5}, outgoing: {add: 1}, on_cast_start: {emit: s}}, "
            "steady: {modifiers: {speed: 2}},\n"
            "  weak: {tags: weak}, broken: {duration: 5 ticks, blocks_passives: innate}}"};
    t.enemy(1, 0).at(2).cast(0, 2).at(4).cast(0, 3, 1).run_to(4);
    CHECK((t.stat(0, "speed") == 32 && !t.has(1, "weak")));
    t.at(9).cast(0, 3, 1).run_to(9);
    CHECK((t.stat(0, "speed") == 37 && t.has(1, "weak")));
    CHECK(t.damage() + ' ' + t.log(Kind::signal) == "4:u1=10 9:u1=11 2:s=0 9:s=0");
}

TEST_CASE("a summon can be another unit's") {
    Trial t{{at_unit("spawn: {unit: dummy, owner: target}"),
             unaimed("area: circle radius=9, affects: summon, damage: 3")}};
    t.enemy(4, 0, "hero").cast(0, 0, 1).at(2).cast(0, 1).at(3).cast(1, 1).run_to(3);
    CHECK((t.view(2).team == Team{1} && t.view(2).seat == Seat{1} && t.damage() == "3:u2=3"));
}

} // namespace lockhit::test
