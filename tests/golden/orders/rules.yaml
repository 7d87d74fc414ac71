# Every order and every key of behaviour, vision and growth, in fights that stand far apart. Units walk 1 a tick.
combat_version: 2

variables:
  coins: {start: 500}
  experience: {levels: 10|30}

routes:
  beat: {points: (0 200) (6 200) (6 206), loops: true}

skills:
  swing: {aim: unit, range: 1.5, tags: attack, wind_up: 3 ticks, rate: 3, actions: {damage: 100}}
  bolt: {aim: unit, range: 4, learn_at: 1|3, actions: {damage: 7|9}}
  study: {actions: {change_variable: {variable: experience, by: 30}}}
  recall: {actions: {teleport: home}}
  hide: {actions: {add_status: hidden}}
  shine: {actions: {add_status: lit}}
  muster:
    actions:
      - spawn: {unit: sentinel, route: beat, level: 2}
      - spawn: pet
  concede: {aim: unit, range: 99, actions: {win: target}}
  potion:
    price: 60
    refund: 10
    currency: coins
    buy_if: caster.level > 1
    max_owned: 3
    consumed: true
    actions: {emit: {signal: drank, amount: caster.coins}}

statuses:
  hidden: {stealth: true}
  lit: {revealed: true}

units:
  knight:
    <<: &body {health: 1000, radius: 0.5, speed: 30, sight: 12}
    tags: hero
    item_slots: 2
    skills: [swing, bolt, study, recall, hide, shine, muster, concede]
  post: {health: 250, radius: 0.5}
  keep: {health: 9, radius: 1, vital: true}
  sentinel: {<<: *body, detection: 3}
  pet: {<<: *body, escorts: true}
  beast:
    <<: *body
    tags: beast
    notice: 3
    leash: 6
    keeps_target: false
    attacks: [{tags: hero, defends: beast}, {if: target.health < 9, select: lowest_health}]
    on_leash: {emit: {signal: gave_up, amount: caster.health}}
    on_return: {heal: 50}
    skills: swing

scenarios:
  orders:
    duration: 5s
    units:
      - {name: chaser, unit: knight}
      - {name: post, unit: post, team: 1, at: (10 0)}
      - {name: pupil, unit: knight, at: (0 100)}
      - {name: beast, unit: beast, team: 1, at: (10 100)}
      - {name: captain, unit: knight, at: (0 190)}
      - {name: army, unit: knight, at: (0 300), count: 5, spacing: (0 2)}
      - {name: hunter, unit: knight, at: (0 400)}
      - {name: rogue, unit: knight, team: 1, at: (9 400)}
      - {unit: keep, at: (0 500)}
    commands:
      # Three swings of 100 kill the post.
      - {unit: chaser, attack: post}
      - {unit: chaser, attack_move: (20 0), queued: true}
      - {unit: chaser, hold: true, queued: true}
      # The pupil reaches level 3, and its bolt deals 9. The beast gives up with 991 health.
      - {unit: pupil, cast: study}
      - {time: 2 ticks, unit: pupil, learn: bolt}
      - {time: 2 ticks, unit: pupil, learn: bolt}
      - {time: 2 ticks, unit: pupil, cast: bolt, target: beast, in_range: true}
      - {time: 2 ticks, unit: pupil, move: (-20 100), queued: true}
      # It has 500 - 60 - 60 + 10 coins as it drinks.
      - {time: 3 ticks, unit: pupil, buy: potion}
      - {time: 3 ticks, unit: pupil, buy: potion}
      - {time: 2s, unit: pupil, sell: potion}
      - {time: 2s, unit: pupil, cast: potion}
      - {time: 2s, unit: pupil, cast: recall}
      - {unit: captain, cast: muster}
      - {unit: captain, move: (-20 190)}
      - {unit: army, move: (30 300)}
      - {unit: hunter, follow: rogue}
      - {time: 3 ticks, unit: rogue, cast: hide}
      - {time: 1s, unit: rogue, cast: shine}
      - {time: 5s, unit: hunter, cast: concede, target: rogue}
