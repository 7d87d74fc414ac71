# A thin beam turns from 45 degrees right of the aim to 45 left, for as long as the caster keeps channelling.
skills:
  searing_sweep:
    aim: direction
    range: 10
    channel: 1.5s
    cooldown: 12s
    actions:
      - turn: -45
        start_carrier: searing_beam

carriers:
  searing_beam:
    motion: attached
    spin: 60
    ends_with_channel: true
    area: capsule length=10 radius=0.1
    on_hit:
      damage: 140
