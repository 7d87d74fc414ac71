# Resource takes 60% of all damage, at one point for every two.
skills:
  mana_shield: {toggles: mana_shielded}

statuses:
  mana_shielded:
    incoming: {percent: -60%, cost_per_point: 0.5}
