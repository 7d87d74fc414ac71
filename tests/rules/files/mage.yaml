damage_types:
  fire: {resistance: "target.armour / (100 + max(target.armour, -target.armour))"}

units:
  mage:
    health: 500|580|660
    radius: 0.5
    speed: 5
    stats: {power: 50}
    skills: [flame_strike]
  dummy: {health: 1000, radius: 0.5, stats: {armour: 25}}

skills:
  flame_strike:
    aim: point
    range: 12
    cooldown: 8|7|6s
    actions:
      - delay: 500ms
        area: circle radius=2.5|3|3.5
        damage: {amount: 70|110|150 + 60% * caster.power, type: fire}
      - delay: 1s
        area: circle radius=4
        add_status: scorched

statuses:
  scorched:
    duration: 1.5s
    modifiers:
      speed: {percent: -30%}
