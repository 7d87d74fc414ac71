units:
  knight:
    health: 600|700|800|900|1000
    health_regen: 4
    radius: 0.6
    speed: 4.5
    solid: true
    sight: 12
    respawn: 10s
    tags: hero
    stats: {attack: 50|58|66|74|82, attack_rate: 1, bounty: 200}
    skills: [swing, whirl, reward]
