# Five heroes a side. Team 2 is the monsters of the jungle. The match ends when a base falls.
scenarios:
  moba:
    seed: 1
    duration: 1800s
    units:
      - {name: blue_warden, unit: warden, team: 0, seat: 0, at: (-56 -52), heading: 45}
      - {name: blue_butcher, unit: butcher, team: 0, seat: 1, at: (-54.5 -52.5), heading: 45}
      - {name: blue_pyromancer, unit: pyromancer, team: 0, seat: 2, at: (-53.3 -53.3), heading: 45}
      - {name: blue_ranger, unit: ranger, team: 0, seat: 3, at: (-52.5 -54.5), heading: 45}
      - {name: blue_shade, unit: shade, team: 0, seat: 4, at: (-52 -56), heading: 45}
      - {name: red_warden, unit: warden, team: 1, seat: 5, at: (56 52), heading: 225}
      - {name: red_butcher, unit: butcher, team: 1, seat: 6, at: (54.5 52.5), heading: 225}
      - {name: red_pyromancer, unit: pyromancer, team: 1, seat: 7, at: (53.3 53.3), heading: 225}
      - {name: red_ranger, unit: ranger, team: 1, seat: 8, at: (52.5 54.5), heading: 225}
      - {name: red_shade, unit: shade, team: 1, seat: 9, at: (52 56), heading: 225}
      - {name: blue_base, unit: base, team: 0, at: (-48 -48), heading: 45, ready_in: 10s}
      - {unit: fountain, team: 0, at: (-56.5 -56.5)}
      - {unit: tower, team: 0, at: (-54.5 20)}
      - {unit: tower, team: 0, at: (-54.5 -20)}
      - {unit: tower, team: 0, at: (-16.5 -12.5)}
      - {unit: tower, team: 0, at: (-28.5 -32.5)}
      - {unit: tower, team: 0, at: (20 -54.5)}
      - {unit: tower, team: 0, at: (-20 -54.5)}
      - {unit: tower, team: 0, at: (-46 -39.5)}
      - {unit: tower, team: 0, at: (-39.5 -46)}
      - {name: red_base, unit: base, team: 1, at: (48 48), heading: 225, ready_in: 10s}
      - {unit: fountain, team: 1, at: (56.5 56.5)}
      - {unit: tower, team: 1, at: (54.5 -20)}
      - {unit: tower, team: 1, at: (54.5 20)}
      - {unit: tower, team: 1, at: (16.5 12.5)}
      - {unit: tower, team: 1, at: (28.5 32.5)}
      - {unit: tower, team: 1, at: (-20 54.5)}
      - {unit: tower, team: 1, at: (20 54.5)}
      - {unit: tower, team: 1, at: (46 39.5)}
      - {unit: tower, team: 1, at: (39.5 46)}
      - {unit: wolf, team: 2, at: (-37 -11)}
      - {unit: wolf, team: 2, at: (-36 -12.5)}
      - {unit: wolf, team: 2, at: (-35.3 -10.8)}
      - {unit: golem, team: 2, at: (-37 5)}
      - {unit: wolf, team: 2, at: (-11 -37)}
      - {unit: wolf, team: 2, at: (-12.5 -36)}
      - {unit: wolf, team: 2, at: (-10.8 -35.3)}
      - {unit: golem, team: 2, at: (5 -37)}
      - {unit: wolf, team: 2, at: (37 11)}
      - {unit: wolf, team: 2, at: (36 12.5)}
      - {unit: wolf, team: 2, at: (35.3 10.8)}
      - {unit: golem, team: 2, at: (37 -5)}
      - {unit: wolf, team: 2, at: (11 37)}
      - {unit: wolf, team: 2, at: (12.5 36)}
      - {unit: wolf, team: 2, at: (10.8 35.3)}
      - {unit: golem, team: 2, at: (-5 37)}
