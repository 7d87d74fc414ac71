// What an area or a carrier is, and whom it tested.

/** An aura may last for a whole match, so only the tests around the present tick are listed. */
const MOST_TESTS_LISTED = 60;

/** Pairs of a name and a text. */
function outlineFieldsOf({ events, units }, frame, key) {
  const [shape] = shapesWithKey(frame, key);
  const about = shape ? [["skill", shape.get("skill")], ["carrier", shape.get("carrier")], ["caster", units[shape.get("caster")]?.name]] : [["state", "not in this tick"]];
  const tests = events.testsOf(key);
  const past = countBefore(tests.length, (i) => events.tick[tests[i]] < frame.tick);
  const from = Math.max(Math.min(past - MOST_TESTS_LISTED / 2, tests.length - MOST_TESTS_LISTED), 0);
  const listed = tests.slice(from, from + MOST_TESTS_LISTED);
  const count = `${tests.length}${listed.length < tests.length ? `, of which these are the nearest ${listed.length}` : ""}`;
  const fieldOf = (test) => [`tick ${events.tick[test]}`, `${units[events.target[test]].name}: ${events.amounts[events.amount[test]]}`];
  return [...about.filter(([, text]) => text), ["tests", count], ...listed.map(fieldOf)];
}
