# Bases, towers and the minions that march between them.
variables:
  waves: {}

units:
  base:
    health: 4500
    radius: 2.5
    obstacle: true
    vital: true
    sight: 12
    tags: building
    stats: {armour: 30}
    skills: [send_wave, landmark]
  fountain:
    health: 1000
    radius: 1
    obstacle: true
    sight: 12
    detection: 10
    notice: 8
    stats: {attack: 400, attack_rate: 2, reach: 8}
    skills: [shoot, landmark, spring]
  tower:
    health: 2600
    radius: 1.2
    obstacle: true
    sight: 11
    detection: 8
    tags: building
    notice: 7.5
    # It shoots minions first, unless a hero attacks one of its own.
    attacks: [{tags: hero, defends: hero}, minion, hero]
    stats: {attack: 150, attack_rate: 0.8, reach: 7.5, armour: 40, gold_bounty: 250, experience_bounty: 150}
    skills: [shoot, landmark, bounty]

  swordsman:
    <<: &minion
      speed: 3.4
      solid: true
      sight: 9
      tags: minion
      notice: 6.5
      leash: 10
      attacks: [{tags: hero, defends: hero}, minion, building, hero]
    health: 440|480|520|570|620|680|740|810|880|960
    radius: 0.45
    stats: {attack: 16|19|22|26|31|38|48|62|80|105, attack_rate: 1, gold_bounty: 24, experience_bounty: 55}
    skills: [strike, bounty]
  archer:
    <<: *minion
    health: 280|300|325|350|380|410|445|480|520|560
    radius: 0.4
    stats:
      {attack: 24|28|33|39|46|56|70|90|115|150, attack_rate: 0.7, reach: 5, gold_bounty: 18, experience_bounty: 32}
    skills: [shoot, bounty]
  catapult:
    <<: *minion
    health: 850|950|1050|1170|1300|1450|1600|1800|2000|2200
    radius: 0.65
    attacks: [building, minion, hero]
    stats:
      {attack: 60|72|86|104|126|155|195|250|320|420, attack_rate: 0.5, reach: 6, gold_bounty: 60, experience_bounty: 90}
    skills: [shoot, bounty]

skills:
  # Minions gain a level every five waves, and every third wave has a catapult.
  send_wave:
    autocast: true
    cooldown: 30s
    actions:
      - change_variable: waves
      - repeat: 3
        interval: 600ms
        effects:
          - spawn: {unit: swordsman, route: top, level: &wave_level 1 + caster.waves / 5}
          - spawn: {unit: swordsman, route: middle, level: *wave_level}
          - spawn: {unit: swordsman, route: bottom, level: *wave_level}
      - delay: 2s
        if: caster.waves / 3 == floor(caster.waves / 3)
        effects:
          - spawn: {unit: catapult, route: top, level: *wave_level}
          - spawn: {unit: catapult, route: middle, level: *wave_level}
          - spawn: {unit: catapult, route: bottom, level: *wave_level}
      - delay: 2.8s
        repeat: 3
        interval: 600ms
        effects:
          - spawn: {unit: archer, route: top, level: *wave_level}
          - spawn: {unit: archer, route: middle, level: *wave_level}
          - spawn: {unit: archer, route: bottom, level: *wave_level}
  landmark:
    passive: true
    actions: {add_status: landmark}
  spring:
    passive: true
    actions: {add_status: sanctuary, start_carrier: spring}

carriers:
  spring:
    motion: still
    area: circle radius=7
    affects: ally
    requires: hero
    period: 500ms
    on_period: {heal: 5% * target.max_health, resource: 5% * target.max_resource, add_status: shopping}

statuses:
  # From the 15th minute on, buildings take more and more damage, so that no match drags on.
  landmark:
    revealed: true
    immune_to: spell
    incoming: {percent: "max(0, age - 900) / 120"}
  sanctuary: {untargetable: true}
  shopping: {tags: at_shop, duration: 1s}
