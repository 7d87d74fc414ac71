# Every third attack deals 60 more.
variables:
  swings: {every: 3, on_threshold: {damage: 60}}

skills:
  rhythm:
    passive: true
    actions: {add_status: in_rhythm}

statuses:
  in_rhythm:
    on_hit_landed: {skill_tags: attack, change_variable: swings}
