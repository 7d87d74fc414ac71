# Bounces on to the nearest other enemy three times, and may come back to one that it has hit.
skills:
  ricochet:
    aim: unit
    range: 9
    cooldown: 5s
    actions:
      - start_carrier: ricochet_disc

carriers:
  ricochet_disc:
    motion: homing
    speed: 30
    on_hit:
      - damage: 55
      - area: circle radius=6
        skip_target: true
        select: nearest
        start_carrier: {carrier: ricochet_disc, max_hops: 3}
