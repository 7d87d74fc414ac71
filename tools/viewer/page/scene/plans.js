// Draws where units mean to go: the rules' routes, and each unit's path and orders.

function pointIn(text) {
  const [x, y] = text.split(",").map(Number);
  return { x, y };
}

/** The route of the selected unit stands out, with its name. */
function drawRoutes(pen, routes, selectedRoute) {
  const lines = routes.map(({ points, loops }) => pointsOf(points).concat(loops ? pointsOf(points.slice(0, 2)) : []));
  pen.worldLines(lines).stroke(styleColour("route"), 0.16, Math.min(Math.max(4 * pen.camera.scale, 6), 90));
  pen.stroke(styleColour("route"), 0.35, 1, [2, 6]);
  const chosen = lines[routes.findIndex(({ name }) => name === selectedRoute)];
  if (!chosen) return;
  pen.worldLines([chosen]).stroke(styleColour("route"), 0.9, 1.5);
  for (const point of chosen) pen.disc(pen.camera.toScreen(point), 3).fill(styleColour("route"));
  const end = pen.camera.toScreen(chosen.at(-1));
  pen.text(selectedRoute, { x: end.x, y: end.y + 14 }, styleColour("route"));
}

/** A solid line is the path that it walks. A dashed one leads to the target or the point of each order in turn. */
function drawOrders(pen, unit, frame, strength) {
  const colour = teamColour(unit.get("team"));
  const goal = { x: unit.get("goal_x"), y: unit.get("goal_y") };
  const path = unit.list("path").map((point) => (point === "goal" ? goal : pointIn(point)));
  const end = path.at(-1);
  if (end) {
    pen.worldLines([[unit, ...path]]).stroke(colour, strength, 1.5);
    pen.disc(pen.camera.toScreen(end), 2).fill(colour, strength);
  }
  const aims = unit.list("aims").map((aim) => (aim.includes(",") ? pointIn(aim) : frame.units.get(Number(aim)))).filter(Boolean);
  const pathLeadsThere = Math.hypot(aims[0]?.x - end?.x, aims[0]?.y - end?.y) < 0.001;
  pen.worldLines([pathLeadsThere ? aims : [unit, ...aims]]).stroke(colour, strength, 1, [3, 4]);
  for (const aim of aims) pen.polygon(pen.camera.toScreen(aim), 4, 4).stroke(colour, strength);
}
