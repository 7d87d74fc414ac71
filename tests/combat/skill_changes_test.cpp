#include "combat/trial.hpp"

namespace lockhit::test {

TEST_CASE("granted skills take the first free slots and keep them, with the level of their status") {
    Trial t{{unaimed("add_status: wand"), unaimed("add_status: orb")},
            "skills: {zap: {cooldown: 1s, actions: {emit: {signal: zap, amount: level}}}, hum: {autocast: "
            "true, cooldown: 1s, actions: {emit: hum}}}\n"
            "statuses: {wand: {duration: 5 ticks, grants: zap}, orb: {grants: hum}}",
            {.level = 2}};
    t.cast(0, 2).cast(0, 0).cast(0, 1).at(2).cast(0, 2).at(7).cast(0, 2).run_to(7);
    CHECK_FALSE(t.world().skill(t.id(0), 2));
    CHECK(t.world().skill(t.id(0), 3).value().id == t.world().rules().find_skill("hum"));
    // Taking the wand again does not reset its cooldown.
    t.cast(0, 0).at(9).cast(0, 2).run_to(32);
    CHECK(t.log(Kind::signal) == "2:zap=2 2:hum=0 32:hum=0");
    CHECK(t.refusals() == "1:no_such_skill 7:no_such_skill 9:cooling_down");
}

TEST_CASE("a skill that is swapped for none is taken away") {
    Trial t{{unaimed("add_status: forgetful")},
            "statuses: {forgetful: {duration: 5 ticks, swaps: {a: none}}}"};
    CHECK(t.cast(0, 0).at(2).cast(0, 0).at(7).cast(0, 0).run_to(7).refusals() == "2:no_such_skill");
}

TEST_CASE("a skill that is passive and active too follows its level, and outlasts death") {
    Trial t{{at_unit("damage: 1000", "wind_up: 2 ticks, passive_actions: {add_status: strong}")},
            "statuses: {strong: {modifiers: {power: 5|50}}}",
            {.type = "revenant"}};
    CHECK(t.run_to(1).stat(0, "power") == 15);
    CHECK(t.cast(0, 0, 0).run_to(9).log(Kind::death) == "4:u0 by u0");
    CHECK(t.stat(0, "power") == 15);
    REQUIRE(t.world().set_skill_level(t.id(0), 0, 2));
    CHECK(t.stat(0, "power") == 60);
    REQUIRE(t.world().set_skill_level(t.id(0), 0, 0));
    CHECK(t.stat(0, "power") == 10);
}

TEST_CASE("all other cooldowns, or those with a tag, are changed at once") {
    Trial t{{unaimed("emit: a", "cooldown: 9s, tags: basic"), unaimed("emit: b", "cooldown: 9s"),
             unaimed("change_cooldown: {set: 0, others: true}", "cooldown: 9s"),
             unaimed("change_cooldown: {by: -1s, tags: basic}")}};
    const auto ready = [&t](std::uint8_t slot) {
        return count(t.world().skill(t.id(0), slot).value().recharged_at);
    };
    t.cast(0, 0).cast(0, 1).cast(0, 3).run_to(1);
    CHECK((ready(0) == 241 && ready(1) == 271));
    t.cast(0, 2).run_to(2);
    CHECK((ready(0) == 2 && ready(1) == 2 && ready(2) == 272));
}

TEST_CASE("a charge-up is let go no sooner than its wind-up, and costs nothing if it is stopped") {
    Trial t{{unaimed("emit: {signal: held, amount: 30 * charged}",
                     "wind_up: 5 ticks, charge_up: 20 ticks, cost: 10")}};
    t.cast(0, 0).cast(0, 0).at(10).cast(0, 0).at(17).cast(0, 0).at(30).cast(0, 0).at(35).stop(0).run_to(60);
    CHECK((t.log(Kind::signal) == "6:held=5 17:held=7" && t.stat(0, "resource") == 80));
}

TEST_CASE("a charge-up that is interrupted was held for as long as it lasted") {
    Trial t{{unaimed("emit: fired", "charge_up: 9s, on_interrupted: {add_status: spent}")},
            "statuses: {spent: {modifiers: {speed: 30 * charged + at_cast(caster.power)}}}"};
    CHECK(t.cast(0, 0).at(6).stop(0).run_to(20).stat(0, "speed") == 45);
}

TEST_CASE("a skill is ready only if its condition holds") {
    Trial t{{unaimed("emit: a", "ready_if: caster.enemies(2) > 0")}};
    CHECK(t.enemy(9, 0).cast(0, 0).at(2).move(1, 2, 0).at(20).cast(0, 0).run_to(20).refusals() ==
          "1:blocked");
}

TEST_CASE("a charm draws a unit up to the caster, and ends with the caster") {
    Trial t{{at_unit("add_status: charmed"), unaimed("damage: 1000, anchor: caster")},
            "statuses: {charmed: {forces: approach}}"};
    CHECK(t.enemy(9, 0).cast(0, 0, 1).run_to(20).place(1) == "(1 0)");
    CHECK(t.cast(0, 1).run_to(30).log(Kind::status_removed) == "22:u1=charmed");
}

TEST_CASE("forced units find their way round walls, and a feared one stops at a dead end with no event") {
    Trial t{{at_unit("add_status: charmed"), at_unit("add_status: afraid")},
            "statuses: {charmed: {forces: approach}, afraid: {forces: flee}}\nmap: {ground: box from=(-9 -9) "
            "to=(9 9)}\nwalls: {w: box from=(3 -3) to=(4 3)}"};
    t.enemy(6, 1).enemy(-3, 0).cast(0, 0, 1).cast(0, 1, 2).run_to(40);
    CHECK(real(distance(t.view(1).body.position, {})) < 1.1);
    CHECK((t.place(2) == "(-8.5 0)" && t.events(Kind::walk_blocked).empty()));
}

TEST_CASE("filters and anchors find a caster's own summons, and a summon's owner") {
    Trial t{{unaimed("offset: (3 0), spawn: hero"),
             unaimed("area: circle radius=99, affects: summon, heal: 1"),
             unaimed("anchor: owner, heal: owner.power")},
            {},
            {.level = 2}};
    t.ally(0, 5, "hero").cast(0, 0).cast(1, 0).at(2).cast(2, 0).at(3).cast(0, 1).at(4).cast(3, 2).run_to(4);
    CHECK(t.log(Kind::heal) == "3:u2=1 3:u4=1 4:u1=10");
}

TEST_CASE("a skill that is swapped in knows its status, and can aim at the unit that was marked") {
    Trial t{{at_unit("effects: {add_status: ready, who: caster}")},
            "skills: {follow: {aim: unit, aims_at: marked, range: 9, ready_if: age >= 5 ticks, actions: "
            "{damage: 30 * age}}}\nstatuses: {ready: {uses: 1, swaps: {a: follow}}}"};
    t.enemy(1, 0).enemy(2, 0).cast(0, 0, 2).at(3).cast(0, 0).at(8).cast(0, 0).run_to(9);
    CHECK((t.refusals() == "3:blocked" && t.damage() == "8:u2=7"));
}

TEST_CASE("a status blocks the skills with a tag, and interrupts one that is under way") {
    Trial t{{unaimed("emit: swung", "tags: attack, wind_up: 5 ticks, on_interrupted: {emit: dropped}"),
             at_unit("add_status: disarmed"), unaimed("emit: spoke")},
            "statuses: {disarmed: {blocks_skills: attack}}"};
    t.enemy(1, 0, "hero").cast(1, 0).at(2).cast(0, 1, 1).at(3).cast(1, 0).cast(1, 2).run_to(9);
    CHECK((t.log(Kind::signal) == "2:dropped=0 3:spoke=0" && t.refusals() == "3:blocked"));
}

TEST_CASE("what a toggle or a cast holds reads the same after a restore, as its cast goes on") {
    Trial t{{"{toggles: fast}", "{charge_up: 10 ticks, channel: 5 ticks, holds_on_caster: drawn}"},
            "statuses: {fast: {modifiers: {speed: at_cast(caster.speed)}}, drawn: {modifiers: {speed: 30 * "
            "charged, health_regen: at_cast(caster.power)}}}"};
    CHECK(t.cast(0, 0).run_to(2).stat(0, "speed") == 60);
    CHECK(t.cast(0, 1).run_to(5).stat(0, "speed") == 62);
    CHECK(t.at(7).cast(0, 1).run_to(9).stat(0, "speed") == 64);
}

TEST_CASE("the newest force counts, and a dead unit's zone charms nobody") {
    Trial t{{at_unit("add_status: taunted"), at_unit("add_status: afraid"),
             at_unit("damage: 1", "tags: attack, wind_up: 5 ticks")},
            "statuses: {taunted: {forces: attack}, afraid: {forces: flee}}"};
    t.enemy(1, 0, "hero").cast(0, 0, 1).at(3).cast(0, 1, 1).at(6).cast(0, 0, 1).run_to(12);
    CHECK((t.log(Kind::cast_interrupted) == "4:u1" && t.place(1) == "(4 0)" && t.damage() == "12:u0=1"));

    Trial zone{{unaimed("start_carrier: lure, damage: 1000, anchor: caster")},
               "carriers: {lure: {motion: still, area: circle radius=9, holds: charmed}}\nstatuses: "
               "{charmed: {forces: approach}}"};
    CHECK(zone.enemy(3, 0).cast(0, 0).run_to(9).log(Kind::status_removed) == "2:u1=charmed");
}

TEST_CASE("a copy has what is left of a lasting shield") {
    Trial t{{unaimed("shield: {amount: 70, status: plate}"), unaimed("spawn: {copy: caster}")},
            "statuses: {plate: {}}"};
    CHECK(t.cast(0, 0).at(2).cast(0, 1).run_to(2).stat(1, "shield") == 70);
}

TEST_CASE("a skill that shares its slot's cooldown gives no free cast when it is swapped in") {
    Trial t{{unaimed("emit: plain", "autocast: true, cooldown: 10 ticks"), unaimed("add_status: rockets")},
            "skills: {rocket: {autocast: true, cooldown: 20 ticks, shares_cooldown: true, actions: {emit: "
            "rocket}}}\nstatuses: {rockets: {duration: 10 ticks, swaps: {a: rocket}}}"};
    CHECK(t.at(3).cast(0, 1).run_to(35).log(Kind::signal) == "1:plain=0 11:rocket=0 31:plain=0");
}

TEST_CASE("one summon too many ends its owner's oldest") {
    Trial t{{at_point("spawn: {unit: dummy, max_per_caster: 2}")}};
    t.ally(0, 1, "hero")
        .cast(1, 0, 9, 9)
        .at(2)
        .cast(0, 0, 1, 0)
        .at(3)
        .cast(0, 0, 2, 0)
        .at(4)
        .cast(0, 0, 3, 0)
        .run_to(9);
    CHECK(t.log(Kind::death) == "5:u3 by nobody");
}

TEST_CASE("a duel binds the caster too, and ends with either") {
    Trial t{{at_unit("effects: [{add_status: duel}, {add_status: duel, who: caster}]"),
             "{aim: unit, range: 1, tags: attack, cooldown: 10 ticks, actions: {damage: 400}}"},
            "statuses: {duel: {forces: attack}}"};
    // The dummy does not fight back. The hero walks up to it, and is free again once it is dead.
    t.enemy(5, 0).cast(0, 0, 1).at(3).move(0, -9, 0).run_to(60);
    CHECK(t.refusals() == "3:blocked");
    CHECK_CONTAINS(t.log(Kind::death), "u1 by u0");
    CHECK(t.world().statuses(t.id(0)).empty());
}

TEST_CASE("a channel that steers is aimed again by an order, at no cost") {
    const auto damage = [](const std::string& actions) {
        Trial t{{"{aim: direction, channel: 20 ticks, steers: true, cost: 10, cooldown: 9s, actions: {" +
                 actions + "}}"},
                "carriers: {beam: {motion: attached, ends_with_channel: true, area: rect length=9 width=1, "
                "period: 10 ticks, on_period: {damage: 1}}}"};
        t.enemy(5, 0).enemy(0, 5).cast(0, 0, 1, 0).at(15).cast(0, 0, 0, 1).run_to(30);
        CHECK((t.refusals().empty() && t.stat(0, "resource") == 90));
        return t.damage();
    };
    CHECK(damage("start_carrier: beam") == "11:u1=1 21:u2=1");
    CHECK(damage("repeat: 2, interval: 18 ticks, area: rect length=9 width=1, damage: 1") ==
          "1:u1=1 19:u2=1");
    CHECK_CONTAINS(errors_of("skills: {s: {aim: direction, steers: true, actions: {emit: a}}}"),
                   "needs a channel");
}

TEST_CASE("a banished unit is out of reach of its allies too") {
    const auto outcome = [](const std::string& key) {
        Trial t{{unaimed("add_status: gone"), unaimed("area: circle radius=9, affects: ally, emit: found"),
                 "{aim: unit, range: 9, target: {affects: ally}, actions: {emit: aimed}}"},
                "statuses: {gone: {" + key + ": true}}"};
        t.ally(2, 0, "hero").cast(1, 0).at(2).cast(0, 1).at(3).cast(0, 2, 1).run_to(3);
        return t.hits() + "|" + t.refusals();
    };
    CHECK(outcome("untargetable").starts_with("2:u1"));
    CHECK(outcome("untargetable").ends_with("|"));
    CHECK(outcome("banished") == "|3:bad_target");
}

TEST_CASE("a skill is aimed only at a unit that meets its target_if") {
    Trial t{{at_unit("emit: cut", "target_if: target.health < 20% * target.max_health"),
             at_unit("damage: 800"), at_unit("damage: 1")}};
    t.enemy(1, 0).cast(0, 1, 1).at(2).cast(0, 0, 1).cast(0, 2, 1).run_to(2);
    CHECK(t.world().check(Order::cast(t.id(0), 0, t.id(0))) == Refusal::bad_target);
    t.cast(0, 0, 1).run_to(3);
    CHECK(t.refusals() == "2:bad_target");
    CHECK(t.log(Kind::signal) == "3:cut=0");
}

TEST_CASE("autocasts and attacks pass over a unit that fails target_if") {
    Trial shooter{{at_unit("damage: 5", "autocast: true, cooldown: 1s, target_if: distance > 2")}};
    CHECK(shooter.enemy(1, 0).enemy(3, 0).enemy(4, 0).run_to(1).damage() == "1:u2=5");

    Trial t{{at_unit("damage: 600", "tags: attack, cooldown: 2 ticks, target_if: target.health > 500")}};
    t.enemy(1, 0).give(Order::attack(t.id(0), t.id(1))).at(9).give(Order::attack(t.id(0), t.id(1))).run_to(9);
    CHECK(t.damage() == "1:u1=600");
    CHECK_CONTAINS(t.refusals(), "9:bad_target");

    Trial guard{{},
                "units: {guard: {health: 1, radius: 0.5, notice: 9, skills: jab}}\nskills: {jab: " +
                    at_unit("damage: 5", "tags: attack, cooldown: 1s, target_if: distance > 2") + '}',
                {.type = "guard"}};
    guard.enemy(1, 0).enemy(3, 0).run_to(20);
    CHECK((guard.health(1) == 1000 && guard.health(2) == 995));
}

TEST_CASE("a skill holds a status on its target until its channel ends or it is interrupted") {
    Trial t{{at_unit("emit: shot", "wind_up: 3 ticks, channel: 2 ticks, holds_on_target: seen")},
            "statuses: {seen: {tags: seen}}"};
    t.enemy(1, 0).cast(0, 0, 1).at(10).cast(0, 0, 1).at(12).stop(0).run_to(20);
    CHECK(t.log(Kind::status_added) == "1:u1=seen 10:u1=seen");
    CHECK(t.log(Kind::status_removed) == "6:u1=seen 12:u1=seen");
}

TEST_CASE("at_cast has the resource from before the cost was paid, but not in combat_version 1") {
    const std::string tell = "{emit: {signal: had, amount: at_cast(caster.resource)}}, "
                             "{emit: {signal: has, amount: caster.resource}}";
    Trial t{{unaimed(tell, "cost: 30"), unaimed(tell, "cost: 20, wind_up: 2 ticks")}};
    CHECK(t.cast(0, 0).at(2).cast(0, 1).run_to(4).log(Kind::signal) ==
          "1:had=100 1:has=70 4:had=70 4:has=50");
    Trial old{{unaimed(tell, "cost: 30")}, "combat_version: 1"};
    CHECK(old.cast(0, 0).run_to(1).log(Kind::signal) == "1:had=70 1:has=70");
}

TEST_CASE("a revived unit has the resource that it died with, and what it gained or lost while dead") {
    Trial t{{always("deathless"), unaimed("emit: paid", "cost: 30"), at_unit("damage: 1000")},
            "statuses: {deathless: {on_death: {effects: [{resource: -60, who: caster}, "
            "{revive: {share: 50%, after: 3 ticks}}]}}}"};
    t.enemy(1, 0, "hero").cast(1, 1).at(2).cast(0, 2, 1).run_to(7);
    CHECK(t.log(Kind::spawn) == "6:u1");
    CHECK((t.health(1) == 500 && t.stat(1, "resource") == 10));
}

TEST_CASE("a summon whose lifetime runs out dies with no killer, and sets off on_end but not on_death") {
    Trial t{{unaimed("spawn: {unit: dummy, lifetime: 5 ticks, status: bound}")},
            "statuses: {bound: {on_death: {emit: killed}, on_end: {emit: ended}}}"};
    t.cast(0, 0).run_to(10);
    CHECK(t.events(Kind::death).size() == 1);
    CHECK(t.log(Kind::signal) == "7:ended=0");
}

TEST_CASE("keys about a skill's target are refused where they cannot work") {
    const auto errors = [](const std::string& keys) {
        return errors_of("skills: {a: " + keys + "}\nstatuses: {s: {}, one: {max_per_caster: 1}}");
    };
    CHECK_CONTAINS(errors(at_unit("emit: x", "ready_if: target.health < 5")), "use target_if");
    CHECK_CONTAINS(errors(at_point("emit: x", "target_if: true")), "target_if: needs aim: unit");
    CHECK_CONTAINS(errors(at_unit("emit: x", "target_if: chance(5%)")), "cannot use chance");
    CHECK_CONTAINS(errors(at_unit("emit: x", "holds_on_target: s")), "holds_on_target: needs aim: unit");
    CHECK_CONTAINS(errors(at_unit("emit: x", "channel: 1s, holds_on_target: one")),
                   "cannot have max_per_caster");
}

} // namespace lockhit::test
