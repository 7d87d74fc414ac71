#include "combat/trial.hpp"

// Familiar abilities that the cookbook lacks, each as data alone.
namespace lockhit::test {
namespace {

/// Unit 0 holds the status `s` from tick 1. Slot 1 is an attack for 100, and slot 2 a spell for 600 that
/// roots. Unit 1 is an enemy hero at (2 0). Orders fall in tick 2.
Trial holding(const std::string& status, const std::string& more_statuses = {}) {
    Trial t{{unaimed("add_status: s"), at_unit("damage: 100", "tags: attack"),
             at_unit("damage: 600, add_status: root", "tags: spell, cooldown: 20 ticks")},
            "statuses: {root: {duration: 1 ticks, tags: rooted}, s: {" + status + "}, " + more_statuses +
                '}'};
    t.enemy(2, 0, "hero").cast(0, 0).at(2);
    return t;
}

} // namespace

TEST_CASE("lifesteal heals for a share of attacks alone") {
    Trial t = holding("on_hit_landed: {skill_tags: attack, anchor: caster, heal: 20% * amount}");
    CHECK(t.cast(0, 1, 1).at(3).cast(0, 2, 1).run_to(4).log(Kind::heal) == "2:u0=20");
}

TEST_CASE("lifesteal heals for the killing blow too") {
    Trial t = holding("on_hit_landed: {effects: {heal: 10% * amount, who: caster}}");
    t.cast(0, 2, 1).at(22).cast(0, 2, 1).run_to(23);
    CHECK(t.log(Kind::heal) == "2:u0=60 22:u0=60");
}

TEST_CASE("a critical strike is one blow, of either size") {
    Trial t{{at_unit("repeat: 100, effects: {if: chance(30%), damage: 2, else: {damage: 1}}")}};
    t.enemy(2, 0).cast(0, 0, 1).run_to(1);
    CHECK(t.events(Kind::damage).size() == 100);
    // 30 are doubled, give or take 4.6.
    CHECK(std::abs(t.health(1) - 870) < 19);
}

TEST_CASE("thorns answer attacks, and two sets of thorns do not answer each other") {
    Trial t = holding("on_after_damage: {skill_tags: attack, damage: 25% * amount}");
    CHECK(t.cast(1, 0).at(3).cast(1, 1, 0).run_to(4).damage() == "3:u0=100 3:u1=25");
}

TEST_CASE("a blink lands behind its target and strikes") {
    Trial t{{at_unit("{anchor: target, offset: (1.5 0), teleport: target}, {delay: 1 ticks, damage: 50}")}};
    CHECK(t.enemy(0, 8).cast(0, 0, 1).run_to(2).place(0) == "(0 9.5)");
    CHECK(t.damage() == "2:u1=50");
}

TEST_CASE("a swap exchanges two places") {
    Trial t{{at_unit("effects: [{teleport: target}, {teleport: caster, who: target}]")}};
    t.enemy(3, 8).cast(0, 0, 1).run_to(2);
    CHECK(t.place(0) + t.place(1) == "(3 8)(0 0)");
}

TEST_CASE("a spell shield stops all of one spell, and no attack") {
    Trial t = holding("immune_to: spell, on_resisted: {anchor: caster, remove_status: s}");
    t.cast(1, 1, 0).at(3).cast(1, 2, 0).at(23).cast(1, 2, 0).run_to(24);
    CHECK(t.damage() == "2:u0=100 3:u0=0 23:u0=600");
    CHECK(t.log(Kind::status_resisted) == "3:u0=root");
}

TEST_CASE("a mark is used up by the next damage from anyone, for its caster's bonus") {
    Trial t{{at_unit("add_status: mark"), at_unit("damage: 10")},
            R"(statuses:
  mark:
    duration: 1s
    on_after_damage: {anchor: caster, remove_status: mark}
    on_end: {damage: 4 * caster.power})",
            {.level = 2}};
    t.enemy(2, 0).ally(1, 0, "hero").cast(0, 0, 1).at(3).cast(2, 1, 1).at(4).cast(2, 1, 1).run_to(5);
    CHECK(t.damage() == "3:u1=10 3:u1=80 4:u1=10");
}

TEST_CASE("every third attack on one target does more") {
    Trial t = holding("on_hit_landed: {effects: {if: target.stacks(tally) < 2, add_status: tally, else: "
                      "[damage: 7, remove_status: tally]}}",
                      "tally: {max_stacks: 2}");
    for (std::uint32_t tick = 2; tick <= 7; ++tick) {
        t.at(tick).cast(0, 1, 1);
    }
    CHECK(t.run_to(8).damage() == "2:u1=100 3:u1=100 4:u1=100 4:u1=7 5:u1=100 6:u1=100 7:u1=100 7:u1=7");
}

TEST_CASE("a slow stacks into a stun") {
    Trial t{{at_unit("repeat: 3, interval: 2 ticks, add_status: chill")}, R"(statuses:
  frozen: {duration: 4 ticks, tags: stunned}
  chill:
    duration: 1s
    max_stacks: 3
    modifiers: {speed: {percent: -20% * stacks}}
    on_applied: {if: stacks == 3, add_status: frozen, remove_status: chill})"};
    CHECK(t.enemy(2, 0).cast(0, 0, 1).run_to(4).stat(1, "speed") == 18);
    CHECK(t.run_to(12).log(Kind::status_removed) == "5:u1=chill 9:u1=frozen");
}

TEST_CASE("a summoned turret fires by itself until its time is up") {
    Trial t{{at_point("spawn: {unit: turret, lifetime: 12 ticks}")},
            R"(units: {turret: {health: 50, radius: 0.5, skills: zap}}
skills: {zap: {aim: unit, range: 3, autocast: true, cooldown: 5 ticks, actions: {damage: 9}}})"};
    CHECK(t.enemy(12, 0).cast(0, 0, 10, 0).run_to(30).damage() == "2:u1=9 7:u1=9 12:u1=9");
}

TEST_CASE("a channelled drain heals its caster until its target dies") {
    Trial t{{at_unit("repeat: 9, interval: 2 ticks, effects: [{damage: 400}, {heal: 40, who: caster}]",
                     "channel: 16 ticks")}};
    CHECK(t.enemy(2, 0).cast(0, 0, 1).run_to(7).log(Kind::heal) == "1:u0=40 3:u0=40 5:u0=40");
    CHECK_FALSE(t.view(0).casting);
}

TEST_CASE("a tether roots if it holds, and breaks with distance") {
    Trial t{{at_unit("add_status: tether")}, R"(statuses:
  root: {duration: 1s, tags: rooted}
  tether:
    duration: 10 ticks
    period: 1 ticks
    on_period: {if: distance > 6, remove_status: tether}
    on_applied: {delay: 9 ticks, if: target.stacks(tether) > 0, add_status: root})"};
    t.enemy(2, 0).enemy(0, 2).cast(0, 0, 1).cast(0, 0, 2).move(2, 0, 20).run_to(12);
    CHECK(t.log(Kind::status_removed) == "5:u2=tether 11:u1=tether");
    CHECK(t.has(1, "rooted"));
    CHECK_FALSE(t.has(2, "rooted"));
}

TEST_CASE("a vacuum gathers enemies at its point") {
    Trial t{{at_point("area: circle radius=5, pull: {towards: point, speed: 2/tick}")}};
    t.enemy(10, 4).enemy(7, 0).enemy(16, 0).cast(0, 0, 10, 0).run_to(3);
    CHECK(t.place(1) + t.place(2) + t.place(3) == "(10 0)(10 0)(16 0)");
}

TEST_CASE("a global strike reaches across a map") {
    Trial t{{unaimed("area: circle radius=8000, damage: 5", "wind_up: 3 ticks")}};
    CHECK(t.enemy(-5000, 5000).enemy(7999, 0).ally(1, 0).cast(0, 0).run_to(4).damage() == "4:u1=5 4:u2=5");
}

TEST_CASE("a toggle burns until it is switched off or the resource runs out") {
    Trial t{{unaimed("effects: {if: caster.has(lit), remove_status: blaze, else: {add_status: blaze}}")},
            R"(statuses:
  blaze:
    tags: lit
    period: 2 ticks
    on_period:
      - {if: caster.resource >= 30, area: circle radius=3, damage: 5}
      - effects: {if: caster.resource >= 30, resource: -30, else: {remove_status: blaze}})"};
    t.enemy(2, 0).cast(0, 0).at(4).cast(0, 0).at(10).cast(0, 0).run_to(20);
    CHECK(t.damage() == "3:u1=5 12:u1=5 14:u1=5");
    CHECK(t.log(Kind::status_removed) == "4:u0=blaze 16:u0=blaze");
}

TEST_CASE("a guardian spirit turns one death into 300 health") {
    // With 400 left it takes 800, in three blows that each set the trigger off.
    Trial t = holding("on_after_damage: {anchor: caster, trigger_cooldown: 1 ticks, if: caster.health == 0, "
                      "heal: 300 + caster.overkill, remove_status: s}");
    t.cast(1, 2, 0).at(22).cast(1, 2, 0).cast(1, 1, 0).cast(1, 1, 0);
    CHECK(t.run_to(23).health(0) == 300);
    CHECK(t.at(42).cast(1, 2, 0).run_to(42).log(Kind::death) == "42:u0 by u1");
}

TEST_CASE("each attack shortens a spell's cooldown") {
    // It would be ready in tick 22.
    Trial t = holding("on_hit_landed: {skill_tags: attack, change_cooldown: {by: -4 ticks, skill: c}}");
    t.cast(0, 2, 1).at(3).cast(0, 1, 1).at(4).cast(0, 1, 1).run_to(4);
    CHECK(t.world().skill(t.id(0), 2)->recharged_at == Tick{14});
}

TEST_CASE("a spell empowers the next attack alone") {
    Trial t = holding("on_cast: {skill_tags: spell, anchor: caster, add_status: keen}",
                      "keen: {on_hit_landed: {skill_tags: attack, effects: [{damage: 33}, {remove_status: "
                      "keen, who: caster}]}}");
    t.cast(0, 2, 1).at(3).cast(0, 1, 1).at(4).cast(0, 1, 1).run_to(4);
    CHECK(t.damage() == "2:u1=600 3:u1=100 3:u1=33 4:u1=100");
}

TEST_CASE("a kill grants a stack, though the victim is gone") {
    Trial t = holding("on_kill: {effects: {add_status: souls, who: caster}}",
                      "souls: {max_stacks: 9, modifiers: {power: 3 * stacks}}");
    CHECK(t.cast(0, 2, 1).at(22).cast(0, 2, 1).run_to(23).stat(0, "power") == 13);
}

TEST_CASE("a taunt draws attacks away from a nearer enemy") {
    Trial t{{unaimed("effects: {add_status: {status: taunting, duration: 6 ticks}}, area: circle radius=0, "
                     "affects: self"),
             unaimed("area: circle radius=9, add_status: taunted")},
            R"(statuses: {taunting: {tags: taunter}, taunted: {duration: 6 ticks, tags: taunted}}
units: {brute: {health: 9, radius: 0.5, skills: [swing, retort]}}
skills:
  swing: {aim: unit, range: 9, autocast: true, autocast_interval: 3 ticks, blocked_by: taunted, actions: {damage: 1}}
  retort: {aim: unit, range: 9, autocast: true, autocast_interval: 3 ticks, requires: taunted, target: {requires: taunter}, actions: {damage: 1}})"};
    t.ally(4, 0).enemy(5, 0, "brute").cast(0, 0).cast(0, 1).run_to(9);
    CHECK(t.damage() == "3:u0=1 6:u0=1 9:u1=1");
}

TEST_CASE("a mana shield pays for half of each blow while it can") {
    Trial t = holding(
        "on_before_damage: {anchor: caster, if: caster.resource >= amount / 2, resource: -amount / 2, "
        "shield: {amount: amount / 2, status: ward}}",
        "ward: {}");
    t.cast(1, 1, 0).at(3).cast(1, 1, 0).at(4).cast(1, 1, 0).run_to(4);
    CHECK(t.damage() == "2:u0=50 3:u0=50 4:u0=100");
}

} // namespace lockhit::test
