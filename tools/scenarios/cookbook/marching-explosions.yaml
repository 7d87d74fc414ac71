# Five spikes come up one after another, away from where the caster stood. Each enemy is struck once.
skills:
  earth_spikes:
    aim: direction
    range: 11
    cooldown: 7s
    actions:
      - anchor: origin
        repeat: 5
        interval: 200ms
        offset: (2 0)
        step_offset: (2 0)
        area: triangle points=(-1 -1.5)(-1 1.5)(1.5 0)
        once_per: cast
        damage: 90
