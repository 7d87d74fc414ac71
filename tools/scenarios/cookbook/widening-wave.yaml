# Passes through every enemy once, and widens from 2 to 8 on the way.
skills:
  tide:
    aim: direction
    range: 12
    cooldown: 8s
    actions:
      - start_carrier: tide_front

carriers:
  tide_front:
    motion: straight
    speed: 12
    range: 12
    area: rect length=0.5 width=2
    end_area: rect length=0.5 width=8
    on_hit:
      damage: 85
