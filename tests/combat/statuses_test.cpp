#include "combat/trial.hpp"

namespace lockhit::test {

TEST_CASE("one of two stuns ending frees nobody") {
    Trial t{
        {at_unit("effects: [{add_status: brief}, {add_status: long}]")},
        "statuses: {brief: {duration: 2 ticks, tags: stunned}, long: {duration: 5 ticks, tags: stunned}}"};
    CHECK(t.enemy(2, 0).cast(0, 0, 1).run_to(5).has(1, "stunned"));
    CHECK_FALSE(t.run_to(6).has(1, "stunned"));
    CHECK(t.log(Kind::status_removed) == "3:u1=brief 6:u1=long");
}

TEST_CASE("a status that is applied again refreshes, extends, replaces or runs separately") {
    // Applied in ticks 1, 4 and 5, for 8 ticks each. Every 4 ticks it does damage equal to its stacks.
    const auto bites = [](const std::string& reapply) {
        Trial t{{at_unit("add_status: s")},
                "statuses: {s: {duration: 8 ticks, period: 4 ticks, max_stacks: 2, on_period: {damage: "
                "stacks}, reapply: " +
                    reapply + "}}"};
        return t.enemy(2, 0).cast(0, 0, 1).at(4).cast(0, 0, 1).at(5).cast(0, 0, 1).run_to(40).damage();
    };
    CHECK(bites("refresh") == "5:u1=2 9:u1=2 13:u1=2");
    CHECK(bites("extend") == "5:u1=2 9:u1=2 13:u1=2 17:u1=2 21:u1=2 25:u1=2");
    CHECK(bites("replace") == "9:u1=1 13:u1=1");
    // The first one's period comes in tick 5, before the third application drops it.
    CHECK(bites("separate") == "5:u1=1 8:u1=1 9:u1=1 12:u1=1 13:u1=1");
}

TEST_CASE("a refresh keeps the later end") {
    Trial t{{at_unit("add_status: {status: s, duration: 20 ticks}"), at_unit("add_status: s")},
            "statuses: {s: {duration: 2 ticks}}"};
    t.enemy(2, 0).cast(0, 0, 1).at(3).cast(0, 1, 1).run_to(3);
    CHECK(t.world().statuses(t.id(1)).at(0).ends_at == Tick{21});
}

TEST_CASE("a status is one for each holder, or one for each holder and caster") {
    for (const std::string by : {"target", "caster"}) {
        Trial t{{at_unit("add_status: s")}, "statuses: {s: {modifiers: {power: 1}, stack_by: " + by + "}}"};
        t.enemy(2, 0).ally(1, 0, "hero").cast(0, 0, 1).cast(0, 0, 1).cast(2, 0, 1).run_to(1);
        CHECK(t.stat(1, "power") == (by == "target" ? 11 : 12));
    }
}

TEST_CASE("statuses are removed by name or tag, by stacks, or only the caster's own") {
    // u1 has 3 stacks of hex from u2, then 3 from u0, and a boon.
    const auto left = [](const std::string& keys) {
        Trial t{{at_unit("remove_status: {" + keys + '}'), at_unit("add_status: {status: hex, stacks: 3}"),
                 at_unit("add_status: boon")},
                "statuses: {hex: {tags: curse, max_stacks: 5, stack_by: caster}, boon: {tags: blessing}}"};
        t.enemy(2, 0)
            .ally(1, 0, "hero")
            .cast(2, 1, 1)
            .at(2)
            .cast(0, 1, 1)
            .at(3)
            .cast(0, 2, 1)
            .at(4)
            .cast(0, 0, 1)
            .run_to(4);
        std::string text;
        for (const StatusView& status : t.world().statuses(t.id(1))) {
            text += std::string{t.world().rules().name_of(status.id)} + std::to_string(status.stacks) +
                    " of u" + std::to_string(status.source.index) + ';';
        }
        return text;
    };
    CHECK(left("status: hex") == "boon1 of u0;");
    CHECK(left("tags: blessing") == "hex3 of u2;hex3 of u0;");
    CHECK(left("tags: [curse, blessing]").empty());
    CHECK(left("status: hex, stacks: 4") == "hex2 of u0;boon1 of u0;");
    CHECK(left("status: hex, own: true") == "hex3 of u2;boon1 of u0;");
}

TEST_CASE("modifiers add, then add percentages, then multiply, in whatever order they came") {
    // (10 + 2 * 3 + 4) * (1 + 50% + 25%) * 2 * 3
    for (const std::string order : {"{add_status: {status: x, stacks: 3}}, {add_status: y}",
                                    "{add_status: y}, {add_status: {status: x, stacks: 3}}"}) {
        Trial t{{unaimed(order)}, R"(statuses:
  x: {max_stacks: 3, duration: 2 ticks, modifiers: {power: {add: 2 * stacks, percent: 50%, multiply: 2}}}
  y: {duration: 2 ticks, modifiers: {power: {add: 4 * level, percent: 25%, multiply: 3}}})"};
        CHECK(t.cast(0, 0).run_to(1).stat(0, "power") == 210);
        CHECK(t.run_to(3).stat(0, "power") == 10);
    }
}

TEST_CASE("a slow shortens each step, and never walks a unit backwards") {
    for (const std::string slow : {"-50%", "-150% * stacks"}) {
        Trial t{{unaimed("add_status: s")}, "statuses: {s: {modifiers: {speed: {percent: " + slow + "}}}}"};
        CHECK(t.cast(0, 0).at(2).move(0, 9, 0).run_to(5).place(0) == (slow == "-50%" ? "(2 0)" : "(0 0)"));
    }
}

TEST_CASE(
    "a status counts for the damage of the tick that it lands in, and not of the tick that it ends in") {
    Trial t{{at_unit("{repeat: 3, interval: 1 ticks, damage: {amount: 100, type: cut}}, {add_status: s}")},
            R"(statuses: {s: {duration: 2 ticks, modifiers: {armour: -100}}}
damage_types: {cut: {resistance: target.armour / (target.armour + 100)}})"};
    CHECK(t.enemy(2, 0).cast(0, 0, 1).run_to(3).damage() == "1:u1=100 2:u1=100 3:u1=50");
}

TEST_CASE("damage meets resistance, and then shields from the oldest") {
    Trial t{{unaimed("shield: {amount: 30, status: older}"), unaimed("shield: {amount: 50, status: newer}"),
             unaimed("anchor: caster, damage: {amount: 100, type: cut}"),
             unaimed("anchor: caster, damage: {amount: 100, type: pure}")},
            R"(statuses: {older: {}, newer: {}}
damage_types: {cut: {resistance: 40%}, pure: {resistance: -25%, ignores_shields: true}})"};
    t.cast(0, 0).at(2).cast(0, 1).at(3).cast(0, 2).at(4).cast(0, 3).at(5).cast(0, 2).run_to(5);
    CHECK(t.log(Kind::absorbed) == "3:u0=30 3:u0=30 5:u0=20");
    CHECK(t.log(Kind::status_removed) == "3:u0=older 5:u0=newer");
    CHECK(t.damage() == "3:u0=0 4:u0=125 5:u0=40");
}

TEST_CASE("damage knows its attacker, skill, carrier and type") {
    Trial t{{at_unit("start_carrier: bolt")}, R"(damage_types: {fire: {}}
carriers: {bolt: {motion: homing, speed: 9/tick, on_hit: {damage: {amount: 1, type: fire}}}})"};
    const Event blow = t.enemy(2, 0).cast(0, 0, 1).run_to(2).events(Kind::damage).at(0);
    const Ruleset& rules = t.world().rules();
    CHECK(blow.source == t.id(0));
    CHECK(blow.point == xy(2, 0));
    CHECK(blow.skill == rules.find_skill("a"));
    CHECK(std::string{rules.name_of(blow.carrier)} == "bolt");
    CHECK(std::string{rules.name_of(blow.damage_type())} == "fire");
}

TEST_CASE("a second shield adds if it brought a stack or time, and otherwise the larger stays") {
    const auto shield = [](const std::string& keys) {
        Trial t{
            {unaimed("{shield: {amount: 50, status: s}}, {delay: 1 ticks, shield: {amount: 30, status: s}}")},
            "statuses: {s: {duration: 1s, " + keys + "}}"};
        return t.cast(0, 0).run_to(2).stat(0, "shield");
    };
    CHECK(shield("") == 50);
    CHECK(shield("max_stacks: 2") == 80);
    CHECK(shield("reapply: extend") == 80);
    CHECK(shield("reapply: replace") == 30);
}

TEST_CASE("immunity stops tagged statuses and damage types, and all of another side's tagged skill") {
    Trial t{{unaimed("add_status: proof"), at_unit("add_status: burn, damage: {amount: 1, type: fire}"),
             at_unit("add_status: plain, damage: 2, push: 1, heal: 3", "tags: hot")},
            R"(statuses: {proof: {immune_to: hot}, burn: {tags: hot}, plain: {}}
damage_types: {fire: {tags: hot}})"};
    // The immunity is in time for tick 1, since a unit's own side goes first.
    t.enemy(2, 0, "hero")
        .ally(-2, 0, "hero")
        .cast(1, 1, 0)
        .cast(0, 0)
        .at(2)
        .cast(1, 2, 0)
        .at(3)
        .cast(2, 2, 0)
        .run_to(5);
    CHECK(t.log(Kind::status_resisted) == "1:u0=burn 2:u0=plain");
    CHECK(t.damage() == "1:u0=0 2:u0=0 3:u0=2");
    CHECK(t.place(0) == "(1 0)");
    CHECK(t.log(Kind::heal) == "2:u0=3 3:u0=3");
}

TEST_CASE("two units that kill each other both die") {
    Trial t{{at_unit("damage: 1000")}};
    CHECK(t.enemy(2, 0, "hero").cast(1, 0, 0).cast(0, 0, 1).run_to(1).log(Kind::death) ==
          "1:u0 by u1 1:u1 by u0");
}

TEST_CASE("the most damage in the tick takes the kill, and the lower id a tie") {
    const auto death = [](int first, int second) {
        Trial t{{at_unit("damage: 300")}};
        t.ally(1, 0, "hero").enemy(2, 0).cast(0, 0, 2).at(2);
        for (int blow = 0; blow < first + second; ++blow) {
            t.cast(blow < second ? 1 : 0, 0, 2);
        }
        return t.run_to(2).log(Kind::death);
    };
    CHECK(death(1, 2) == "2:u2 by u1");
    CHECK(death(2, 1) == "2:u2 by u0");
    CHECK(death(2, 2) == "2:u2 by u0");
}

TEST_CASE("a heal or a shield in the same tick as a blow counts, whoever was first") {
    for (const int slot : {1, 2}) {
        Trial t{{at_unit("damage: 1000"), unaimed("heal: 5"), unaimed("shield: {amount: 5, status: s}")},
                "statuses: {s: {}}"};
        CHECK(t.enemy(2, 0, "hero").cast(0, 0, 1).cast(1, slot).run_to(2).health(1) == 5);
    }
}

TEST_CASE("a status's own triggers act for whoever applied it, on the holder") {
    Trial t{{at_unit("shield: {amount: 50, status: s}"), at_unit("damage: 30")}, R"(statuses:
  s:
    duration: 5 ticks
    on_applied: {emit: {signal: applied, amount: amount}}
    on_broken: {emit: {signal: broken, amount: amount}}
    on_end: {emit: {signal: ended, amount: amount}})"};
    t.enemy(2, 0)
        .cast(0, 0, 1)
        .at(2)
        .cast(0, 1, 1)
        .at(10)
        .cast(0, 0, 1)
        .at(11)
        .cast(0, 1, 1)
        .at(12)
        .cast(0, 1, 1)
        .run_to(20);
    CHECK(t.log(Kind::signal) == "1:applied=50 6:ended=20 10:applied=50 12:broken=30 12:ended=0");
    for (const Event& signal : t.events(Kind::signal)) {
        CHECK(signal.source == t.id(0));
        CHECK(signal.target == t.id(1));
    }
}

TEST_CASE("the holder's triggers know the other party and the amount") {
    // Both hold the status. u0 strikes for 2,400, which resistance halves.
    Trial t{{unaimed("add_status: s", "passive: true"), at_unit("damage: {amount: 2400, type: cut}")},
            R"(statuses:
  s:
    on_cast: {emit: {signal: cast, amount: amount}}
    on_before_damage: {emit: {signal: before, amount: amount}}
    on_after_damage: {emit: {signal: after, amount: amount}}
    on_hit_landed: {emit: {signal: landed, amount: amount}}
    on_kill: {emit: {signal: kill, amount: amount}}
    on_death: {emit: {signal: death, amount: amount}}
damage_types: {cut: {resistance: 50%}})"};
    t.enemy(2, 0, "hero").at(2).cast(0, 1, 1).run_to(5);
    const std::string log = t.log(Kind::signal);
    for (const char* entry :
         {"2:cast=0", "2:before=2400", "2:after=1200", "2:landed=1200", "3:kill=1200", "3:death=1200"}) {
        CHECK_CONTAINS(log, entry);
    }
    CHECK(t.events(Kind::signal).size() == 6);
    for (const Event& signal : t.events(Kind::signal)) {
        const std::string_view name = t.world().rules().name_of(signal.signal());
        const int holder = name == "cast" || name == "landed" || name == "kill" ? 0 : 1;
        CHECK(signal.source == t.id(holder));
        CHECK(signal.target == t.id(1 - holder));
    }
}

TEST_CASE("a trigger may ask for a skill's tag or a damage type, and has a cooldown of its own") {
    // Blows of 1, 2, 3 and so on land in ticks 2 to 9. Those of odd ticks are fire, from a spell.
    const auto set_off = [](const std::string& keys) {
        Trial t{
            {unaimed("add_status: s"), at_unit("repeat: 4, interval: 2 ticks, damage: 1 + 2 * repeat"),
             at_unit("repeat: 4, interval: 2 ticks, damage: {amount: 2 + 2 * repeat, type: fire}",
                     "tags: spell")},
            "damage_types: {fire: {}}\nstatuses: {s: {on_after_damage: {emit: {signal: s, amount: amount}, " +
                keys + "}}}"};
        return t.enemy(2, 0, "hero")
            .cast(0, 0)
            .at(2)
            .cast(1, 1, 0)
            .at(3)
            .cast(1, 2, 0)
            .run_to(12)
            .log(Kind::signal);
    };
    CHECK(set_off("skill_tags: spell") == "3:s=2 5:s=4 7:s=6 9:s=8");
    CHECK(set_off("damage_type: fire") == "3:s=2 5:s=4 7:s=6 9:s=8");
    CHECK(set_off("trigger_cooldown: 3 ticks") == "2:s=1 5:s=4 8:s=7");
    CHECK(set_off("trigger_cooldown: 3 ticks, if: amount > 2") == "4:s=3 7:s=6");
}

TEST_CASE("a shield from on_before_damage meets the blow that set it off") {
    Trial t{{unaimed("add_status: s"), at_unit("damage: 100")},
            "statuses: {ward: {}, s: {on_before_damage: {anchor: caster, shield: {amount: 30% * amount, "
            "status: ward}}}}"};
    CHECK(t.enemy(2, 0, "hero").cast(0, 0).at(2).cast(1, 1, 0).run_to(2).damage() == "2:u0=70");
}

TEST_CASE("two reflectors facing each other stop after 8 rounds") {
    Trial t{{unaimed("add_status: s", "passive: true"), at_unit("damage: 10")},
            "statuses: {s: {on_after_damage: {damage: amount}}}"};
    t.enemy(2, 0, "hero").at(2).cast(0, 1, 1).run_to(5);
    // The blow and 4 reflections reach u1, and 4 reach u0.
    CHECK(t.health(1) == 950);
    CHECK(t.health(0) == 960);
    CHECK(t.log(Kind::limit_reached) == "2:trigger_depth=1");
}

TEST_CASE("a death ends every status, and what it sets off lands in the next tick, where the unit fell") {
    Trial t{{at_unit("add_status: bomb"), at_unit("damage: 1000")},
            "statuses: {bomb: {on_death: {area: circle radius=2, affects: ally, damage: 1000}, on_end: "
            "{emit: s}}}"};
    t.enemy(10, 0, "revenant")
        .enemy(12, 0)
        .enemy(14, 0)
        .cast(0, 0, 1)
        .cast(0, 0, 2)
        .at(2)
        .cast(0, 1, 1)
        .run_to(9);
    CHECK(t.log(Kind::death) == "2:u1 by u0 3:u2 by u1 4:u3 by u2");
    CHECK(t.log(Kind::signal) == "3:s=0 4:s=0");
    CHECK(t.world().statuses(t.id(1)).empty());
}

TEST_CASE("on_resisted is for the status whose immunity it was, and knows the attacker and the damage") {
    Trial t{{unaimed("{add_status: warm}, {add_status: cool}"), at_unit("damage: 7", "tags: fire"),
             at_unit("push: 1", "tags: ice")},
            R"(statuses:
  warm: {immune_to: fire, on_resisted: {damage: 100 + amount}}
  cool: {immune_to: ice, on_resisted: {damage: 200 + amount}})"};
    t.enemy(2, 0, "hero").cast(0, 0).at(2).cast(1, 1, 0).at(3).cast(1, 2, 0).run_to(4);
    CHECK(t.damage() == "2:u0=0 2:u1=107 3:u1=200");
}

TEST_CASE("overkill is how far under zero a unit is until deaths are decided") {
    Trial t{{unaimed("add_status: s"), at_unit("damage: 600")},
            "statuses: {s: {on_hit_landed: {emit: {signal: s, amount: target.overkill + target.health}}}}"};
    t.enemy(2, 0).cast(0, 0).at(2).cast(0, 1, 1).at(3).cast(0, 1, 1).run_to(3);
    CHECK(t.log(Kind::signal) == "2:s=400 3:s=200");
    CHECK(t.stat(1, "overkill") == 0);
}

TEST_CASE("a change in the most health keeps the share that is left, so undoing it heals nobody") {
    Trial t{{unaimed("add_status: s"), unaimed("anchor: caster, damage: 600")},
            "statuses: {s: {duration: 5 ticks, modifiers: {max_health: {percent: -50%}, max_resource: 50}}}"};
    CHECK(t.cast(0, 1).at(2).cast(0, 0).run_to(2).health(0) == 200);
    CHECK(t.stat(0, "resource") == 150);
    CHECK(t.run_to(7).health(0) == 400);
    CHECK(t.stat(0, "resource") == 100);
}

TEST_CASE("a modifier can scale with the caster as it was at the cast") {
    Trial t{{at_unit("add_status: s")},
            "statuses: {s: {modifiers: {armour: {add: 3 * at_cast(caster.power)}, power: 1000}}}"};
    CHECK(t.cast(0, 0, 0).run_to(3).stat(0, "armour") == 130);
}

TEST_CASE("the order of two effects of one side decides neither an immunity nor a kill") {
    for (const int first : {0, 1}) {
        Trial t{{at_unit("add_status: ward"), at_unit("add_status: stun")},
                "statuses: {ward: {immune_to: stunned}, stun: {tags: stunned}}"};
        CHECK(t.enemy(2, 0).cast(0, first, 1).cast(0, 1 - first, 1).run_to(1).has(1, "stunned"));

        // 900 and 700 against a shield of 500: whichever meets the shield, the 900 takes the kill.
        Trial k{{at_unit("damage: 900"), at_unit("damage: 700"), at_unit("shield: {amount: 500, status: s}")},
                "statuses: {s: {}}"};
        k.ally(0, 1, "hero")
            .enemy(2, 0)
            .cast(0, 2, 2)
            .at(2)
            .cast(first, first, 2)
            .cast(1 - first, 1 - first, 2)
            .run_to(2);
        CHECK(k.events(Kind::death).at(0).source == k.id(0));
    }
}

TEST_CASE("what a death put off does not follow the unit to its respawn") {
    Trial t{{unaimed("add_status: s"), at_unit("damage: 1000")},
            "statuses: {s: {on_kill: {delay: 10 ticks, damage: 77}}}"};
    CHECK(t.enemy(2, 0, "revenant").cast(0, 0).at(2).cast(0, 1, 1).run_to(20).damage() == "2:u1=1000");
}

} // namespace lockhit::test
