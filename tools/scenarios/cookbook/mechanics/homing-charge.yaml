# Charges a unit wherever it goes, cannot be stunned on the way, and strikes on arrival.
skills:
  onslaught:
    aim: unit
    range: 20
    cooldown: 30s
    actions:
      dash:
        homing: true
        speed: 15
        distance: 60
        holds: unstoppable
        on_end: {damage: 150}

statuses:
  unstoppable: {immune_to: [stunned, rooted]}
