# Heals an ally, then jumps twice to whoever nearby is missing most health.
skills:
  mending_wave:
    aim: unit
    target: {affects: [self, ally]}
    range: 8
    cooldown: 7s
    actions:
      - memory: mending
        heal: 90
        run: {action: mending_jump, max_hops: 2}

actions:
  mending_jump:
    area: circle radius=6
    affects: [self, ally]
    select: most_missing_health
    memory: mending
    heal: 90
    run: {action: mending_jump, max_hops: 2}
