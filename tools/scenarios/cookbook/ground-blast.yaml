# Marks a spot, and strikes whoever is there a second later.
skills:
  sunfall:
    aim: point
    range: 12
    out_of_range: clamp
    cooldown: 6s
    actions:
      - emit: sunfall_marked
      - delay: 1s
        area: circle radius=3
        damage: 150
