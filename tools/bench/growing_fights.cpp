#include "fights.hpp"

namespace lockhit::bench {

std::span<const GrowingFight> growing_fights() {
    static constexpr std::array fights{
        GrowingFight{"growth_traps", R"(
skills: {lay: {autocast: true, cooldown: 500ms, actions: {start_carrier: trap}}}
carriers: {trap: {motion: still, max_per_caster: 2, lifetime: 10s, area: circle radius=1, on_hit: {damage: 1}}}
units: {hero: {health: 100, radius: 0.5, skills: lay}})"},
        GrowingFight{.row = "growth_crowd",
                     .rules = R"(
skills: {shoot: {autocast: true, aim: unit, range: 300, cooldown: 1s, actions: {damage: 1}}}
units: {hero: {health: 100000, radius: 0.5, skills: shoot}})",
                     .spacing = 1},
        GrowingFight{"growth_boss", R"(
skills: {hex: {autocast: true, aim: unit, range: 100, cooldown: 1s, actions: {add_status: poison}}}
statuses:
  poison: {duration: 10s, period: 1s, stack_by: caster, reapply: separate, max_stacks: 10, on_period: {damage: 1}}
units:
  hero: {health: 100, radius: 0.5, skills: hex}
  boss: {health: 100000000, radius: 3})",
                     true, 120},
        GrowingFight{"growth_respawn", R"(
skills:
  wipe: {autocast: true, cooldown: 2s, actions: {delay: 3 ticks, area: circle radius=500, damage: 1000}}
  fuse: {autocast: true, cooldown: 60s, actions: {delay: 30s, anchor: origin, area: circle radius=1, damage: 1}}
units:
  hero: {health: 100, radius: 0.5, respawn: 1s, skills: fuse}
  boss: {health: 100000, radius: 3, skills: wipe})",
                     true},
        GrowingFight{"growth_raid", R"(
damage_types: {physical: {armour: target.armour}}
skills:
  rend:
    autocast: true
    aim: unit
    range: 100
    cooldown: 500ms
    actions:
      - {damage: {amount: 5, type: physical}, add_status: shredded}
      - {add_status: bleeding}
      - {delay: 200ms, remove_status: {status: shredded, own: true}}
  brace: {autocast: true, cooldown: 1s, actions: {shield: {amount: 1000000, status: braced}}}
statuses:
  shredded: {duration: 2s, stack_by: caster, modifiers: {armour: -0.001}}
  bleeding: {duration: 1s, period: 100ms, reapply: separate, max_stacks: 10000, on_period: {damage: {amount: 1, type: physical}}}
  braced: {duration: 2s, on_after_damage: {emit: flinch}}
units:
  hero: {health: 100, radius: 0.5, skills: rend}
  boss: {health: 100000000, radius: 3, stats: {armour: 50}, skills: brace})",
                     true, 30},
        GrowingFight{"growth_mines", R"(
skills:
  lay: {autocast: true, cooldown: 200ms, actions: {start_carrier: mine}}
  blow:
    autocast: true
    cooldown: 1s
    actions:
      - {at_carrier: mine, area: circle radius=1, damage: 1}
      - {end_carrier: mine}
carriers: {mine: {motion: still, lifetime: 10s}}
units: {hero: {health: 100, radius: 0.5, skills: [lay, blow]}})"},
        GrowingFight{.row = "growth_marks",
                     .rules = R"(
skills:
  mark:
    autocast: true
    aim: unit
    range: 3
    cooldown: 500ms
    actions:
      - {add_status: marked, push: {distance: 0.1, speed: 0.5}}
      - {delay: 2 ticks, interrupt: displacement}
statuses: {marked: {duration: 5s, max_per_caster: 1}}
units: {hero: {health: 100, radius: 0.5, skills: mark}})",
                     .spacing = 2},
        GrowingFight{"growth_summons", R"(
skills: {call: {autocast: true, cooldown: 500ms, actions: {spawn: {unit: wolf, max_per_caster: 1}}}}
units:
  hero: {health: 100, radius: 0.5, skills: call}
  wolf: {health: 10, radius: 0.5})"},
        GrowingFight{.row = "growth_notice",
                     .rules = R"(
skills: {shoot: {tags: attack, aim: unit, range: 300, cooldown: 1s, actions: {damage: 1}}}
units: {hero: {health: 100000, radius: 0.5, skills: shoot, notice: 300}})",
                     .spacing = 1},
        GrowingFight{.row = "growth_medics",
                     .rules = R"(
skills:
  mend:
    autocast: true
    aim: unit
    range: 300
    target: {affects: ally}
    target_if: target.health < target.max_health
    cooldown: 1s
    actions: {heal: 1}
  report: {autocast: true, cooldown: 60s, actions: {emit: ready}}
units: {hero: {health: 100, radius: 0.5, skills: [mend, report]}})",
                     .spacing = 1},
        GrowingFight{"growth_wards", R"(
damage_types: {physical: {armour: target.armour}}
skills:
  sunder:
    autocast: true
    aim: unit
    range: 100
    cooldown: 500ms
    actions:
      - {damage: {amount: 1 + target.time_left(sundered) + target.shield / 1000000, type: physical}}
      - {shield: {amount: 10, status: sundered}}
statuses:
  sundered: {duration: 2s, stack_by: caster, modifiers: {armour: -0.001 * at_cast(caster.power)}}
units:
  hero: {health: 100, radius: 0.5, stats: {power: 2}, skills: sunder}
  boss: {health: 100000000, radius: 3, stats: {armour: 50}})",
                     true},
    };
    return fights;
}

} // namespace lockhit::bench
