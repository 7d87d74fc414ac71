# In tick 1 the priest smites `far`, which is a hit with no area, and heals `friend`. From then its aura holds `friend`.
statuses:
  blessed: {duration: 1s}
carriers:
  aura: {motion: attached, duration: 1s, area: circle radius=3, affects: ally, holds: blessed}
skills:
  smite:
    aim: unit
    range: 20
    actions:
      - damage: 10
      - {area: circle radius=2.5, affects: ally, heal: 5}
      - start_carrier: aura
units:
  priest: {health: 100, radius: 0.5, skills: smite}
scenarios:
  blessing:
    duration: 1s
    units:
      - {name: priest, unit: priest, team: 0, at: (0 0)}
      - {name: friend, unit: priest, team: 0, at: (0 2)}
      - {name: far, unit: priest, team: 1, at: (10 0)}
    commands:
      - {time: 1 tick, unit: priest, cast: smite, target: far}
