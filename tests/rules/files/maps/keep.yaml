# Every kind of wall, with a tower, a wall that a skill raises, and a shot and a walk that walls stop.
map:
  cell_size: 2
  origin: (-4 -4)
  grid: |
    ##############
    #......W.....#
    #......W..BB.#
    #......W..BB.#
    #..LL........#
    #......W...###
    #......W...#.#
    ##############

walls:
  pillar: circle radius=1 at=(16 4)
  fence:
    area:
      - segment from=(-2 8) to=(2 8)
      - segment from=(2 8) to=(2 10)
    blocks: walking

units:
  mage: {health: 100, radius: 0.5, speed: 8, solid: true, skills: [bolt, ice_wall]}
  tower: {health: 500, radius: 1, obstacle: true}

skills:
  bolt: {aim: direction, actions: {start_carrier: bolt}}
  ice_wall: {aim: point, range: 20, cooldown: 5s, actions: {start_carrier: ice}}

carriers:
  bolt: {motion: straight, speed: 30, range: 30, area: circle radius=0.25, on_hit: {damage: 10}}
  ice: {motion: still, lifetime: 4s, area: rect length=1 width=3, blocks: [walking, shots]}

scenarios:
  keep:
    duration: 5s
    units:
      - {name: mage, unit: mage, at: (0 0)}
      - {name: tower, unit: tower, team: 1, at: (7 8)}
    commands:
      - {time: 1 tick, unit: mage, cast: bolt, point: (0 -1)}
      - {time: 5 ticks, unit: mage, cast: ice_wall, point: (5 0)}
      - {time: 10 ticks, unit: mage, move: (21 9)}
