# What all units share: damage, attacks, and the rewards for a kill.
damage_types:
  physical: {armour: target.armour}
  magic: {armour: target.spell_armour}

variables:
  gold: {start: 450}
  experience:
    levels: 200|480|840|1280|1800|2400|3080|3840|4680|5600|6600|7680|8840|10080

skills:
  strike:
    aim: unit
    range: 1.4
    tags: attack
    wind_up: 300ms
    rate: caster.attack_rate
    actions:
      damage: {amount: caster.attack, type: physical}
  shoot:
    aim: unit
    range: caster.reach
    tags: attack
    wind_up: 300ms
    rate: caster.attack_rate
    actions: {start_carrier: bolt}
  bounty:
    passive: true
    actions: {add_status: wanted}

carriers:
  bolt:
    motion: homing
    speed: 20
    on_hit:
      damage: {amount: caster.attack, type: physical}

statuses:
  # Gold goes to whoever makes the last hit. The enemy heroes who are near share the experience.
  wanted:
    on_death:
      - requires: hero
        effects:
          change_variable: {variable: gold, by: caster.gold_bounty}
          who: target
      - area: circle radius=13
        requires: hero
        effects:
          change_variable: {variable: experience, by: caster.experience_bounty * 2 / (hit_count + 1)}
          who: target
  stunned: {tags: stunned, duration: 1s}
  rooted: {tags: rooted, duration: 1.25s}
  slowed:
    duration: 2s
    modifiers:
      speed: {percent: -35%, group: slow}
