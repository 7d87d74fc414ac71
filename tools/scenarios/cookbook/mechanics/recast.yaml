# Three strikes on one key, each within 4 s of the last. The cooldown runs from the first.
skills:
  first_cut:
    cooldown: 12s
    actions:
      - {area: sector radius=3 angle=90, damage: 30}
      - add_status: second_cut_ready
  second_cut:
    actions:
      - {area: sector radius=3 angle=90, damage: 40}
      - add_status: third_cut_ready
  third_cut:
    actions: {area: circle radius=3, damage: 80}

statuses:
  second_cut_ready: {duration: 4s, uses: 1, swaps: {first_cut: second_cut}}
  third_cut_ready: {duration: 4s, uses: 1, swaps: {first_cut: third_cut}}
