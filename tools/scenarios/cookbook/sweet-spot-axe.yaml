# The handle does half of what the blade does, and only the blade heals. The first band that holds a centre wins.
skills:
  great_axe:
    wind_up: 500ms
    cooldown: 5s
    actions:
      - test: centres
        bands:
          - area: circle radius=2
            effects:
              damage: 60
          - area: ring inner=2 radius=4
            effects:
              - damage: 120
              - {heal: 20, who: caster}
