# Stops at the first enemy, and does more the further it has flown.
skills:
  javelin:
    aim: direction
    range: 15
    cooldown: 4s
    actions:
      - start_carrier: javelin_flight

carriers:
  javelin_flight:
    motion: straight
    speed: 30
    range: 15
    area: circle radius=0.25
    max_hits: 1
    on_hit:
      damage: min(50 + 10 * travelled, 170)
