# Absorbs 120 damage. If that is used up within six seconds, it bursts on the enemies around its holder.
skills:
  glass_ward:
    aim: unit
    target: {affects: [self, ally]}
    range: 8
    cooldown: 10s
    actions:
      - shield: {amount: 120, status: glass_ward}

statuses:
  glass_ward:
    duration: 6s
    on_broken:
      area: circle radius=4
      damage: 80
