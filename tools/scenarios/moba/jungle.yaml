# Monsters leave everyone alone until one of their camp is hurt, and heal once they are back.
units:
  wolf:
    <<: &monster
      speed: 4
      solid: true
      sight: 9
      tags: monster
      respawn: 90s
      notice: 5
      leash: 8
      attacks: {defends: monster}
      on_return: {heal: caster.max_health}
      skills: [strike, bounty]
    health: 380
    radius: 0.5
    stats: {attack: 14, attack_rate: 0.8, gold_bounty: 35, experience_bounty: 50}
  golem:
    <<: *monster
    health: 1200
    radius: 1
    mass: 4
    stats: {attack: 45, attack_rate: 0.6, armour: 15, gold_bounty: 110, experience_bounty: 150}
