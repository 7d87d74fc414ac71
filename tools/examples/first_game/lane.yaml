units:
  minion:
    health: 300
    radius: 0.45
    speed: 3
    solid: true
    sight: 9
    tags: minion
    notice: 6
    attacks: [minion, building, hero]
    stats: {attack: 15, attack_rate: 1, bounty: 25}
    skills: [swing, reward]
  tower:
    health: 1500
    radius: 1
    obstacle: true
    sight: 10
    tags: building
    notice: 7
    attacks: [{tags: hero, defends: hero}, minion, hero]
    stats: {attack: 80, attack_rate: 0.8}
    skills: shoot
  base:
    health: 1500
    radius: 2
    obstacle: true
    sight: 10
    tags: building
    vital: true
    skills: send_wave

skills:
  send_wave:
    autocast: true
    cooldown: 20s
    actions:
      repeat: 4
      interval: 700ms
      spawn: {unit: minion, route: lane}
