# Every part of the rules that combat_version 2 added for abilities. Each pair of units has a row of the map to itself.
combat_version: 2

variables:
  gold: {start: 5, floor: 0, cap: 900, threshold: 40, on_threshold: {emit: {signal: rich, amount: caster.gold}}}
  stored: {of: status}
  struck: {of: cast, every: 2, on_threshold: {trigger_cooldown: 1s, emit: {signal: pair, amount: cast.struck}}}

damage_types:
  steel: {armour: target.armour, armour_scale: 50}

walls:
  cliff: box from=(6 95) to=(7 105)

units:
  hero:
    health: 1000
    radius: 0.5
    speed: 6
    resource: 100
    respawn: 1s * caster.level
    tags: hero
    stats: {power: 40, armour: 50}
    skills: [slash, stance, volley, aim, shout, dread, lure, mirror, bolt, chain, shove, rush, orb, visit, clone, doom, gift, fade, blink, rewind, decree, lantern, ray, hex]
  pet: {health: 50, keeps: missing, radius: 0.5, stats: {power: 0}, skills: lick}

skills:
  # (100 + 20) x 1.5 = 180. Armour of 50 - 25 lets two thirds through, and the victim takes off 20: 100.
  slash:
    aim: unit
    range: 3
    tags: attack
    wind_up: 80 ticks / caster.power
    cooldown: 1s
    charges: 2|3
    passive_actions: {add_status: trained}
    actions: {damage: {amount: 100, type: steel, leaves: 1, lifesteal: 10%}}
  stance: {toggles: braced, ready_if: caster.skill_level(slash) > 0}
  # It repeats once more for the one enemy nearby.
  volley:
    channel: 1s * level
    holds_on_caster: focused
    actions:
      delay: 2|3 ticks
      repeat: 1 + caster.enemies(5) + caster.allies(5)
      interval: 4|3 ticks
      area: circle radius=1
      end_area: circle radius=9
      growth: 50%
      max_targets: 1 + level
      max_hits: 9|8
      effects: [{damage: 10}, {change_variable: struck}, {add_status: {status: bleeding, stacks: 2|3}}]
  # It is let go after 1 s.
  aim: {aim: direction, charge_up: 2s, walks: true, actions: {start_carrier: arrow}}
  shout: {aim: unit, range: 9, actions: {add_status: taunted}}
  dread: {aim: unit, range: 9, actions: {add_status: afraid}}
  lure: {aim: unit, range: 9, actions: {add_status: charmed}}
  mirror: {actions: [{start_carrier: mirror}, {delay: 2s, offset: (2 0), start_carrier: screen}]}
  bolt: {aim: unit, range: 20, tags: spell, actions: {start_carrier: bolt}}
  chain: {aim: unit, range: 9, actions: {start_carrier: chain}}
  shove:
    aim: unit
    range: 9
    actions:
      - push: {distance: 9, speed: 20|30, holds: reeling, on_wall: {emit: crash}, on_end: {damage: 1}}
      - {delay: 1s, pull: {distance: 1, speed: 10, holds: reeling, on_wall: {emit: never}, on_end: {emit: dragged}}}
  rush: {aim: unit, range: 20, actions: {dash: {homing: true, distance: 30, speed: 20, holds: focused, on_wall: {emit: never}, on_end: {execute: 2000}}}}
  orb: {aim: direction, actions: {start_carrier: orb}}
  visit: {actions: [{at_carrier: orb, teleport: carrier}, {delay: 1 tick, end_carrier: {carrier: orb, quietly: true}}]}
  clone:
    actions:
      - {offset: (0 1), spawn: {copy: caster, lifetime: 2|3s}}
      - {offset: (0 -1), spawn: {unit: pet, status: bonded, max_per_caster: 1}}
      - {delay: 5 ticks, area: circle radius=5, affects: summon, heal: 1}
  lick:
    autocast: true
    cooldown: 9s
    actions:
      - {area: circle radius=5, affects: owner, heal: caster.power}
      - {anchor: owner, effects: {change_variable: {variable: gold, set: owner.gold + 1}, who: owner}}
  doom: {aim: unit, range: 9, actions: {add_status: doomed, change_cooldown: {by: -1s, tags: attack}}}
  gift: {actions: {add_status: gifted, change_cooldown: {set: 0, others: true}}}
  fade: {actions: {add_status: faded}}
  blink: {aim: point, range: 9, actions: {teleport: point}}
  rewind:
    wind_up: 2 ticks
    on_interrupted: {emit: fumbled}
    actions:
      teleport: {ago: 1s}
      set_health: caster.health_ago(1s) - caster.resource_ago(1s) - caster.distance_ago(1s)
  decree:
    actions:
      everywhere: true
      select: nearest
      prefer: hero
      stop_at_tags: hero
      max_hits_per_unit: 1
      effects:
        - damage: {amount: caster.base(power) + target.own_stacks(outlawed), counts_as: slash}
        - add_status: outlawed
        - push: {distance: 1, duration: 3 ticks}
        - pull: {distance: 0, duration: 2 ticks}
        - dash: {distance: 0, duration: 2 ticks}
        - {if: died or floor(point.enemies(1) / 2) > point.allies(1), emit: never}
        - interrupt: cast
        - interrupt: dash
        - interrupt: displacement
  lantern: {aim: unit, range: 9, actions: [{start_carrier: lantern}, {start_carrier: leash}]}
  recall: {aim: unit, aims_at: marked, range: 20, actions: {anchor: marked, emit: recalled}}
  riposte: {aim: unit, range: 3, cooldown: 2s, shares_cooldown: true, actions: {emit: {signal: riposte, amount: caster.cooldown_left(riposte)}}}
  ray: {aim: direction, channel: 1s, steers: true, actions: {repeat: 3, interval: 10 ticks, turn: "random(-9, 9)", scatter: 2, min_scatter: 1, start_carrier: orb}}
  spark: {actions: {emit: spark, remove_status: {status: doomed, stacks: 1|2}}}
  hex:
    aim: unit
    range: 9
    target_if: target.has(hero)
    wind_up: 3 ticks
    holds_on_target: focused
    actions: {add_status: hexed, start_carrier: flare}

carriers:
  flare: {motion: still, lifetime: 1s, sight: 3}
  arrow: {motion: straight, speed: 10 + 10 * charged, range: 20, area: circle radius=0.1, end_area: circle radius=1, growth: charged / 2, max_hits: 1|2, on_hit: {emit: {signal: held, amount: 10 * charged}}}
  mirror: {motion: attached, lifetime: 1s, area: circle radius=2, intercepts: reflect, intercept_tags: spell}
  screen: {motion: still, lifetime: 1s, area: rect length=0.2 width=4, intercepts: end, intercept_if: target.has(hero)}
  bolt: {motion: homing, speed: 20, dodgeable: true, on_hit: {emit: bolt}}
  chain: {motion: tether, range: 9, lifetime: 1s, area: circle radius=0.2, holds: focused, period: 10|9 ticks, on_period: {emit: {signal: chain, amount: 3 * age}}}
  orb: {motion: straight, speed: 15, range: 30, max_per_caster: 1|2}
  lantern: {motion: straight, speed: 30, range: 2, stays: true, ends_if: distance_to(caster) > 9 or age > 2s, holds_on_caster: beckoning, stop_at_tags: control, max_hits_per_unit: 2}
  leash: {motion: attached, lifetime: 1s, holds_on_target: focused}
  glow: {motion: attached, ends_with_status: true}

statuses:
  trained:
    outgoing:
      - {skill_tags: attack, add: 20, percent: 50%, lifesteal: 10%}
      - {of: armour, add: -25, floor: 0}
      - {of: healing, multiply: 2, group: boon}
      - {of: shield, set: 7}
      - {of: cooldown, percent: -10%}
      - {of: cost, add: -1}
      - {of: range, add: 1}
    incoming:
      - {damage_type: steel, add: -20, cap: 500, leaves: 1}
      - {of: duration, status_tags: control, percent: -50%}
    records: 1s
    on_status_given: {status_tags: hex, effects: {shield: {amount: 7, status: waning}, who: caster}}
    on_kill: {change_variable: {variable: gold, by: 40}}
    on_death: {trigger_cooldown: 9|8s, revive: {share: 25%, after: 2s}}
  braced:
    uses: 1|2
    incoming: {miss_if: true, emit: parried}
    on_applied: {start_carrier: glow}
  focused: {modifiers: {speed: {percent: -50%, group: slow}, armour: {floor: 10, cap: 60}}}
  bleeding: {duration: 1s, max_stacks: 3|5, period: 20|10 ticks, on_period: {emit: {signal: bleed, amount: stacks}}}
  taunted: {duration: 2s, tags: control, forces: attack}
  afraid: {duration: 1s, forces: flee, on_moved: {change_variable: {variable: stored, by: amount}}, on_expire: {emit: {signal: fled, amount: status.stored}}}
  charmed: {duration: 1s, forces: approach, modifiers: {speed: {set: 3 - age}}}
  reeling: {tags: stunned}
  bonded: {modifiers: {power: 50% * at_cast(caster.power) + holder.level}}
  # The holder is saved with the applier's power of 40, which its own healing doubles.
  doomed:
    on_cast_start: {acts_for: applier, anchor: holder, damage: 5000}
    on_about_to_die: {effects: {heal: applier.power, who: holder}}
    on_healed: {anchor: applier, effects: {emit: {signal: healed, amount: amount}, who: applier}}
    on_removed: {emit: freed}
  gifted: {duration: 3s, swaps: {slash: riposte}, grants: spark}
  beckoning: {grants: recall}
  outlawed:
    ends_if: age >= 1s
    immovable: true
    blocks_skills: spell
    outgoing: {becomes: steel}
    incoming: {percent: -50%, cost_per_point: 1}
    on_displaced: {acts_for: holder, emit: shoved}
    on_status_gained: {status_tags: control, emit: never}
    on_status_lost: {emit: never}
  hexed: {duration: 1s, tags: hex, forces: wander, max_per_caster: 1}
  # The shield of 7 loses 1 in every 4 ticks.
  waning: {duration: 28 ticks, decays: true, period: 12 ticks, on_period: {emit: {signal: waning, amount: holder.shield}}}
  faded: {duration: 1s, untargetable: true, banished: true, invulnerable: true}

scenarios:
  abilities:
    duration: 5s
    units:
      - {name: a, unit: hero, count: 10, spacing: (0 20)}
      - {name: b, unit: hero, team: 1, at: (3 0), count: 10, spacing: (0 20)}
    commands:
      - {unit: "a[0]", cast: slash, target: "b[0]"}
      - {time: 1s, unit: "b[0]", cast: stance}
      - {time: 1s, unit: "a[0]", cast: slash, target: "b[0]"}
      - {unit: "a[1]", cast: volley}
      - {unit: "a[2]", cast: aim, point: (9 40)}
      - {time: 31 ticks, unit: "a[2]", cast: aim, point: (9 40)}
      - {time: 2s, unit: "a[2]", cast: shout, target: "b[2]"}
      - {unit: "a[3]", cast: dread, target: "b[3]"}
      - {time: 2s, unit: "a[3]", cast: lure, target: "b[3]"}
      - {unit: "a[4]", cast: mirror}
      - {time: 2 ticks, unit: "b[4]", cast: bolt, target: "a[4]"}
      - {time: 70 ticks, unit: "b[4]", cast: bolt, target: "a[4]"}
      - {time: 4s, unit: "b[4]", cast: bolt, target: "a[4]"}
      - {time: 4s, unit: "a[4]", cast: blink, point: (-1 80)}
      - {unit: "a[5]", cast: shove, target: "b[5]"}
      - {unit: "a[6]", cast: chain, target: "b[6]"}
      - {time: 2s, unit: "a[6]", cast: rush, target: "b[6]"}
      - {unit: "a[7]", cast: orb, point: (-9 140)}
      - {time: 12 ticks, unit: "a[7]", cast: visit}
      - {unit: "a[8]", cast: clone}
      - {unit: "b[8]", cast: fade}
      - {time: 5 ticks, unit: "a[8]", cast: bolt, target: "b[8]"}
      - {time: 3s, unit: "a[7]", cast: rewind}
      - {time: 4s, unit: "a[1]", cast: decree}
      - {time: 3s, unit: "a[0]", cast: lantern, target: "b[0]"}
      - {time: 100 ticks, unit: "a[0]", cast: recall}
      - {time: 2s, unit: "b[7]", cast: ray, point: (20 140)}
      - {time: 75 ticks, unit: "b[7]", cast: ray, point: (20 145)}
      - {time: 3s, unit: "a[8]", cast: hex, target: "b[8]"}
      - {unit: "a[9]", cast: doom, target: "b[9]"}
      - {time: 10 ticks, unit: "b[9]", cast: gift}
      - {time: 20 ticks, unit: "b[9]", cast: spark}
      - {time: 1s, unit: "b[9]", cast: riposte, target: "a[9]"}
