#include "combat/trial.hpp"

namespace lockhit::test {
namespace {

/// Unit 0 holds the status `mine`, and unit 1 `theirs`. Unit 0's slot 1 has the effects.
Trial duel(const std::string& mine, const std::string& theirs, const std::string& effects,
           const std::string& more = {}) {
    Trial t{{always("mine"), at_unit(effects)},
            "units: {foe: {health: 1000, radius: 0.5, stats: {armour: 100}, skills: hold}}\nskills: {hold: " +
                always("theirs") + "}\nstatuses: {mine: {" + mine + "}, theirs: {" + theirs +
                "}}\n"
                "damage_types:\n  physical: {armour: target.armour}\n" +
                more};
    t.enemy(1, 0, "foe").cast(0, 1, 1).run_to(1);
    return t;
}

const std::string physical = "damage: {amount: 100, type: physical}";

} // namespace

TEST_CASE("outgoing adjustments come before armour, and incoming ones after") {
    // (100 + 20) x 1.5 x 2 = 360, which armour halves. Then (180 - 30) x 0.8.
    CHECK(duel("outgoing: [{multiply: 2}, {percent: 50%}, {add: 20}]",
               "incoming: [{percent: -20%}, {add: -30}]", physical)
              .damage() == "1:u1=120");
    CHECK(duel("", "incoming: {add: -300}", physical).damage() == "1:u1=0");
    CHECK(duel("", "incoming: {cap: 1% * holder.max_health}", physical).damage() == "1:u1=10");
    CHECK(duel("outgoing: [{multiply: 2, group: g, emit: weak}, {multiply: 3, group: g}]", "", physical)
              .log(Kind::signal)
              .empty());
}

TEST_CASE("armour is right below zero, and penetration never helps the victim") {
    CHECK(duel("", "modifiers: {armour: {set: -100}}", physical).damage() == "1:u1=150");
    CHECK(duel("", "modifiers: {armour: {set: -1e9}}", physical).damage() == "1:u1=200");
    CHECK(duel("outgoing: {of: armour, percent: -75%}", "", physical).damage() == "1:u1=80");
    CHECK(duel("outgoing: {of: armour, percent: -75%}", "modifiers: {armour: {set: -100}}", physical)
              .damage() == "1:u1=150");
    CHECK(duel("outgoing: {of: armour, add: -500, floor: 0}", "", physical).damage() == "1:u1=100");
}

TEST_CASE("an adjustment's effects never set it off, or another with effects") {
    const std::string thorns = "incoming: {percent: -50%, damage: 50% * amount}";
    CHECK(duel(thorns, thorns, "damage: 100").damage() == "1:u0=50 1:u1=50");
    CHECK(duel("", "on_healed: {anchor: caster, heal: 10% * amount}", "heal: 100").log(Kind::heal) ==
          "1:u1=100 1:u1=10");
}

TEST_CASE("damage that leaves health never kills, nor helps other damage to") {
    CHECK(duel("", "incoming: {leaves: 1}", "repeat: 3, damage: 600").health(1) == 1);
    CHECK(duel("", "", "effects: [{damage: {amount: 900, leaves: 50}}, {damage: 500}]").health(1) == 50);
}

TEST_CASE("an execution goes through shields and saves, takes the kill, and stops at invulnerability") {
    const std::string saved = "incoming: {leaves: 1}, on_about_to_die: {anchor: caster, heal: 99}";
    CHECK(duel("", saved, "effects: [{damage: 800}, {execute: 200}, {shield: {amount: 1, status: mine}}]")
              .log(Kind::death)
              .empty());
    CHECK(duel("", saved, "effects: [{damage: 800}, {execute: 200}]").log(Kind::death) == "1:u1 by u0");
    CHECK(duel("", "invulnerable: true", "effects: [{damage: 800}, {execute: 1000}]").health(1) == 1000);
    Trial t{{at_unit("damage: 900"), at_unit("execute: 100")}};
    CHECK(t.ally(0, 0, "hero").enemy(1, 0).cast(0, 0, 2).cast(1, 1, 2).run_to(1).log(Kind::death) ==
          "1:u2 by u1");
}

TEST_CASE("a unit that is about to die is saved by a heal of any size, once for each use") {
    Trial t = duel(
        "", "uses: 1, on_about_to_die: {anchor: caster, heal: 300, emit: {signal: over, amount: amount}}",
        "damage: 5000");
    CHECK((t.health(1) == 300 && t.log(Kind::signal) == "1:over=4000"));
    CHECK(t.cast(0, 1, 1).run_to(2).log(Kind::death) == "2:u1 by u0");
}

TEST_CASE("a spell block stops one whole hit, and then waits for its cooldown") {
    Trial t = duel("", "incoming: {miss_if: true, trigger_cooldown: 5 ticks}", "damage: 10, push: 1");
    t.cast(0, 1, 1).at(6).cast(0, 1, 1).run_to(9);
    CHECK(t.log(Kind::evaded) == "1:u1=theirs 6:u1=theirs");
    CHECK((t.damage() == "2:u1=10" && t.place(1) == "(2 0)"));
    CHECK(duel("outgoing: {miss_if: true}", "", "start_carrier: shot",
               "carriers: {shot: {motion: homing, speed: 30, on_hit: [{damage: 1}, {damage: 2}]}}")
              .run_to(5)
              .log(Kind::evaded) == "2:u1=mine");
}

TEST_CASE("healing and shields are adjusted at both ends") {
    CHECK(duel("outgoing: {of: healing, percent: 50%}", "incoming: {of: healing, multiply: 0.5}", "heal: 100")
              .log(Kind::heal) == "1:u1=75");
    CHECK(
        duel("outgoing: {of: shield, add: 5}", "", "shield: {amount: 10, status: mine}").stat(1, "shield") ==
        15);
}

TEST_CASE("cooldowns, costs and ranges are adjusted for every skill at once, in queries too") {
    Trial t{{always("focus"), at_unit("damage: 1", "cooldown: 2s, cost: 40, tags: spell"),
             unaimed("emit: a", "cooldown: 2s")},
            "statuses: {focus: {outgoing: [{of: cooldown, skill_tags: spell, add: -0.5, percent: -20%}, {of: "
            "cost, multiply: 0.5}, {of: range, add: 5}]}}"};
    t.enemy(55, 0).cast(0, 1, 1).cast(0, 2).run_to(1);
    CHECK(t.world().skill(t.id(0), 1).value().range == 55_amt);
    CHECK(t.world().skill(t.id(0), 1).value().recharged_at == Tick{37});
    CHECK(t.world().skill(t.id(0), 2).value().recharged_at == Tick{61});
    CHECK(t.stat(0, "resource") == 80);
}

TEST_CASE("a status's uses count its triggers, and come back when it is applied again") {
    Trial t{{unaimed("add_status: sharp"), at_unit("repeat: 3, damage: 1")},
            "statuses: {sharp: {uses: 2, on_hit_landed: {damage: 10}, on_broken: {emit: blunt}}}"};
    t.enemy(1, 0).cast(0, 0).at(2).cast(0, 1, 1).at(3).cast(0, 0).at(4).cast(0, 1, 1).run_to(4);
    CHECK((t.health(1) == 954 && t.log(Kind::signal) == "2:blunt=0 4:blunt=0"));
}

TEST_CASE("a status tells running out, being removed and death apart, and notices moves and casts") {
    Trial t{{at_unit("add_status: mark"), at_unit("remove_status: mark"), at_unit("damage: 1000"),
             unaimed("emit: done", "wind_up: 2 ticks")},
            "statuses: {mark: {duration: 9 ticks, on_expire: {emit: expired}, on_removed: {emit: removed}, "
            "on_moved: {emit: {signal: moved, amount: amount}}, on_cast_start: {emit: began}}}"};
    t.enemy(1, 0, "hero")
        .enemy(2, 0)
        .enemy(3, 0)
        .cast(0, 0, 1)
        .cast(0, 0, 2)
        .cast(0, 0, 3)
        .at(2)
        .cast(0, 1, 2)
        .cast(0, 2, 3)
        .move(1, 2.5, 0);
    CHECK(t.at(5).cast(1, 3).run_to(20).log(Kind::signal) ==
          "2:moved=1 2:removed=0 3:moved=0.5 5:began=0 7:done=0 10:expired=0");
}

TEST_CASE("adjustments that make no sense are refused with their cause") {
    const auto errors = [](const std::string& keys) {
        return errors_of("statuses: {a: {tags: t, " + keys + "}}");
    };
    CHECK_CONTAINS(errors("incoming: {percent: 20}"), "write it with a %");
    CHECK_CONTAINS(errors("incoming: {if: true}"), "an adjustment needs miss");
    CHECK_CONTAINS(errors("incoming: {miss_if: true, add: 1}"), "stops a whole hit");
    CHECK_CONTAINS(errors("incoming: {of: duration, percent: -30%}"), "status_tags");
    CHECK_CONTAINS(errors("incoming: {of: cost, add: 1}"), "belongs under outgoing");
    CHECK_CONTAINS(errors("outgoing: {of: cost, if: chance(5%), add: 1}"), "cannot use chance");
    CHECK_CONTAINS(errors("uses: 2, outgoing: {add: 1}, incoming: {add: 1}"), "cannot be shared");
    CHECK_CONTAINS(errors("uses: 2"), "nothing would use it");
}

TEST_CASE("an adjustment does not set itself off through a status, and one that only tells the game always "
          "applies") {
    Trial t{{always("mine"), at_unit("damage: 10")},
            "statuses: {mine: {outgoing: {add: 1, add_status: burn}}, burn: {on_applied: {damage: 5}}}"};
    CHECK(t.enemy(1, 0).cast(0, 1, 1).run_to(1).damage() == "1:u1=11 1:u1=5");
    CHECK(duel("incoming: {multiply: 0, emit: blocked}", "incoming: {add: 0, damage: 50}", "damage: 100")
              .health(0) == 1000);
}

TEST_CASE("of two who trade hits, neither has yet paid for its defence as it strikes") {
    Trial t{
        {always("ward"), at_unit("damage: 10")},
        "statuses: {ward: {outgoing: {add: caster.resource}, incoming: {percent: -50%, cost_per_point: 1}}}"};
    t.enemy(1, 0, "hero").cast(0, 1, 1).cast(1, 1, 0).run_to(1);
    CHECK(t.damage() == "1:u0=55 1:u1=55");
    CHECK((t.stat(0, "resource") == 45 && t.stat(1, "resource") == 45));
}

TEST_CASE("of two who trade hits, neither sees what the other has just paid") {
    Trial t{{always("ward"), at_unit("damage: 10")},
            "statuses: {ward: {incoming: {set: 0, cost_per_point: target.resource / 50}}}"};
    t.enemy(1, 0, "hero").cast(0, 1, 1).cast(1, 1, 0).run_to(1);
    CHECK((t.stat(0, "resource") == 80 && t.stat(1, "resource") == 80));
}

TEST_CASE("damage can become another type, and can count as another skill's") {
    CHECK(duel("outgoing: {becomes: pure}", "", physical, "  pure: {}\n").damage() == "1:u1=100");
    Trial t{{always("mine"), at_unit("emit: swung", "tags: attack"), at_unit("add_status: dagger")},
            "statuses: {mine: {on_hit_landed: {skill_tags: attack, damage: {amount: 1, counts_as: b}}}, "
            "dagger: {on_applied: {damage: {amount: 10, counts_as: b}}}}"};
    CHECK(t.enemy(1, 0).cast(0, 2, 1).run_to(1).damage() == "1:u1=10 1:u1=1");
}

TEST_CASE("a last use ends its status even as other statuses end in that tick") {
    for (const std::string used : {"on_kill: {emit: used}", "outgoing: {miss_if: true}"}) {
        Trial t{{unaimed("effects: [{add_status: brief}, {add_status: once}]"), at_unit("damage: 1000")},
                "statuses: {brief: {duration: 1 tick}, once: {uses: 1, " + used + "}}"};
        CHECK(t.enemy(1, 0).cast(0, 0).at(2).cast(0, 1, 1).run_to(3).world().statuses(t.id(0)).empty());
    }
}

TEST_CASE("an adjustment sees how many units a hit selected") {
    Trial t{{always("lone"), at_point("area: circle radius=1, damage: 100")},
            "statuses: {lone: {outgoing: {if: hit_count == 1, percent: 50%}}}"};
    CHECK(t.enemy(3, 0).enemy(3, 1).enemy(9, 0).cast(0, 1, 3, 0).cast(0, 1, 9, 0).run_to(1).damage() ==
          "1:u1=100 1:u2=100 1:u3=150");
}

TEST_CASE("a unit that keeps what is missing gains with its maximum, and loses only what no longer fits") {
    Trial t{{unaimed("damage: 300, anchor: caster"), unaimed("add_status: huge")},
            "units: {ogre: {health: 1000, radius: 1, keeps: missing, skills: [a, b]}}\nstatuses: {huge: "
            "{duration: 5 ticks, modifiers: {max_health: 500}}}",
            {.type = "ogre"}};
    CHECK(t.cast(0, 0).at(2).cast(0, 1).run_to(2).health(0) == 1200);
    CHECK(t.run_to(7).health(0) == 1000);
}

} // namespace lockhit::test
