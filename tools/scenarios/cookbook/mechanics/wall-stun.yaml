# Knocks the target back. If it meets a wall, it is hurt and stunned.
skills:
  condemn:
    aim: unit
    range: 6
    cooldown: 14s
    actions:
      push:
        distance: 5
        speed: 30
        on_wall: {damage: 75, add_status: pinned}

statuses:
  pinned: {duration: 1.5s, tags: stunned}
