# A quarter of attacks deal double damage. Of several critical strikes that come up together, the largest counts.
skills:
  keen_eye:
    passive: true
    actions: {add_status: keen}

statuses:
  keen:
    outgoing: {skill_tags: attack, if: chance(25%), multiply: 2, group: critical, emit: critical}
