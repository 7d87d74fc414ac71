# A homing shot that a blink shakes off.
skills:
  magic_missile:
    aim: unit
    range: 20
    actions: {start_carrier: magic_missile}
  blink:
    aim: point
    range: 6
    out_of_range: clamp
    actions: {teleport: point}

carriers:
  magic_missile: {motion: homing, speed: 15, dodgeable: true, on_hit: {damage: 100}}
