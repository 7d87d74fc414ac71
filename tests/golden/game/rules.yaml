# Every key, keyword, operation and figure of the rules, put to work in one fight: the rules of game.lhr and
# game.snapshot. ../every_key_test.cpp has the sums that the comments here work out.
#
# Each skill has a lane of its own, where a hero h at x = 0 faces a post a at 2, a rock b at 4 and a post c at 6.
# The game hides all that is past x = 5, and makes team 2 neutral.
combat_version: 1
ticks_per_second: 10

damage_types:
  cut: {resistance: target.armour / (100 + target.armour), formula_hook: less_one, tags: sharp}
  pure: {ignores_shields: true}

units:
  hero:
    health: 1000
    radius: 0.5
    speed: 10
    tags: mortal
    stats: {power: 10|20}
    skills: [figures, selections, filters, picky, timeline, memories, formulas, mitigation, stacking, brand, cleanse, assault,
             summon, shove, blink, volley, sieves, blades, hunt, chain, focus, poke, nudge, hex]
  post: {health: 1000, radius: 0.5, tags: wood, stats: {armour: 25}}
  rock: {health: 500, radius: 0.5, tags: stone}
  bird: {health: 10, radius: 0.5, speed: 1, tags: [wood, flying]}
  knight: {health: 100, radius: 0.5, respawn: 1s, skills: [vigil, slay, poke, focus]}
  monk: {health: 100, health_regen: 10, resource: 70, resource_regen: 10, speed: 5, radius: 0.5, skills: [pray, rest]}
  turret: {health: 10, radius: 0.1, skills: zap}

skills:
  figures:
    actions:
      - {area: circle radius=1.6, damage: 1} # a
      - {area: ring inner=3 radius=4, damage: 2} # b
      - {area: sector radius=6 angle=30 inner=5, damage: 4} # c
      - {area: rect length=4 width=1 back=1, damage: 8} # a b
      - {area: box from=(5 -1) to=(7 1), damage: 16} # c
      - {area: capsule length=3 radius=1, damage: 32} # a b
      - {area: triangle points=(3 -1)(3 1)(5 0), damage: 64} # b
      - {area: polygon points=(1 -1)(7 -1)(7 0)(6 0)(4 -0.9)(2 0)(1 0), damage: 128} # a c
      - {area: circle radius=0.1 at=(2 0) + rect length=2 width=0.1 at=(6 -2) turn=90, damage: 256} # a c

  selections:
    actions:
      - {area: circle radius=9, select: nearest, damage: 1} # a
      - {area: circle radius=9, select: farthest, damage: 20} # c
      - {area: rect length=9 width=1, select: first, max_targets: 2, damage: 4} # a b
      - {delay: 1 tick, area: circle radius=9, select: lowest_health, damage: 8} # b
      - {delay: 1 tick, area: circle radius=9, select: most_missing_health, damage: 16} # c
      - {area: circle radius=9, select_hook: last_first, max_targets: 1, damage: 32} # c
      - {repeat: 4, area: circle radius=9, select: random, emit: luck}

  filters:
    aim: unit
    range: 9
    actions:
      - {anchor: caster, area: circle radius=9, affects: [self, ally], damage: 1} # h friend
      - {anchor: caster, area: circle radius=9, affects: neutral, damage: 2} # stranger
      - {anchor: caster, area: circle radius=9, requires: stone, damage: 4} # b
      - {anchor: caster, area: circle radius=9, forbids: stone, damage: 8} # a c
      - {anchor: caster, area: circle radius=9, skip_target: true, damage: 16} # b c
      - {anchor: caster, area: circle radius=9, line_of_sight: true, damage: 32} # a b
      - {anchor: caster, area: circle radius=3.8, test: centres, damage: 64} # a
      - {anchor: caster, area: circle radius=3.2, add_caster_radius: true, damage: 128} # a b

  # Two of its targets are out of range and three are bad. A skill comes with no target for skip_target to leave out.
  picky:
    aim: unit
    range: 7
    min_range: 3
    target: {affects: [ally, enemy], requires: wood, forbids: flying, line_of_sight: true, skip_target: true}
    actions: {damage: 1}

  timeline:
    aim: point
    range: 4
    out_of_range: clamp
    actions:
      - {area: circle radius=0.1, damage: 1} # b
      - {anchor: origin, delay: 1 tick, repeat: 3, interval: 2 ticks, offset: (2 0), step_offset: (2 0),
         area: circle radius=0.1, damage: 10 * (repeat + 1)} # a b c
      - {anchor: caster, repeat: 3, turn: 180, step_turn: 90, area: rect length=2 width=0.1, damage: 100 * repeat} # a, at the last
      - {anchor: caster, repeat: 3, area: circle radius=2, end_area: circle radius=6, once_per: cast, damage: 2 ^ (repeat + 1)} # a b c
      - anchor: caster
        bands:
          - {area: circle radius=2, damage: 300} # a
          - {area: circle radius=4, damage: 400} # b
      - {if: level > 2, area: circle radius=9, damage: 999}
      - {scatter: 3, emit: luck}

  memories:
    actions:
      - {repeat: 5, interval: 1 tick, rehit_after: 3 ticks, area: circle radius=2, damage: 1} # a a
      - {repeat: 3, area: circle radius=4, select: nearest, not_twice_running: true, damage: 10} # a b a
      - {repeat: 2, area: circle radius=9, max_hits: 4, damage: 30} # a b c a
      - {memory: shared, area: circle radius=2, damage: 100} # a
      - {memory: shared, area: circle radius=4, damage: 200} # b

  formulas:
    aim: unit
    range: 9
    actions:
      - effects:
          - {add_status: {status: mighty, stacks: 2}, who: caster}
          - hook: {name: add_to_tally, amount: 7}
      - delay: 1 tick
        effects:
          - damage: caster.power + at_cast(caster.power) # (20 + 10) * 1.5 * 2 + 20
          - damage: distance * level - 4 / level # 10
          - damage: min(level, 4) + max(level, 6) + clamp(level, 3, 9) + -level # 9
          - damage: caster.stacks(mighty) + target.has(wood) + caster.facing(10) + target.facing(10) # 4
          - {if: level == 2 and level != 3 and level <= 2 and level >= 2 and not (level < 2 or level > 2), damage: 200}
          - {if: condition(is_far), damage: value(tally)} # 7
          - {if: target.has(stone), damage: 999, else: {damage: 1|300}}
      - {repeat: 8, if: chance(50%), emit: {signal: luck, amount: "random(1, 9)"}}

  mitigation:
    aim: unit
    range: 9
    actions:
      - shield: {amount: 50, status: barrier}
      - {delay: 1 tick, damage: {amount: 30, type: pure}, emit: {signal: shield, amount: target.shield}}
      - {delay: 2 ticks, damage: {amount: 100, type: cut}} # 80, less one, less the shield
      - {delay: 3 ticks, heal: 9}
      - {delay: 4 ticks, emit: {signal: missing, amount: target.missing_health}}

  # Each lasts 3 ticks, is applied again after 2, and tells its stacks in every tick.
  stacking:
    aim: unit
    range: 9
    actions:
      repeat: 2
      interval: 2 ticks
      effects:
        - add_status: refreshed # 1 1 2 2 2
        - add_status: extended # 1 1 2 2 2 2
        - add_status: replaced # 1 1 1 1 1
        - add_status: separated # 1 1 1 and 1 1 1

  # Two heroes brand one post, and the second cleanses it: 6, 6, 4 and 3 stacks.
  brand:
    aim: unit
    range: 9
    actions: {add_status: {status: branded, stacks: 3, duration: 1s}}
  cleanse:
    aim: unit
    range: 9
    actions:
      - remove_status: {status: branded, own: true, stacks: 2}
      - {delay: 1 tick, remove_status: {status: branded, own: true}}
      - {delay: 2 ticks, remove_status: {tags: curse}}

  # The knight slays the rock, pokes a post and falls to the assault.
  vigil:
    passive: true
    actions: {add_status: watchful}
  slay:
    aim: unit
    range: 9
    tags: melee
    actions:
      effects:
        - damage: 500
        - {if: killed, emit: {signal: slain, amount: 1}}
  assault:
    aim: unit
    range: 9
    target: {affects: ally}
    actions:
      - damage: {amount: 10, type: cut}
      - {delay: 1 tick, damage: {amount: 20, type: pure}}
      - {delay: 2 ticks, damage: 30}
      - {delay: 5 ticks, damage: 70}

  # Prayed in ticks 1, 2, 14 and 15. In tick 3 it has no charge, and in 12 it cannot be paid for.
  pray:
    cost: 30
    cooldown: 1s
    charges: 2
    actions:
      effects:
        - {damage: 20, who: caster}
        - emit: {signal: resource, amount: caster.resource} # 40 11 40 11
        - emit: {signal: health, amount: caster.health} # 100 81 73 54
        - emit: {signal: most, amount: caster.max_health + caster.max_resource + caster.speed + 2 * caster.radius} # 176
        - emit: {signal: regen, amount: caster.health_regen + caster.resource_regen} # 20
  rest:
    cooldown: 2s
    actions:
      effects:
        - resource: 50
        - change_cooldown: {skill: pray, set: 0}
        - change_cooldown: {by: -1s}
        - emit: {signal: rested, amount: 1}

  # The summoned turret zaps in ticks 3, 6 and 9, and the placed one in 36 and 39.
  summon:
    actions: {spawn: {unit: turret, lifetime: 1s}}
  zap:
    aim: unit
    range: 3
    autocast: true
    autocast_interval: 3 ticks
    actions: {damage: 1}

  shove:
    aim: direction
    actions:
      - {offset: (2 -1), area: circle radius=0.6, push: 1} # a
      - {offset: (4 -1), area: circle radius=0.6, push: {distance: 1, direction: forward, speed: 2}} # b
      - {offset: (6 0), area: circle radius=0.1, pull: {towards: point, distance: 2, speed: 5}} # c
      - dash: {distance: -3, speed: 10}
  blink:
    aim: unit
    range: 9
    actions:
      effects:
        - teleport: {to: target}
        - {teleport: {to: origin}, who: target}

  volley:
    aim: point
    range: 9
    actions:
      - start_carrier: arrow
      - start_carrier: shell
      - {offset: (0 2), start_carrier: wave}
      - start_carrier: field
  sieves:
    aim: unit
    range: 9
    actions:
      - effects: [start_carrier: wood_sieve, start_carrier: sight_sieve, start_carrier: capped, start_carrier: restless,
                  start_carrier: pulser]
      - {repeat: 2, start_carrier: twin}
  blades:
    actions:
      - start_carrier: blade
      - {repeat: 3, start_carrier: mine}
  hunt:
    aim: unit
    range: 9
    actions:
      - effects: [start_carrier: seeker, start_carrier: quitter, start_carrier: leash]
      - {delay: 2 ticks, damage: 500}
      - {delay: 5 ticks, anchor: caster, damage: 1000}
  chain:
    aim: unit
    range: 9
    actions:
      - run: {action: arc, max_hops: 2}
      - start_carrier: {carrier: echo, max_hops: 3}

  # Released in tick 3. Five of the choir are interrupted, in ticks 4 to 8, and one is not.
  focus:
    wind_up: 2 ticks
    channel: 1s
    interrupted_by: [move, cast, damage, displacement]
    requires: mortal
    blocked_by: rooted
    actions:
      - {repeat: 10, interval: 1 tick, emit: {signal: beat, amount: 1}} # 1 2 3 5 6 10
      - start_carrier: halo
  poke:
    aim: unit
    range: 20
    target: {affects: [ally, enemy]}
    actions: {damage: 1}
  nudge:
    aim: unit
    range: 9
    target: {affects: ally}
    actions: {push: 0.5}
  hex:
    actions:
      - add_status: pinned
      - {offset: (2 0), area: circle radius=0.1, affects: ally, add_status: dazed}
      - {offset: (4 0), area: circle radius=0.1, affects: ally, add_status: hushed}

actions:
  arc: {area: circle radius=2, select: nearest, skip_target: true, damage: 10 * hop, run: {action: arc, max_hops: 2}} # b a

carriers:
  arrow:
    motion: straight
    speed: 10
    range: 5
    area: circle radius=0.1
    on_hit:
      - damage: 10 * travelled + hit_count # 14 + 1 for a, and 34 + 2 for b
      - {anchor: carrier, area: circle radius=1, affects: self, damage: 3} # h, as it touches a
    on_end: {emit: {signal: flown, amount: travelled}}
  shell: {motion: straight, speed: 20, stop_at_point: true, on_end: {area: circle radius=0.1, damage: 100}} # b
  wave: {motion: straight, speed: 10, lifetime: 6 ticks, area: circle radius=0.1, end_area: circle radius=3,
         on_hit: {damage: 200}} # b c
  field: {motion: still, lifetime: 6 ticks, arming_delay: 2 ticks, rehit_after: 2 ticks, area: circle radius=1.8, test: centres,
          on_hit: {damage: 1}} # b b

  wood_sieve: {motion: still, lifetime: 1 tick, area: circle radius=9, requires: wood, skip_target: true, on_hit: {damage: 1}} # c
  sight_sieve: {motion: still, lifetime: 1 tick, area: circle radius=9, affects: [self, enemy], forbids: stone,
                line_of_sight: true, on_hit: {damage: 2}} # h a
  twin: {motion: still, lifetime: 1 tick, area: circle radius=9, memory: pair, on_hit: {damage: 4}} # a b c
  capped: {motion: still, area: circle radius=9, max_hits: 2, on_hit: {damage: 8}} # a b
  restless: {motion: still, lifetime: 2 ticks, area: circle radius=2, not_twice_running: true, on_hit: {damage: 16}} # a b a b
  pulser: {motion: still, lifetime: 2 ticks, period: 1 tick,
           on_period: {area: circle radius=0.1, once_per: carrier, damage: 64}} # a

  # It starts on a, and comes round twice more.
  blade:
    motion: orbit
    orbit_radius: 2
    spin: 360
    lifetime: 2.5s
    area: circle radius=0.1
    once_per: entry
    on_hit: {damage: 1}
    on_enter: {emit: {signal: entered, amount: 1}}
    on_leave: {emit: {signal: left, amount: 1}}
  mine: {motion: still, lifetime: 3 ticks, max_per_caster: 2, on_end: {emit: {signal: spent, amount: 1}}}

  seeker: {motion: homing, speed: 2, lost_target: continue, on_end: {emit: {signal: arrived, amount: 1}}}
  quitter: {motion: homing, speed: 2, on_end: {emit: {signal: arrived, amount: 10}}}
  leash: {motion: still, dead_caster: end, period: 1 tick, on_period: {emit: {signal: tugged, amount: 1}}} # Ticks 2 to 6
  echo: {motion: still, lifetime: 1 tick, on_end: {emit: {signal: echoed, amount: hop}, start_carrier: {carrier: echo, max_hops: 3}}}
  halo: {motion: attached, ends_with_channel: true, period: 1 tick, on_period: {emit: {signal: glow, amount: 1}}} # 0 1 2 4 5 10

statuses:
  mighty: {max_stacks: 3, modifiers: {power: {add: 10, percent: 50%, multiply: 2}}}
  barrier:
    on_applied: {emit: {signal: raised, amount: amount}}
    on_broken: {emit: {signal: broken, amount: amount}}
    on_end: {emit: {signal: ended, amount: 1}}
  refreshed: &ticking {duration: 3 ticks, period: 1 tick, max_stacks: 2, on_period: {emit: {signal: refreshed, amount: stacks}}}
  extended: {<<: *ticking, reapply: extend, on_period: {emit: {signal: extended, amount: stacks}}}
  replaced: {<<: *ticking, reapply: replace, on_period: {emit: {signal: replaced, amount: stacks}}}
  separated: {<<: *ticking, reapply: separate, on_period: {emit: {signal: separated, amount: stacks}}}
  branded: {<<: *ticking, stack_by: caster, max_stacks: 5, tags: curse, on_period: {emit: {signal: burn, amount: stacks}}}
  watchful:
    immune_to: sharp
    on_cast: {emit: {signal: cast, amount: 1}}
    on_hit_landed: {skill_tags: melee, emit: {signal: landed, amount: amount}}
    on_kill: {emit: {signal: kill, amount: amount}}
    on_resisted: {emit: {signal: resisted, amount: amount}}
    on_before_damage: {damage_type: pure, emit: {signal: before, amount: amount}}
    on_after_damage:
      - {trigger_cooldown: 1s, emit: {signal: after, amount: amount}}
      - emit: {signal: overkill, amount: caster.overkill}
    on_death: {emit: {signal: death, amount: amount}}
  pinned: {tags: rooted}
  dazed: {tags: stunned}
  hushed: {tags: silenced}

scenarios:
  lanes:
    seed: 5
    duration: 4s
    bots: false
    max_units: 200
    units:
      - {name: h, unit: hero, seat: 0, level: 2, count: 19, spacing: (0 20)}
      - {name: a, unit: post, team: 1, at: (2 0), count: 19, spacing: (0 20)}
      - {name: b, unit: rock, team: 1, at: (4 0), count: 19, spacing: (0 20)}
      - {name: c, unit: post, team: 1, at: (6 0), count: 19, spacing: (0 20)}
      - {name: friend, unit: post, at: (-4 40), count: 2, spacing: (0 20)}
      - {name: stranger, unit: post, team: 2, at: (-2 40)}
      - {name: bird, unit: bird, team: 1, at: (0 64), patrol: (0 67)}
      - {name: far, unit: post, team: 1, at: (-9 60)}
      - {name: rival, unit: hero, seat: 1, at: (-2 180)}
      - {name: knight, unit: knight, seat: 1, at: (-2 200), heading: 90}
      - {unit: turret, at: (0 220), ready_in: 3.5s}
      - {name: monk, unit: monk, seat: 1, at: (0 -20)}
      - {name: choir, unit: hero, seat: 1, at: (0 -40), count: 9, spacing: (2 0)}
    commands:
      - {unit: "h[0]", cast: figures}
      - {unit: "h[1]", cast: selections}
      - {unit: "h[2]", cast: filters, target: "a[2]"}
      - {unit: "h[3]", cast: picky, target: "a[3]"}
      - {unit: "h[3]", cast: picky, target: far}
      - {unit: "h[3]", cast: picky, target: "b[3]"}
      - {unit: "h[3]", cast: picky, target: "c[3]"}
      - {unit: "h[3]", cast: picky, target: bird}
      - {unit: "h[3]", cast: picky, target: "friend[1]"}
      - {unit: "h[4]", cast: timeline, point: (9 80)}
      - {unit: "h[5]", cast: memories}
      - {unit: "h[6]", cast: formulas, target: "c[6]"}
      - {unit: "h[7]", cast: mitigation, target: "a[7]"}
      - {unit: "h[8]", cast: stacking, target: "a[8]"}
      - {unit: rival, cast: brand, target: "a[9]"}
      - {unit: "h[9]", cast: brand, target: "a[9]"}
      - {time: 3 ticks, unit: "h[9]", cast: cleanse, target: "a[9]"}
      - {unit: knight, cast: focus}
      - {time: 2 ticks, unit: knight, cast: slay, target: "b[10]"}
      - {time: 3 ticks, unit: knight, cast: poke, target: "a[10]"}
      - {time: 4 ticks, unit: "h[10]", cast: assault, target: knight}
      - {unit: "h[11]", cast: summon}
      - {unit: "h[12]", cast: shove, point: (9 240)}
      - {unit: "h[13]", cast: blink, target: "c[13]"}
      - {unit: "h[14]", cast: volley, point: (4 280)}
      - {unit: "h[15]", cast: sieves, target: "a[15]"}
      - {unit: "h[16]", cast: blades}
      - {unit: "h[17]", cast: hunt, target: "b[17]"}
      - {unit: "h[18]", cast: chain, target: "a[18]"}
      - {unit: monk, cast: pray}
      - {time: 2 ticks, unit: monk, cast: pray}
      - {time: 3 ticks, unit: monk, cast: pray}
      - {time: 12 ticks, unit: monk, cast: pray}
      - {time: 13 ticks, unit: monk, cast: rest}
      - {time: 14 ticks, unit: monk, cast: pray}
      - {time: 15 ticks, unit: monk, cast: pray}
      - {time: 23 ticks, unit: monk, cast: rest}
      - {unit: "choir[0]", cast: focus}
      - {unit: "choir[1]", cast: focus}
      - {unit: "choir[2]", cast: focus}
      - {unit: "choir[3]", cast: focus}
      - {unit: "choir[4]", cast: focus}
      - {unit: "choir[5]", cast: focus}
      - {time: 4 ticks, unit: "choir[4]", stop: true}
      - {time: 5 ticks, unit: "choir[0]", move: (0 -45)}
      - {time: 6 ticks, unit: "choir[1]", cast: poke, target: "choir[8]"}
      - {time: 7 ticks, unit: "choir[1]", cast: poke, target: "choir[2]"}
      - {time: 8 ticks, unit: "choir[1]", cast: nudge, target: "choir[3]"}
      - {unit: "choir[6]", cast: hex}
      - {time: 2 ticks, unit: "choir[6]", cast: focus}
      - {time: 2 ticks, unit: "choir[7]", cast: poke, target: "choir[6]"}
      - {time: 2 ticks, unit: "choir[8]", cast: poke, target: "choir[6]"}
      - {time: 2 ticks, unit: "choir[6]", move: (12 -45)}
      - {time: 2 ticks, unit: "choir[7]", move: (14 -45)}
      - {time: 2 ticks, unit: "choir[8]", move: (16 -45)}
