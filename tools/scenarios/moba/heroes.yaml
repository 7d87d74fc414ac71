# Each hero has an attack, four skills to learn, and a way home.
units:
  warden:
    <<: &hero
      radius: 0.6
      speed: 4.3
      solid: true
      mass: 2
      health: 620
      health_regen: 2
      resource: 300
      resource_regen: 3
      keeps: missing
      respawn: 4s + 3s * level
      sight: 12
      tags: hero
      notice: 5.5
      leash: 4
      attacks: {tags: [hero, minion, building]}
      stats:
        {attack: 60, attack_rate: 0.8, reach: 5.5, power: 0, armour: 25, spell_armour: 25, gold_bounty: 300, experience_bounty: 300}
    health: 760
    skills: [strike, shield_bash, bulwark, challenge, quake, recall, veteran, bounty]
  butcher:
    <<: *hero
    health: 800
    skills: [strike, meat_hook, cleaver, frenzy, slaughter, recall, veteran, bounty]
  pyromancer:
    <<: *hero
    health: 540
    skills: [shoot, fireball, wildfire, flame_cage, meteor, recall, veteran, bounty]
  ranger:
    <<: *hero
    health: 560
    skills: [shoot, volley, piercing_arrow, quickdraw, frost_arrow, recall, veteran, bounty]
  shade:
    <<: *hero
    speed: 4.6
    skills: [strike, shadow_step, fan_of_knives, vanish, assassinate, recall, veteran, bounty]

skills:
  recall:
    wind_up: 6s
    interrupted_by: [move, damage]
    actions: {teleport: home}
  veteran:
    passive: true
    actions: {add_status: veteran}

  shield_bash:
    <<: &basic {learn_at: 1|3|5|7, tags: spell, wind_up: 200ms, cost: 45, cooldown: 10|9|8|7s}
    aim: unit
    range: 2.5
    actions:
      damage: {amount: 60|100|140|180 + 50% * caster.power, type: magic}
      add_status: stunned
  bulwark:
    <<: *basic
    actions: {shield: {amount: 80|130|180|230 + 50% * caster.power, status: warded}}
  challenge:
    <<: *basic
    cooldown: 14s
    actions: {area: circle radius=3.5, requires: hero, add_status: taunted}
  quake:
    <<: &ultimate {learn_at: 6|10|14, tags: spell, wind_up: 300ms, cost: 90, cooldown: 70|60|50s}
    aim: point
    range: 8
    actions:
      dash:
        duration: 400ms
        crosses_walls: true
        on_end:
          area: circle radius=3.5
          damage: {amount: 160|260|360 + 70% * caster.power, type: magic}
          add_status: stunned

  meat_hook:
    <<: *basic
    aim: direction
    range: 9
    actions: {start_carrier: hook}
  cleaver:
    <<: *basic
    aim: direction
    range: 3.5
    cooldown: 6s
    actions:
      area: sector radius=3.5 angle=120
      damage: {amount: 30|55|80|105 + 80% * caster.attack, type: physical, lifesteal: 15%}
  frenzy:
    <<: *basic
    actions: {add_status: hastened}
  slaughter:
    <<: *ultimate
    aim: unit
    range: 2.5
    target: {requires: hero}
    actions: {damage: 120|220|320 + 25% * target.missing_health}

  fireball:
    <<: *basic
    aim: direction
    range: 9
    cooldown: 6s
    actions: {start_carrier: fireball}
  wildfire:
    <<: *basic
    aim: point
    range: 8
    actions: {start_carrier: wildfire}
  flame_cage:
    <<: *basic
    aim: point
    range: 8
    cooldown: 13s
    actions:
      delay: 500ms
      area: circle radius=2
      damage: {amount: 40|70|100|130 + 40% * caster.power, type: magic}
      add_status: rooted
  meteor:
    <<: *ultimate
    aim: point
    range: 10
    actions:
      delay: 800ms
      area: circle radius=3.5
      damage: {amount: 250|380|510 + caster.power, type: magic}

  volley:
    <<: *basic
    aim: direction
    range: 8
    actions: {repeat: 5, turn: -20, step_turn: 10, start_carrier: volley_arrow}
  piercing_arrow:
    <<: *basic
    aim: direction
    range: 10
    wind_up: 500ms
    actions: {start_carrier: piercing_arrow}
  quickdraw:
    <<: *basic
    actions: {add_status: hastened}
  frost_arrow:
    <<: *ultimate
    aim: direction
    range: 12
    actions: {start_carrier: frost_arrow}

  shadow_step:
    <<: *basic
    aim: unit
    range: 6
    actions:
      dash:
        speed: 22
        on_end:
          damage: {amount: 40|70|100|130 + 60% * caster.attack, type: physical}
  fan_of_knives:
    <<: *basic
    cooldown: 7s
    actions:
      area: circle radius=3.5
      damage: {amount: 50|85|120|155 + 50% * caster.attack, type: physical}
      add_status: slowed
  vanish:
    <<: *basic
    cooldown: 18|16|14|12s
    actions: {add_status: vanished}
  assassinate:
    <<: *ultimate
    aim: unit
    range: 3
    target: {requires: hero}
    actions:
      damage: {amount: 120|200|280 + caster.attack, type: physical}
      execute: 15% * target.max_health

carriers:
  hook:
    motion: straight
    speed: 18
    range: 9
    area: circle radius=0.5
    forbids: building
    max_hits: 1
    on_hit:
      damage: {amount: 70|110|150|190, type: magic}
      pull: {speed: 24}
  fireball:
    motion: straight
    speed: 16
    range: 9
    area: circle radius=0.5
    max_hits: 1
    on_end:
      area: circle radius=1.8
      damage: {amount: 70|115|160|205 + 70% * caster.power, type: magic}
  wildfire:
    motion: still
    lifetime: 3s
    period: 500ms
    area: circle radius=2.5
    on_period:
      damage: {amount: 16|26|36|46 + 15% * caster.power, type: magic}
  volley_arrow:
    motion: straight
    speed: 20
    range: 8
    area: circle radius=0.2
    max_hits: 1
    on_hit:
      once_per: cast
      damage: {amount: 20|40|60|80 + 70% * caster.attack, type: physical}
      add_status: slowed
  piercing_arrow:
    motion: straight
    speed: 26
    range: 10
    area: circle radius=0.4
    on_hit:
      damage: {amount: 50|90|130|170 + 60% * caster.attack, type: physical}
  frost_arrow:
    motion: straight
    speed: 18
    range: 25
    area: circle radius=0.9
    requires: hero
    max_hits: 1
    on_hit:
      damage: {amount: 180|300|420 + caster.power, type: magic}
      add_status: {status: stunned, duration: 1.5s}

statuses:
  # Growth with each level, and a steady income.
  veteran:
    modifiers:
      max_health: 80 * (level - 1)
      max_resource: 25 * (level - 1)
      health_regen: 0.4 * (level - 1)
      attack: 5 * (level - 1)
      attack_rate: {percent: 3% * (level - 1)}
      armour: 2.5 * (level - 1)
    period: 5s
    on_period: {change_variable: {variable: gold, by: 10}}
  taunted: {duration: 1.25s, forces: attack}
  hastened:
    duration: 4s
    modifiers:
      attack_rate: {percent: 35|50|65|80%}
      speed: {percent: 15%}
  vanished:
    duration: 4s
    stealth: true
    modifiers:
      speed: {percent: 25%}
    on_hit_landed: {anchor: caster, remove_status: vanished}
