# Every kind of value and of effect, for the tests that damage files.
ticks_per_second: 20
damage_types:
  pure: {ignores_shields: true, tags: holy}
units:
  totem: {health: 1e12, radius: 0.25, respawn: 5s, stats: {power: -2.5|3}, skills: volley}
skills:
  volley:
    aim: unit
    range: 5|6
    target: {affects: [ally, enemy], forbids: holy}
    interrupted_by: damage
    actions:
      - {repeat: 3, step_turn: -15, offset: (1 -2), anchor: target, start_carrier: bolt}
      - bands:
          - {area: sector radius=2|3 angle=60 + circle radius=1 at=(3 0), push: {distance: 2, speed: 9}}
          - {area: polygon points=(0 0)(6 0)(6 2), pull: origin, teleport: target}
        once_per: cast
        effects:
          - damage: {amount: "clamp(at_cast(caster.power) ^ 2, 0, random(5, 9))", type: pure}
            if: target.facing(90) or not chance(30%)
            else: [shield: {amount: 5, status: ward}, dash: 3]
carriers:
  bolt: {motion: homing, speed: 1/tick, spin: 90, on_hit: {run: {action: echo, max_hops: 2}}}
statuses:
  ward: {duration: 1s * level, reapply: extend, modifiers: {power: 2 * stacks}, on_broken: {emit: pop}}
actions:
  echo: {heal: 1, resource: -1, add_status: ward, remove_status: ward, change_cooldown: -1s, spawn: totem}
