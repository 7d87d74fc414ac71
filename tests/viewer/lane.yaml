# A lane with fog, brush, a route, queued orders and a base that falls.
map:
  ground: polygon points=(-20 -10)(20 -10)(20 10)(-20 10)

walls:
  rock: polygon points=(-6 -7)(-4 -7)(-4 -3)(-6 -3)
  brush: {area: circle radius=1.5 at=(-10 5), blocks: sight}

routes:
  lane: (0 8) (16 8)

units:
  scout: {health: 100, radius: 0.5, speed: 6, sight: 9, tags: hero, skills: blast}
  lurker: {health: 10000000000.5, radius: 0.5, sight: 2}
  minion: {health: 10, radius: 0.5, speed: 1}
  base: {health: 50, radius: 2, obstacle: true, vital: true}

skills:
  blast: {aim: point, range: 40, actions: {area: circle radius=1, damage: 50}}

scenarios:
  lane:
    duration: 10s
    units:
      - {name: scout, unit: scout, at: (-10 -1)}
      - {name: in_brush, unit: lurker, team: 1, at: (-10 5)}
      - {name: in_open, unit: lurker, team: 1, at: (-14 -1)}
      - {name: marcher, unit: minion, team: 1, at: (0 8), route: lane}
      - {name: base, unit: base, team: 1, at: (15 0)}
    commands:
      - {time: 30 ticks, unit: scout, move: (-1 -8)}
      - {time: 31 ticks, unit: scout, move: (5 -8), queued: true}
      - {time: 200 ticks, unit: scout, cast: blast, point: (15 0)}
