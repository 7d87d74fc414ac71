# Three in ten attacks miss, with all that they would have done.
skills:
  blur:
    passive: true
    actions: {add_status: blurred}

statuses:
  blurred:
    incoming: {skill_tags: attack, miss_if: chance(30%)}
