// The selected unit's fields and the game's own, or else those of the selected outline.

/** Pairs of a name and a text. */
function fieldsOf(unit, frame) {
  const row = frame.units.get(unit.number);
  const path = ["path", `unit[${unit.index}]`];
  if (!row) {
    if (unit.last < frame.tick) return [path, ["state", `gone since tick ${unit.last + 1}`], ["last position", pointText(unit.end.x, unit.end.y)]];
    return [path, ["state", unit.first > frame.tick ? `appears in tick ${unit.first}` : "not in the world"]];
  }
  const slotOf = ([name]) => Number(/^(\d+):/.exec(name)?.[1] ?? -1);
  const seat = row.get("seat") === undefined ? "" : `, seat ${row.get("seat")}`;
  const goal = row.get("goal_x") === undefined ? [] : [["goal", pointText(row.get("goal_x"), row.get("goal_y"))]];
  const listed = row.listed().sort((a, b) => slotOf(a) - slotOf(b));
  return [path, ["type", unit.type], ["team", `${row.get("team")}${seat}`], ["position", pointText(row.x, row.y)], ...goal, ...listed];
}

function showUnit(match, frame, { selected, outline, following }) {
  const unit = match.units[selected];
  setText("unit-name", unit ? unit.name : outline === null ? "No unit selected" : "Outline");
  byId("unit-version").hidden = (!unit && outline === null && frame.gameFields.length === 0) || match.version === "";
  byId("unit-hint").hidden = Boolean(unit) || outline !== null;
  byId("follow").disabled = byId("own").disabled = !unit;
  byId("follow").setAttribute("aria-pressed", following);
  const fields = outline === null ? [...(unit ? fieldsOf(unit, frame) : []), ...frame.gameFields] : outlineFieldsOf(match, frame, outline);
  const cells = fields.flatMap(([name, text]) => [element("dt", name), element("dd", text)]);
  const list = byId("unit-fields");
  if (list.textContent !== cells.map((cell) => cell.textContent).join("")) list.replaceChildren(...cells);
}

/** The units of a frame in the order in which they are offered: heroes, buildings and then the rest. */
function unitsInTurn(match, frame) {
  return [...frame.units.keys()].map((number) => match.units[number]).sort((a, b) => ROLES[b.role].layer - ROLES[a.role].layer || a.number - b.number);
}
