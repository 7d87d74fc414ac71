#include "combat/trial.hpp"

namespace lockhit::test {

TEST_CASE("the strongest of two zones counts, and the other takes over with no gap") {
    Trial t{{at_point("start_carrier: zone")},
            "carriers: {zone: {motion: still, lifetime: 20|10 ticks, area: circle radius=3, holds: "
            "slowed}}\nstatuses: {slowed: {modifiers: {speed: {percent: -10|-50%}}}}",
            {.level = 2}};
    t.ally(0, 0, "hero").enemy(5, 0).cast(0, 0, 5, 0).cast(1, 0, 5, 0);
    for (std::uint32_t tick = 2; tick <= 22; ++tick) {
        CAPTURE(tick);
        CHECK(t.run_to(tick).stat(2, "speed") == (tick <= 11 ? 15 : (tick <= 21 ? 27 : 30)));
    }
    CHECK(t.log(Kind::status_added) + ' ' + t.log(Kind::status_removed) == "2:u2=slowed 22:u2=slowed");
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
    CHECK(t.log(Kind::status_added) == "2:u1=wet 5:u1=wet 14:u1=wet");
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

} // namespace lockhit::test
