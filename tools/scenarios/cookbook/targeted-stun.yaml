# Damages one enemy and stuns it.
skills:
  hammer_blow:
    aim: unit
    range: 6
    wind_up: 300ms
    cooldown: 8s
    actions:
      - damage: 80|120|160
        add_status: {status: dazed, duration: 1s|1.5s|2s}

statuses:
  dazed:
    tags: stunned
