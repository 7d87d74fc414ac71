skills:
  fireball:
    aim: direction
    wind_up: 200ms
    cooldown: 4s
    actions:
      - start_carrier: fireball

carriers:
  fireball:
    motion: straight
    speed: 15
    range: 12
    area: circle radius=0.5
    max_hits: 1
    on_end:
      area: circle radius=3
      damage: 80|120|160 + 50% * caster.power
      add_status: burning

statuses:
  burning:
    duration: 2s
    period: 1s
    on_period:
      damage: 10

units:
  mage: {health: 500, radius: 0.5, speed: 4, stats: {power: 40}, skills: fireball}
  dummy: {health: 1000, radius: 0.5}

scenarios:
  try_it:
    duration: 3s
    units:
      - {name: mage, unit: mage, team: 0, at: (0 0)}
      - {name: near, unit: dummy, team: 1, at: (6 0)}
      - {name: far, unit: dummy, team: 1, at: (10 0)}
    commands:
      - {time: 1 tick, unit: mage, cast: fireball, point: (6 0)}
