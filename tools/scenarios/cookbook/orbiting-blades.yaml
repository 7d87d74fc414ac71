# Three blades circle the caster. They share one memory, so together they cut an enemy at most twice a second.
skills:
  blade_dance:
    cooldown: 12s
    actions:
      - repeat: 3
        step_turn: 120
        start_carrier: blade

carriers:
  blade:
    motion: orbit
    orbit_radius: 3
    spin: 180
    lifetime: 4s
    area: polygon points=(-0.5 0)(0 -0.2)(0.5 0)(0 0.2)
    memory: blades
    rehit_after: 500ms
    on_hit:
      damage: 30
