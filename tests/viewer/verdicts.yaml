# In tick 1 the smiter hits `far` with no area, and the priest heals `friend`. From then its aura holds `friend`.
statuses:
  blessed: {duration: 1s}
carriers:
  aura: {motion: attached, lifetime: 1s, area: circle radius=3, affects: ally, holds: blessed}
skills:
  smite: {aim: unit, range: 20, actions: {damage: 10}}
  bless:
    aim: none
    actions:
      - {area: circle radius=2.5, affects: ally, heal: 5}
      - start_carrier: aura
units:
  priest: {health: 100, radius: 0.5, skills: [smite, bless]}
scenarios:
  blessing:
    duration: 1s
    units:
      - {name: priest, unit: priest, team: 0, at: (0 0)}
      - {name: friend, unit: priest, team: 0, at: (0 2)}
      - {name: smiter, unit: priest, team: 0, at: (7 -3)}
      - {name: far, unit: priest, team: 1, at: (10 0)}
    commands:
      - {time: 1 tick, unit: smiter, cast: smite, target: far}
      - {time: 1 tick, unit: priest, cast: bless}
