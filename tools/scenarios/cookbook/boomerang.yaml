# Flies out, then homes on the caster. It can hit each enemy once each way.
skills:
  boomerang:
    aim: direction
    range: 9
    cooldown: 6s
    actions:
      - start_carrier: boomerang_out

carriers:
  boomerang_out:
    motion: straight
    speed: 18
    range: 9
    area: circle radius=0.5
    on_hit:
      damage: 60
    on_end:
      effects: {start_carrier: boomerang_back, who: caster}

  boomerang_back:
    motion: homing
    speed: 18
    area: circle radius=0.5
    affects: enemy
    on_hit:
      damage: 40
