# A wall that ends enemies' shots. With `intercepts: reflect` it sends them back.
skills:
  wind_wall:
    aim: direction
    cooldown: 20s
    actions: {offset: (2 0), start_carrier: wind_wall}

carriers:
  wind_wall: {motion: still, lifetime: 4s, area: rect length=0.2 width=6, intercepts: end}
