# A shell that cannot be aimed close by, lands up to 1 off the mark, and does less away from its centre.
skills:
  mortar:
    aim: point
    min_range: 5
    range: 20
    wind_up: 400ms
    cooldown: 6s
    actions:
      - scatter: 1
        start_carrier: mortar_shell

carriers:
  mortar_shell:
    motion: straight
    speed: 15
    stop_at_point: true
    on_end:
      area: circle radius=4
      damage: max(200 - 40 * distance, 40)
