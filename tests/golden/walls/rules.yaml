# A match that uses every key of maps. Lanes along the x axis are kept apart, so that each can be worked out alone.
map:
  cell_size: 2
  origin: (-40 20)
  grid: |
    ....................
    ....####....WW......
    ....#.......WW..LL..
    ....#..##...WW......
    .......##.......BB..
    ....................
  ground: box from=(-40 -40) to=(60 20)
  off_ground: [walking, shots]

walls:
  # The gate is three bodies wide.
  gatehouse: box from=(0 -40) to=(2 -21.5) + box from=(0 -18.5) to=(2 -4)
  fence: segment from=(10 -2) to=(10 14)
  boulder: circle radius=2 at=(22 -22.4)
  brush: {area: polygon points=(-12 14)(-8 14)(-8 18)(-12 17), blocks: sight}

units:
  hero: {health: 100, radius: 0.5, speed: 6, skills: [ricochet, lance, leap, ice_wall, fade, shove, hook, glare]}
  dummy: {health: 100, radius: 0.5}
  soldier: {health: 100, radius: 0.5, speed: 5, solid: true, skills: fade}
  ogre: {health: 100, radius: 1, speed: 4, solid: true, mass: 4}
  tower: {health: 10, radius: 1.5, obstacle: true}

skills:
  ricochet: {aim: direction, actions: {start_carrier: ball}}
  lance: {aim: direction, actions: {start_carrier: lance}}
  leap: {aim: direction, actions: {dash: {distance: 10.2, speed: 20, crosses_walls: true}}}
  ice_wall: {aim: point, range: 99, actions: {start_carrier: ice}}
  fade: {actions: {add_status: faded}}
  shove: {aim: unit, range: 99, actions: {push: {distance: 8, speed: 12}}}
  hook:
    aim: unit
    range: 99
    actions: [{pull: {crosses_walls: true}}, {delay: 1s, push: {distance: 1, crosses_walls: true}}]
  glare: {actions: {area: circle radius=14, line_of_sight: true, damage: 10}}

carriers:
  ball: {motion: straight, speed: 20, range: 15, at_wall: bounce, on_wall: {emit: {signal: bounced, amount: travelled}}}
  lance: {motion: straight, speed: 40, range: 20, at_wall: pass, on_hit: {damage: 10}}
  ice: {motion: still, lifetime: 3s, area: rect length=1 width=7, blocks: [walking, shots, sight]}

statuses:
  faded: {duration: 2s, phased: true}

scenarios:
  walls:
    duration: 20s
    units:
      - {name: hero, unit: hero, at: (0 2)}
      - {name: near, unit: dummy, team: 1, at: (5 6)}
      - {name: far, unit: dummy, team: 1, at: (13 2)}
      - {name: scout, unit: hero, team: 1, at: (-37 25)}
      - {name: tower, unit: tower, team: 1, at: (12 -20)}
      - {name: ogre, unit: ogre, team: 1, at: (30 -17)}
      - {name: van, unit: soldier, at: (-8 -26), count: 10, spacing: (0 1.25), patrol: (28 -24)}
      - {name: main, unit: soldier, at: (-10 -25.5), count: 10, spacing: (0 1.25), patrol: (36 -30)}
      - {name: foe, unit: soldier, team: 1, at: (34 -24), count: 6, spacing: (1.25 0)}
    commands:
      # The ball meets the fence after 10. The lance passes it, and only the near dummy is in sight.
      - {unit: hero, cast: ricochet, point: (9 2)}
      - {unit: hero, cast: lance, point: (9 2)}
      - {unit: hero, cast: glare}
      # The near dummy stops at the fence, at x = 9.5.
      - {time: 1s, unit: hero, cast: shove, target: near}
      # The leap would end 0.2 beyond the fence, and so ends 0.5 beyond it.
      - {time: 2s, unit: hero, cast: leap, point: (9 2)}
      - {time: 4s, unit: hero, cast: hook, target: near}
      - {time: 3s, unit: hero, cast: ice_wall, point: (18 -16)}
      - {unit: scout, move: (-1 27)}
      - {unit: ogre, move: (-20 -20)}
      - {time: 5s, unit: "foe[0]", cast: fade}
      - {unit: "foe[0]", move: (-25 -20)}
      - {unit: "foe[1]", move: (-25 -20)}
      - {unit: "foe[2]", move: (-25 -20)}
      - {unit: "foe[3]", move: (-25 -20)}
      - {unit: "foe[4]", move: (-25 -20)}
      - {unit: "foe[5]", move: (1 -30)}
