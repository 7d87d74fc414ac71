# Jumps to the nearest enemy that it has not struck, three times, and loses a fifth at each jump.
skills:
  chain_lightning:
    aim: unit
    range: 8
    cooldown: 6s
    actions:
      - memory: lightning
        damage: 100
        run: {action: lightning_jump, max_hops: 3}

actions:
  lightning_jump:
    delay: 100ms
    area: circle radius=5
    select: nearest
    memory: lightning
    damage: 100 * 80% ^ hop
    run: {action: lightning_jump, max_hops: 3}
