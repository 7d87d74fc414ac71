# Allies near the bearer are faster. Where two auras overlap, the stronger one counts.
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
    holds: rallied

statuses:
  rallied:
    modifiers:
      speed: {percent: 20|30%}
