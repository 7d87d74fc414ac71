# A swing in tick 3 that hits one dummy and just misses the other, with names that must stay text.
skills:
  "<img src=x onerror=alert(1)>@MATCH@":
    aim: direction
    actions: {area: sector radius=4 angle=60, damage: 25}

units:
  fighter: {health: 100, radius: 0.5, skills: "<img src=x onerror=alert(1)>@MATCH@"}
  "</script><b>": {health: 100, radius: 0.5}

scenarios:
  "<!--<script>":
    duration: 2s
    units:
      - {name: me, unit: fighter, team: 0, at: (0 0)}
      - {name: "</script><b>", unit: "</script><b>", team: 1, at: (3 0)}
      - {unit: "</script><b>", team: 1, at: (5 1)}
    commands:
      - {time: 3 ticks, unit: me, cast: "<img src=x onerror=alert(1)>@MATCH@", point: (9 0)}
