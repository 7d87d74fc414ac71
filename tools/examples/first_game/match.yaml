scenarios:
  duel:
    duration: 1200s
    units:
      - {name: you, unit: knight, team: 0, seat: 0, at: (-28 0)}
      - {name: rival, unit: knight, team: 1, seat: 1, at: (28 0), heading: 180}
      - {unit: base, team: 0, at: (-24 0)}
      - {unit: base, team: 1, at: (24 0), heading: 180}
      - {unit: tower, team: 0, at: (-12 3)}
      - {unit: tower, team: 1, at: (12 3)}
