# The game of ../version-2.lhr and game.snapshot. Each group of units shows one thing that combat_version 2 changed, far from the
# others. The comments work out the signals that version_2_test.cpp expects.
combat_version: 2

skills:
  # Speed 10 is 4 under the strong slow until tick 16, and then 9 under the weak one until tick 61.
  chill: {aim: unit, range: 9, actions: {add_status: {status: chilled, duration: 2|0.5s}}}
  read_speed: {aim: unit, range: 9, actions: {repeat: 3, interval: 30 ticks, delay: 5 ticks, emit: {signal: speed, amount: target.speed}}}
  # 500 of 1,000 again, after a maximum of zero.
  wither: {actions: [{anchor: caster, damage: 500}, {delay: 2 ticks, add_status: withered}, {delay: 40 ticks, emit: {signal: health, amount: caster.health}}]}
  # Two pulls from x = 10 end 1 from each puller, at x = 0.87.
  grip: {aim: unit, range: 20, actions: [{pull: {speed: 30}}, {delay: 40 ticks, emit: {signal: gap, amount: distance}}]}
  # One use in each 90ms + 160ms is 4 a second: 12 releases in 90 ticks. With 3 charges there are 2 more.
  jab: {autocast: true, wind_up: 90ms, cooldown: 160ms, actions: {emit: {signal: jab, amount: 1}}}
  dart: {autocast: true, charges: 3, cooldown: 250ms, actions: {emit: {signal: dart, amount: 1}}}
  # 8 periods in 2 s.
  burn: {actions: {add_status: burning}}
  # It gives 0, and an event.
  misfire: {actions: {emit: {signal: failed, amount: 7 / caster.shield}}}
  # The bonus is there in the tick of the respawn, and the first life's pet is replaced.
  vigour: {passive: true, actions: {add_status: vigorous, spawn: pet}}
  perish: {actions: {anchor: caster, damage: 9999}}
  # It is ended in its own tick, with nothing dealt.
  run_away: {actions: {run: split}}

actions:
  split: {repeat: 2, run: {action: split, max_hops: 100}}

statuses:
  chilled: {modifiers: {speed: {percent: -10|-60%}}}
  withered: {duration: 1s, modifiers: {max_health: {percent: -100%}}}
  burning: {duration: 2s, period: 250ms, on_period: {emit: {signal: burn, amount: 1}}}
  vigorous: {modifiers: {max_health: 500}}

units:
  mage: {health: 1000, radius: 0.5, speed: 10, skills: [chill, read_speed, wither, grip, burn, misfire, run_away]}
  boxer: {health: 1000, radius: 0.5, skills: jab}
  thrower: {health: 1000, radius: 0.5, skills: dart}
  druid: {health: 1000, radius: 0.5, respawn: 10 ticks, skills: [vigour, perish]}
  pet: {health: 10, radius: 0.5}

scenarios:
  version_2:
    duration: 3s
    units:
      - {name: weak, unit: mage}
      - {name: strong, unit: mage, level: 2}
      - {name: chilled, unit: mage, team: 1, at: (3 0)}
      - {name: puller, unit: mage, at: (0 99.5), count: 2, spacing: (0 1)}
      - {name: pulled, unit: mage, team: 1, at: (10 100)}
      - {unit: boxer, at: (0 200)}
      - {unit: thrower, at: (0 300)}
      - {name: druid, unit: druid, at: (0 400)}
    commands:
      - {unit: strong, cast: chill, target: chilled}
      - {unit: weak, cast: chill, target: chilled}
      - {unit: weak, cast: read_speed, target: chilled}
      - {unit: weak, cast: wither}
      - {unit: "puller[0]", cast: grip, target: pulled}
      - {unit: "puller[1]", cast: grip, target: pulled}
      - {unit: strong, cast: burn}
      - {time: 3 ticks, unit: strong, cast: misfire}
      - {time: 20 ticks, unit: druid, cast: perish}
      - {time: 80 ticks, unit: strong, cast: run_away}
