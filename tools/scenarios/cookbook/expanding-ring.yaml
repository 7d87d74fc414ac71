# A ring of no thickness spreads from the caster. It is swept as it grows, so it skips nobody.
skills:
  shockwave:
    cooldown: 9s
    actions:
      - start_carrier: shockwave_front

carriers:
  shockwave_front:
    motion: still
    lifetime: 1s
    area: ring inner=0 radius=0
    end_area: ring inner=9 radius=9
    on_hit:
      damage: 70
