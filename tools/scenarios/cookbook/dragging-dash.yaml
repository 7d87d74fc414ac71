# Charges 9 ahead. Each enemy on the way is carried for what is left of the charge.
skills:
  stampede:
    aim: direction
    range: 9
    cooldown: 11s
    blocked_by: [stunned, silenced, rooted]
    actions:
      - dash: {distance: 9, speed: 18}
        start_carrier: stampede_horns

carriers:
  stampede_horns:
    motion: attached
    lifetime: 500ms
    area: circle radius=1
    on_hit:
      damage: 50
      push: {distance: 9 - travelled, speed: 18, direction: forward}
