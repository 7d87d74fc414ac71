scenarios:
  practice:
    duration: 3s
    units:
      - {name: hero, unit: mage}
      - {name: post, unit: dummy, team: 1, at: (8 0), count: 3, spacing: (2 0)}
    commands:
      - {time: 1s, unit: hero, cast: flame_strike, target: "post[0]"}
      - {time: 2s, unit: hero, move: (0 2)}
