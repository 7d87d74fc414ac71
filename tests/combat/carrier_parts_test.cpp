#include "combat/trial.hpp"

namespace lockhit::test {

TEST_CASE("the strongest of two zones counts, and the other takes over with no gap") {
    Trial t{{at_point("start_carrier: zone")},
            "carriers: {zone: {motion: still, lifetime: 20|10 ticks, area: circle radius=3, holds: "
            "slowed}}\nstatuses: {slowed: {modifiers: {speed: {percent: -10|-50%}}}}",
            {.level = 2}};
    t.ally(0, 0, "hero").enemy(5, 0).cast(0, 0, 5, 0).cast(1, 0, 5, 0);
    for (std::uint32_t tick = 1; tick <= 21; ++tick) {
        CAPTURE(tick);
        CHECK(t.run_to(tick).stat(2, "speed") == (tick <= 10 ? 15 : (tick <= 20 ? 27 : 30)));
    }
    CHECK(t.log(Kind::status_added) + ' ' + t.log(Kind::status_removed) == "1:u2=slowed 21:u2=slowed");
}

TEST_CASE("a held status comes back after a cleanse or a respawn, and lingers for its duration") {
    Trial t{{at_point("start_carrier: zone"), at_unit("remove_status: wet"), at_unit("damage: 1000")},
            "carriers: {zone: {motion: still, area: circle radius=2, holds: wet}}\nstatuses: {wet: "
            "{duration: 10 ticks}}"};
    t.enemy(5, 0, "revenant")
        .cast(0, 0, 5, 0)
        .at(4)
        .cast(0, 1, 1)
        .at(8)
        .cast(0, 2, 1)
        .at(20)
        .move(1, 9, 0)
        .run_to(40);
    CHECK(t.log(Kind::status_added) == "1:u1=wet 5:u1=wet 14:u1=wet");
    CHECK(t.log(Kind::status_removed) == "4:u1=wet 8:u1=wet 31:u1=wet");
}

TEST_CASE("a pull disables for just as long as it drags") {
    Trial t{{at_unit("pull: {speed: 30, holds: dragged}")}, "statuses: {dragged: {tags: stunned}}"};
    t.enemy(6, 0).cast(0, 0, 1).run_to(20);
    CHECK(t.log(Kind::status_added) + ' ' + t.log(Kind::status_removed) == "1:u1=dragged 6:u1=dragged");
}

TEST_CASE("a leap strikes where it lands, as its preview says, unless a teleport cuts it off") {
    Trial t{{at_point("dash: {speed: 60, on_end: {area: circle radius=1, damage: 9}}"),
             at_point("teleport: point")}};
    t.enemy(1, 0).enemy(9, 0);
    CHECK(t.world().preview(Order::cast(t.id(0), 0, xy(8, 0))).hit == std::vector{t.id(2)});
    t.cast(0, 0, 8, 0).at(10).cast(0, 0, 0, 0).at(11).cast(0, 1, 0, 0).at(20).cast(0, 0, 0, 0).run_to(30);
    CHECK(t.damage() == "5:u2=9 21:u1=9");
}

TEST_CASE("a reflected shot is the reflector's, and is not reflected twice") {
    for (const std::string motion : {"straight", "homing"}) {
        Trial t{{unaimed("start_carrier: mirror"), at_unit("start_carrier: bolt")},
                "carriers: {mirror: {motion: attached, lifetime: 1s, area: circle radius=2, intercepts: "
                "reflect}, bolt: {motion: " +
                    motion + ", speed: 30, range: 20, on_hit: {damage: caster.power}}}",
                {.level = 2}};
        t.enemy(9, 0, "hero").cast(0, 0).cast(1, 1, 0).run_to(40);
        CHECK((t.damage() == "15:u1=20" && t.events(Kind::damage).at(0).source == t.id(0)));
        CHECK(t.cast(0, 0).cast(1, 0).cast(1, 1, 0).run_to(99).events(Kind::damage).size() == 1);
    }
}

TEST_CASE("a reflected shot meets adjustments as any other does") {
    Trial t{{unaimed("start_carrier: mirror"), at_unit("start_carrier: bolt"), always("thorny")},
            "carriers: {mirror: {motion: still, area: circle radius=2, intercepts: reflect}, bolt: {motion: "
            "homing, speed: 90, on_hit: {damage: 40}}}\n"
            "statuses: {thorny: {incoming: {multiply: 0.5, damage: 1}}}"};
    CHECK(t.enemy(9, 0, "hero").cast(0, 0).cast(1, 1, 0).run_to(20).health(1) == 980);
}

TEST_CASE("a later cast visits or ends only its caster's carriers") {
    Trial t{{at_point("start_carrier: orb"), unaimed("at_carrier: orb, teleport: carrier"),
             unaimed("end_carrier: orb"), unaimed("end_carrier: {carrier: orb, quietly: true}")},
            "carriers: {orb: {motion: straight, speed: 30, range: 40, on_end: {emit: burst}}}"};
    t.ally(0, 5, "hero")
        .cast(0, 0, 9, 0)
        .cast(1, 0, 9, 5)
        .at(5)
        .cast(0, 1)
        .at(7)
        .cast(0, 2)
        .at(9)
        .cast(1, 3)
        .run_to(60);
    CHECK(t.place(0) == "(3 0)");
    CHECK((t.log(Kind::carrier_ended) == "7:(6 0) 9:(8 5)" && t.log(Kind::signal) == "7:burst=0"));
}

TEST_CASE("a carrier ends with the status that started it") {
    Trial t{{"{toggles: rot}"},
            "statuses: {rot: {on_applied: {start_carrier: cloud}}}\ncarriers: {cloud: {motion: attached, "
            "ends_with_status: true}}"};
    CHECK(t.cast(0, 0).at(9).cast(0, 0).run_to(20).log(Kind::carrier_ended) == "9:(0 0)");
}

TEST_CASE("displacements with a duration all end together, however far they go") {
    Trial t{
        {at_point("area: circle radius=9, pull: {towards: point, duration: 5 ticks, on_end: {damage: 1}}")}};
    t.enemy(10, 0).enemy(15, 0).enemy(10, 1).cast(0, 0, 10, 0).run_to(3);
    CHECK(t.place(2) + t.place(3) == "(13 0)(10 0.6)");
    CHECK(t.run_to(9).damage() == "6:u1=1 6:u2=1 6:u3=1");
}

TEST_CASE("a dash that homes strikes only if it gets there") {
    const auto damage = [](int slot) {
        Trial t{{at_unit("dash: {homing: true, speed: 30, distance: 9, on_end: {damage: 1}}"),
                 at_point("teleport: point"), unaimed("add_status: gone"), unaimed("emit: idle")},
                "statuses: {gone: {untargetable: true}}"};
        return t.enemy(5.5, 0, "hero").cast(0, 0, 1).at(2).cast(1, slot, 30, 0).run_to(20).damage();
    };
    CHECK(damage(1).empty());
    CHECK(damage(2).empty());
    CHECK(damage(3) == "6:u1=1");
    CHECK_CONTAINS(errors_of("actions: {again: {dash: {distance: 1, on_end: {run: again}}}}"),
                   "leads back to itself");
}

TEST_CASE("a dash is interrupted, and a push is stopped by being immovable or immune to what it holds") {
    Trial t{{at_point("dash: {speed: 30, holds: wary, on_end: {emit: landed}}"),
             at_unit("push: {distance: 3, direction: forward}")},
            "statuses: {wary: {on_displaced: {anchor: caster, interrupt: dash}}}"};
    t.enemy(2, -5, "hero").cast(0, 0, 9, 0).at(3).cast(1, 1, 0).run_to(20);
    CHECK((t.place(0) == "(2 3)" && t.events(Kind::signal).empty()));
    for (const std::string keys : {"immovable: true", "immune_to: stunned"}) {
        Trial firm{{always("firm"), at_unit("push: {distance: 3, holds: reeling}")},
                   "statuses: {reeling: {tags: stunned}, firm: {" + keys + "}}"};
        CHECK(firm.enemy(1, 0, "hero").cast(0, 1, 1).run_to(3).place(1) == "(1 0)");
    }
}

TEST_CASE(
    "a carrier stays at the end of its range, holds a status on its caster, and ends by its condition") {
    Trial t{{at_point("start_carrier: lantern")},
            "carriers: {lantern: {motion: straight, speed: 30, range: 3, stays: true, area: circle radius=1, "
            "holds_on_caster: waiting, ends_if: distance_to(caster) > 5, on_hit: {damage: 1}}}\nstatuses: "
            "{waiting: {}}"};
    t.enemy(3, 9).cast(0, 0, 9, 0).at(10).move(1, 3, 0).at(30).move(0, -9, 0).run_to(40);
    CHECK((t.damage() == "17:u1=1" && t.log(Kind::carrier_ended) == "32:(3 0)" &&
           t.log(Kind::status_removed) == "32:u0=waiting"));
}

TEST_CASE("a wall that spares some shooters lets their shots through") {
    Trial t{{unaimed("start_carrier: wall"), at_unit("start_carrier: bolt")},
            "carriers: {wall: {motion: still, area: circle radius=2, intercepts: end, intercept_if: "
            "target.level < 2}, bolt: {motion: homing, speed: 90, on_hit: {damage: caster.power}}}"};
    t.enemy(9, 0, "hero")
        .add({.type = t.world().rules().find_unit_type("hero"),
              .team = Team{1},
              .seat = Seat{1},
              .position = xy(0, 9),
              .level = 2});
    CHECK(t.cast(0, 0).cast(1, 1, 0).cast(2, 1, 0).run_to(9).damage() == "4:u0=20");
}

TEST_CASE("a search prefers a tag, stops at one, hits each unit so often, or covers the whole world") {
    const auto damage = [](const std::string& keys) {
        Trial t{{unaimed(keys)},
                "units: {boss: {health: 9, radius: 0, tags: boss}}\ncarriers: {spear: {motion: straight, "
                "speed: 900, range: 9, stop_at_tags: boss, on_hit: {damage: 1}}}"};
        return t.enemy(1, 0).enemy(2, 0, "boss").enemy(3, 0).enemy(15000, 0).cast(0, 0).run_to(3).damage();
    };
    CHECK(damage("area: circle radius=9, select: nearest, prefer: boss, damage: 1") == "1:u2=1");
    CHECK(damage("area: circle radius=9, select: random, prefer: boss, damage: 1") == "1:u2=1");
    CHECK(damage("area: rect length=9 width=1, select: first, stop_at_tags: boss, damage: 1") ==
          "1:u1=1 1:u2=1");
    CHECK(damage("start_carrier: spear") == "2:u1=1 2:u2=1");
    CHECK(damage("area: circle radius=9, select: nearest, repeat: 3, max_hits_per_unit: 2, damage: 1") ==
          "1:u1=1 1:u1=1 1:u2=1");
    CHECK(damage("everywhere: true, select: farthest, damage: 1") == "1:u4=1");
}

TEST_CASE("what a zone holds is gone when its last action lands") {
    Trial t{{unaimed("start_carrier: respite")},
            "carriers: {respite: {motion: still, lifetime: 5 ticks, area: circle radius=3, affects: self, "
            "holds: numb, on_end: {effects: {heal: 50, who: caster}}}}\nstatuses: {numb: {incoming: {of: "
            "healing, multiply: 0}}}"};
    CHECK(t.cast(0, 0).run_to(9).log(Kind::heal) == "6:u0=50");
}

TEST_CASE("a carrier whose growth reads hit_count widens after its first hit") {
    Trial t{
        {unaimed("start_carrier: shot")},
        "carriers: {shot: {motion: straight, speed: 30, range: 20, area: circle radius=0.5, end_area: circle "
        "radius=2, growth: hit_count, on_hit: {damage: hit_count}}}"};
    t.enemy(2, 1.5, "speck").enemy(6, 0, "speck").enemy(12, 1.5, "speck").enemy(15, 2.1, "speck");
    // The wide circle meets the third when its centre is at 12 - sqrt(4 - 2.25) = 10.68.
    CHECK(t.cast(0, 0).run_to(25).damage() == "7:u2=1 12:u3=2");
}

TEST_CASE("one of a caster's carriers can be picked and ended, and the rest counted") {
    Trial t{{at_point("start_carrier: mine"),
             at_point("at_carrier: mine, nearest_carrier: true, end_carrier: {this: true}"),
             unaimed("emit: {signal: left, amount: caster.carriers(mine)}")},
            "carriers: {mine: {motion: still}}"};
    t.ally(0, 1, "hero").cast(0, 0, 3, 0).cast(0, 0, 6, 0).cast(0, 0, 9, 0).cast(1, 0, 7, 0);
    t.at(2).cast(0, 1, 7, 0).at(3).cast(0, 2).run_to(3);
    CHECK(t.log(Kind::carrier_ended) + ' ' + t.log(Kind::signal) == "2:(6 0) 3:left=2");
}

TEST_CASE("a curved shot passes by the middle of its line and comes back to it, as its preview says") {
    Trial t{{at_point("start_carrier: arc")},
            "carriers: {arc: {motion: straight, speed: 30, stop_at_point: true, curve: 25%, on_hit: {damage: "
            "1}}}"};
    // Halfway along 12 it is 3 to the left.
    t.enemy(6, 0).enemy(6, 3).enemy(6, -3).enemy(12, 0);
    CHECK(t.world().preview(Order::cast(t.id(0), 0, xy(12, 0))).hit == std::vector{t.id(2), t.id(4)});
    t.cast(0, 0, 12, 0).run_to(20);
    CHECK(t.damage() + ' ' + t.log(Kind::carrier_ended) == "7:u2=1 13:u4=1 13:(12 0)");
}

} // namespace lockhit::test
