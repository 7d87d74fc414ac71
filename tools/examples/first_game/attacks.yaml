skills:
  swing:
    aim: unit
    range: 1.5
    tags: attack
    wind_up: 300ms
    rate: caster.attack_rate
    actions: {damage: caster.attack}
  shoot:
    aim: unit
    range: 7
    tags: attack
    rate: caster.attack_rate
    actions: {start_carrier: arrow}
  whirl:
    learn_at: 1|3|5
    cooldown: 8s
    actions: {area: circle radius=3, forbids: building, damage: 60|100|140}

carriers:
  arrow:
    motion: homing
    speed: 20
    on_hit: {damage: caster.attack}
