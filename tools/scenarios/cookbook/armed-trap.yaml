# Arms after a second, and roots the first enemy on it. Laying a fourth takes the oldest away.
skills:
  snare:
    aim: point
    range: 6
    out_of_range: clamp
    cooldown: 4s
    charges: 4
    actions:
      - start_carrier: snare_plate

carriers:
  snare_plate:
    motion: still
    arming_delay: 1s
    lifetime: 60s
    area: box from=(-1 -1) to=(1 1)
    max_hits: 1
    max_per_caster: 3
    on_hit:
      damage: 75
      add_status: snared

statuses:
  snared:
    duration: 2s
    tags: rooted
