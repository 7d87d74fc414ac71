# Burns whoever stands in it, twice a second for three seconds.
skills:
  wildfire:
    aim: point
    range: 10
    out_of_range: clamp
    cooldown: 10s
    actions:
      - start_carrier: wildfire_patch

carriers:
  wildfire_patch:
    motion: still
    lifetime: 3s
    period: 500ms
    area: circle radius=2.5
    on_period:
      damage: 25
