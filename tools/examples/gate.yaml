# The example of docs/maps.md.
map:
  ground: box from=(-30 -15) to=(30 15)
walls:
  gatehouse: box from=(0 1.5) to=(2 15) + box from=(0 -15) to=(2 -1.5)
  moat: {area: box from=(2 4) to=(5 15), blocks: walking}

units:
  soldier: {health: 100, radius: 0.5, speed: 5, solid: true, skills: [ricochet, ice_wall]}
  tower: {health: 900, radius: 1.5, obstacle: true}

skills:
  ricochet: {aim: direction, actions: {start_carrier: ball}}
  ice_wall: {aim: point, range: 12, actions: {start_carrier: ice}}
carriers:
  ball: {motion: straight, speed: 20, range: 30, at_wall: bounce, on_hit: {damage: 20}}
  ice: {motion: still, lifetime: 4s, area: rect length=1 width=6, blocks: [walking, shots]}

scenarios:
  sortie:
    units:
      - {name: guard, unit: soldier, at: (-12 -6), count: 10, spacing: (0 1.25), patrol: (22 -8)}
      - {unit: tower, team: 1, at: (10 -1)}
    commands:
      - {unit: "guard[0]", cast: ricochet, point: (0 -8)}
      - {time: 3s, unit: "guard[9]", cast: ice_wall, point: (6 1)}
