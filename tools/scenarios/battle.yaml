# The soldiers of `battle`, which battle.cpp lines up. Each swings at whatever is ahead every ten ticks.
skills:
  slash:
    autocast: true
    cooldown: 10 ticks
    actions:
      - area: sector radius=5 angle=120
        damage: 12

  thrust:
    autocast: true
    cooldown: 10 ticks
    actions:
      - area: rect length=9 width=2
        damage: 15

units:
  swordsman: {health: 400, radius: 0.6, speed: 4.5, respawn: 1s, skills: slash}
  pikeman: {health: 300, radius: 0.5, speed: 4.5, respawn: 1s, skills: thrust}
