scenarios:
  siege:
    units:
      - {name: hero, unit: knight, seat: 0}
      - {name: squire, unit: knight, seat: 0, at: (0 -2)}
      - {name: rival, unit: knight, team: 1, seat: 1, at: (1 0)}
      - {name: keep, unit: keep, team: 1, at: (20 0)}
