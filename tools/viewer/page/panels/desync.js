// The report of a desync, and the fields that differ.

/** `goTo` is given the number of the unit whose field was clicked. */
function showDesync({ desync }, goTo) {
  byId("desync").hidden = false;
  byId("other-legend").hidden = desync.units.length === 0;
  byId("other-legend").append(desync.who);
  setText("desync-title", desync.title);
  setText("explanation", desync.explanation);
  const row = (tag, cells, properties) => element("tr", cells.map((cell) => element(tag, cell)), properties);
  const rows = desync.fields.map(([path, expected, actual, unit]) => row("td", [path, expected, actual], unit === null ? {} : { className: "link", onclick: () => goTo(unit) }));
  if (rows.length > 0) byId("differences").append(row("th", ["field", "expected", desync.who]), ...rows);
}
