# While it is on, it burns nearby enemies for 30 resource a second. It goes off when that runs out.
skills:
  immolate: {toggles: immolating, cost: 10}

statuses:
  immolating:
    period: 1s
    on_period:
      - {if: caster.resource >= 30, area: circle radius=3, damage: 25}
      - effects:
          if: caster.resource >= 30
          resource: -30
          else: {remove_status: immolating}
