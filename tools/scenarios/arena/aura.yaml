# Allies near the bearer are faster. Each bearer keeps its own status on them, so leaving one aura keeps another.
skills:
  war_banner:
    passive: true
    actions:
      - start_carrier: war_banner_field

carriers:
  war_banner_field:
    motion: attached
    area: circle radius=6
    affects: [self, ally]
    on_enter:
      add_status: rallied
    on_leave:
      remove_status: {status: rallied, own: true}

statuses:
  rallied:
    stack_by: caster
    modifiers:
      speed: {percent: 20%}
