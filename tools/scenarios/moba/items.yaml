# Heroes buy at their fountain, or while they are dead.
skills:
  boots:
    <<: &gear {passive: true, buy_if: caster.has(at_shop) or caster.health == 0}
    price: 400
    actions: {add_status: boots}
  longsword:
    <<: *gear
    price: 900
    max_owned: 2
    actions: {add_status: longsword}
  breastplate:
    <<: *gear
    price: 1000
    actions: {add_status: breastplate}
  staff:
    <<: *gear
    price: 1100
    actions: {add_status: staff}
  vampire_fang:
    <<: *gear
    price: 1500
    actions: {add_status: vampire_fang}
  aegis:
    price: 1300
    buy_if: caster.has(at_shop) or caster.health == 0
    cooldown: 40s
    passive_actions: {add_status: aegis}
    actions:
      area: circle radius=5
      affects: [self, ally]
      requires: hero
      shield: {amount: 200, status: warded}

statuses:
  boots:
    modifiers: {speed: 0.7}
  longsword:
    reapply: separate
    max_stacks: 2
    modifiers: {attack: 35}
  breastplate:
    modifiers: {max_health: 250, armour: 25}
  staff:
    modifiers: {power: 80}
  vampire_fang:
    modifiers: {attack: 25, attack_rate: {percent: 30%}}
    outgoing: {skill_tags: attack, lifesteal: 15%}
  aegis:
    modifiers: {spell_armour: 35}
  warded: {duration: 3s}
