# Attacks heal for a fifth of the health that they take.
skills:
  thirst:
    passive: true
    actions: {add_status: thirsting}

statuses:
  thirsting:
    outgoing: {skill_tags: attack, lifesteal: 20%}
