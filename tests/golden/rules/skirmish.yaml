# The rules of server.lhr, late-join.lhr, reconnect.lhr, desync/ and server.snapshot, with the other files here.
skills:
  bolt:
    aim: direction
    range: 12
    wind_up: 200ms
    cooldown: 1s
    actions:
      - start_carrier: spark

  nova:
    cooldown: 3s
    actions:
      - area: sector radius=6 angle=120
        damage: {amount: 30 + 50% * caster.power, type: frost}
        add_status: chilled

carriers:
  spark:
    motion: straight
    speed: 20
    range: 12
    area: circle radius=0.5
    max_hits: 1
    on_hit:
      damage: 40 + random(0, 10)

scenarios:
  skirmish:
    seed: 3
    duration: 12s
    units:
      - {unit: mage, team: 0, seat: 0, at: (-4 0)}
      - {unit: mage, team: 1, seat: 1, at: (4 0), heading: 180}
      - {unit: imp, team: 0, at: (-2 -1), count: 2, spacing: (0 2), patrol: (3 -1)}
      - {unit: imp, team: 1, at: (2 -1), count: 2, spacing: (0 2), patrol: (-3 -1)}
