# Blocks the next two hits of damage, or three at level 2.
skills:
  refraction:
    cooldown: 10s
    actions: {add_status: refracting}

statuses:
  refracting:
    duration: 15s
    uses: 2|3
    incoming: {multiply: 0}
