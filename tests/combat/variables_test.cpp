#include "combat/trial.hpp"

namespace lockhit::test {

TEST_CASE("a unit's variable is exact, keeps to its bounds and reads as a stat") {
    Trial t{{unaimed("repeat: 10, change_variable: {variable: Rage, by: 0.1}"),
             unaimed("if: caster.rage == 3, emit: three"),
             at_unit("effects: {change_variable: {variable: rage, set: -9}, who: target}")},
            "variables: {rage: {start: 2, floor: 0, cap: 3.5}}"};
    t.enemy(1, 0).cast(0, 0).at(2).cast(0, 1).cast(0, 0).cast(0, 2, 1).run_to(2);
    CHECK(t.log(Kind::signal) == "2:three=0");
    CHECK((t.stat(0, "rage") == 3.5 && t.stat(1, "rage") == 0));
}

TEST_CASE("each status and each cast has its own variables, which end with it") {
    Trial t{{at_unit("add_status: store"), at_unit("damage: 30"),
             unaimed("{area: circle radius=9, change_variable: struck}, {delay: 1 tick, emit: {signal: "
                     "count, amount: cast.struck}}")},
            "variables: {stored: {of: status}, struck: {of: cast}}\n"
            "statuses: {store: {duration: 5 ticks, on_after_damage: {change_variable: {variable: stored, by: "
            "amount}}, on_expire: {damage: 1 + status.stored}}}"};
    t.enemy(1, 0)
        .enemy(2, 0)
        .cast(0, 0, 1)
        .cast(0, 0, 2)
        .at(2)
        .cast(0, 1, 1)
        .cast(0, 1, 1)
        .cast(0, 2)
        .at(3)
        .cast(0, 2);
    t.at(7).cast(0, 0, 1).run_to(12);
    CHECK(t.damage() == "2:u1=30 2:u1=30 6:u1=61 6:u2=1 12:u1=1");
    CHECK(t.log(Kind::signal) == "3:count=2 4:count=2");
}

TEST_CASE("a threshold is passed once for each time that it fits, or once on the way up") {
    Trial t{{unaimed("effects: [{change_variable: {variable: steps, by: 25}}, {change_variable: {variable: "
                     "heat, by: 25}}]")},
            "variables: {steps: {every: 10, on_threshold: {emit: step}}, heat: {threshold: 50, on_threshold: "
            "{emit: "
            "hot}}}"};
    t.cast(0, 0).at(2).cast(0, 0).at(3).cast(0, 0).run_to(3);
    CHECK(t.log(Kind::signal) == "1:step=0 1:step=0 2:step=0 2:step=0 2:step=0 2:hot=0 3:step=0 3:step=0");
    CHECK((t.stat(0, "steps") == 5 && t.stat(0, "heat") == 75));
}

TEST_CASE("formulas read other skills, and count the units nearby") {
    Trial t{
        {unaimed("emit: used", "cooldown: 2s"),
         unaimed("effects: [{emit: {signal: left, amount: caster.cooldown_left(a)}}, {emit: {signal: level, "
                 "amount: caster.skill_level(a)}}, "
                 "{emit: {signal: foes, amount: caster.enemies(3)}}, {emit: {signal: friends, amount: "
                 "'caster.allies(3, big)'}}]")},
        "units: {ogre: {health: 1, radius: 1, tags: big}}"};
    REQUIRE(t.world().set_skill_level(t.id(0), 0, 4));
    t.enemy(3.5, 0).enemy(3.6, 0).ally(4, 0, "ogre").ally(1, 0).cast(0, 0).at(16).cast(0, 1).run_to(16);
    CHECK(t.log(Kind::signal) == "1:used=0 16:left=1.5 16:level=4 16:foes=1 16:friends=1");
}

TEST_CASE("a modifier follows its holder, and two that read each other do not feed on it") {
    Trial t{{always("berserk"), unaimed("damage: 1750, anchor: caster")},
            "statuses: {berserk: {modifiers: {speed: {percent: holder.missing_health / holder.max_health}, "
            "power: holder.armour / 2, armour: holder.power, max_health: 100 * holder.power}}}"};
    t.run_to(1);
    CHECK((t.stat(0, "power") == 60 && t.stat(0, "armour") == 110 && t.stat(0, "max_health") == 7000));
    CHECK(t.cast(0, 1).run_to(2).stat(0, "speed") == 37.5);
}

TEST_CASE("a stat is set by the lowest set, and then kept between its floor and its cap") {
    const auto speed = [](const std::string& first, const std::string& second) {
        Trial t{{always("one"), always("two")},
                "statuses: {one: {modifiers: {speed: {" + first + "}}}, two: {modifiers: {speed: {" + second +
                    "}}}}"};
        return t.run_to(1).stat(0, "speed");
    };
    CHECK(speed("set: 50", "set: 40") == 40);
    CHECK(speed("set: 5", "floor: 8") == 8);
    CHECK(speed("floor: 40", "cap: 35") == 35);
    CHECK(speed("add: -10, group: slow", "percent: -30%, group: slow") == 20);
    CHECK(speed("percent: 30%, group: g", "percent: -30%, group: g") == 21);
    CHECK(speed("percent: -30%, group: g", "percent: -30%, group: h") == 12);
}

TEST_CASE("a trigger reads and reaches the applier of its status, even after the status has ended") {
    Trial t{{at_unit("add_status: gift"), at_unit("damage: 1")},
            "statuses: {gift: {duration: 3 ticks, on_hit_landed: [{delay: 5 ticks, effects: {heal: "
            "applier.power, who: applier}}, {acts_for: applier, damage: 7}]}}",
            {.level = 2}};
    t.ally(1, 0, "hero").enemy(2, 0).cast(0, 0, 1).at(2).cast(1, 1, 2).run_to(9);
    CHECK(t.log(Kind::heal) == "7:u0=20");
    CHECK((t.damage() == "2:u2=1 2:u2=7" && t.events(Kind::damage).at(1).source == t.id(0)));
}

TEST_CASE("a game's own stat named level wins over the unit's level") {
    Trial own{{}, "units: {sage: {health: 1, radius: 1, stats: {level: 70}}}", {.type = "sage", .level = 3}};
    CHECK(own.stat(0, "level") == 70);
    CHECK(Trial{{}, {}, {.level = 3}}.stat(0, "level") == 3);
}

TEST_CASE("misused variables are refused with their cause") {
    const std::string declared = "variables: {gold: {}, hits: {of: status}}\n";
    const auto errors = [&declared](const std::string& action) {
        return errors_of(declared + "skills: {a: {actions: {" + action + "}}}");
    };
    CHECK_CONTAINS(errors("change_variable: glod"), "unknown variable \"glod\"");
    CHECK_CONTAINS(errors("change_variable: hits"), "there is no status here");
    CHECK_CONTAINS(errors("heal: cast.gold"), "is a variable of a unit (write caster.gold)");
    CHECK_CONTAINS(errors("heal: holder.gold"), "there is none here");
    CHECK_CONTAINS(errors_of(declared + "statuses: {a: {modifiers: {gold: 1}}}"),
                   "only a stat can be modified");
    CHECK_CONTAINS(errors_of("variables: {speed: {}}"), "a stat has this name too");
    CHECK_CONTAINS(errors_of("statuses: {a: {modifiers: {max_health: holder.health}}}"),
                   "a maximum cannot depend on health");
}

TEST_CASE("a stat follows another through a chain, and an applier's without a circle") {
    Trial t{{always("hero"), at_unit("add_status: linked")},
            "variables: {won: {start: 3}}\n"
            "statuses: {hero: {modifiers: {power: holder.won, armour: 2 * holder.power + "
            "holder.base(power)}}, linked: {modifiers: {speed: 2 * applier.speed}}}"};
    t.enemy(1, 0, "hero").cast(0, 1, 1).cast(1, 1, 0).run_to(1);
    CHECK((t.stat(0, "armour") == 136 && t.stat(0, "speed") == 90 && t.stat(1, "speed") == 90));
    CHECK_CONTAINS(
        errors_of(
            "units: {u: {health: 1, radius: 1, stats: {a: 0, b: 0, c: 0, d: 0, e: 0, f: 0}}}\n"
            "statuses: {s: {modifiers: {a: holder.b, b: holder.c, c: holder.d, d: holder.e, e: holder.f}}}"),
        "a chain of over 4 links");
}

TEST_CASE("a variable's cap is that of its own unit, whoever changes it") {
    Trial t{{at_unit("effects: {change_variable: {variable: load, by: 99}, who: target}")},
            "variables: {load: {cap: caster.power}}",
            {.level = 2}};
    CHECK(t.enemy(1, 0).cast(0, 0, 1).run_to(1).stat(1, "load") == 10);
}

TEST_CASE("a unit goes back to where and how it was, as far as its status has recorded") {
    Trial t{{always("chronicle"),
             unaimed("teleport: {ago: 5 ticks}, set_health: caster.health_ago(5 ticks), emit: {signal: gone, "
                     "amount: caster.distance_ago(9s)}"),
             unaimed("damage: 300, anchor: caster")},
            "statuses: {chronicle: {records: 10 ticks}}"};
    t.move(0, 20, 0).at(10).cast(0, 2).at(14).cast(0, 1).stop(0).run_to(15);
    CHECK((t.place(0) == "(9 0)" && t.health(0) == 1000));
    CHECK(t.log(Kind::signal) == "14:gone=9");
    CHECK_CONTAINS(errors_of("skills: {a: {actions: {heal: caster.health_ago(1s)}}}"),
                   "no status records it");
}

TEST_CASE("a kill is tied to a mark, and to who made it") {
    Trial t{{at_unit("add_status: mark"), at_unit("damage: 1000"), always("hunter")},
            "statuses: {mark: {stack_by: caster, on_death: {acts_for: applier, if: killed, emit: own_kill}}, "
            "hunter: {on_kill: {if: target.own_stacks(mark) > 0, emit: marked_kill}}}"};
    t.ally(0, 1, "hero")
        .enemy(1, 0)
        .enemy(2, 0)
        .cast(0, 0, 2)
        .cast(0, 0, 3)
        .at(2)
        .cast(0, 1, 2)
        .at(4)
        .cast(1, 1, 3);
    CHECK(t.run_to(9).log(Kind::signal) == "3:own_kill=0 3:marked_kill=0");
}

TEST_CASE("a status ends by its condition, and notices others come and go") {
    Trial t{{at_unit("add_status: leash"), at_unit("add_status: mute")},
            "statuses: {leash: {ends_if: distance_to(applier) > 5 or age >= 9s, on_status_gained: "
            "{status_tags: silenced, emit: hushed}, on_status_lost: {emit: freed}}, mute: {duration: 2 "
            "ticks, tags: silenced}}"};
    t.enemy(1, 0).cast(0, 0, 1).at(2).cast(0, 1, 1).move(1, 9, 0).run_to(20);
    CHECK(t.log(Kind::signal) == "2:hushed=0 4:freed=0");
    CHECK(t.log(Kind::status_removed) == "4:u1=mute 6:u1=leash");
}

TEST_CASE("formulas round down, count the units at the point aimed at, and ask whether the target died") {
    Trial t{{at_point("effects: [{emit: {signal: up, amount: floor(2.9)}}, {emit: {signal: down, amount: "
                      "floor(-2.1)}}]",
                      "ready_if: point.enemies(1) + point.allies(1) == 0"),
             at_unit("effects: [{damage: 1}, {if: died and not killed, emit: assist}]"),
             at_unit("damage: 1000")}};
    t.enemy(5, 0)
        .ally(0, 1, "hero")
        .cast(0, 0, 4, 0)
        .cast(0, 0, 3, 0)
        .cast(0, 1, 1)
        .at(5)
        .cast(0, 1, 1)
        .cast(2, 2, 1)
        .run_to(9);
    CHECK((t.refusals() == "1:blocked" && t.log(Kind::signal) == "1:up=2 1:down=-3 6:assist=0"));
}

TEST_CASE("a threshold's trigger_cooldown is its own unit's, and a failed if does not start it") {
    Trial t{
        {unaimed("change_variable: {variable: hits, by: 8}")},
        "variables: {hits: {every: 4, on_threshold: [{trigger_cooldown: 3 ticks, emit: spin}, "
        "{trigger_cooldown: 1s, if: caster.spins >= 4, emit: late}, {change_variable: spins}]}, spins: {}}"};
    t.ally(1, 0, "hero").cast(0, 0).at(2).cast(1, 0).at(3).cast(0, 0).at(4).cast(0, 0).run_to(4);
    CHECK(t.log(Kind::signal) == "1:spin=0 2:spin=0 4:spin=0 4:late=0");
    CHECK((t.stat(0, "hits") == 0 && t.stat(0, "spins") == 6));
}

} // namespace lockhit::test
