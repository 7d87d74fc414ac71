// Draws units. A body is a unit as the canvas has it, with its pixel and its radius in pixels.

/** In the order drawn. A body is its true size, unless that would be too small to make out. */
const ROLES = { other: { layer: 1, leastRadius: 2 }, building: { layer: 2, leastRadius: 6 }, hero: { layer: 3, leastRadius: 9 } };

const isAlive = (row) => !row.get("state").startsWith("dead");

/**
 * Those that are in view, from the bottom up. One that has left the world leaves a mark for a second, or for
 * as long as it is selected, and a building does for good.
 */
function bodiesOf(match, frame, camera, { selected, vision }) {
  const bodies = [];
  const add = (unit, place, radius, rest) => {
    const { layer, leastRadius } = ROLES[unit.role];
    const body = { unit, ...camera.toScreen(place), radius: Math.max(radius * camera.scale, rest.isAlive ? leastRadius : 3), ...rest };
    body.layer = unit.number === selected ? 4 : body.isAlive ? layer : 0;
    if (camera.shows(body, body.radius + 60)) bodies.push(body);
  };
  for (const row of frame.units.values()) {
    const isSeen = vision === null || row.list("seen by teams", ", ").includes(`${vision}`);
    add(match.units[row.number], row, row.get("radius"), { row, team: row.get("team"), isAlive: isAlive(row), isSeen });
  }
  for (const unit of match.units) {
    if (unit.last < frame.tick && (frame.tick - unit.last <= match.rate || unit.role === "building" || unit.number === selected)) {
      add(unit, unit.end, unit.end.radius, { team: unit.end.team, isAlive: false, isSeen: true });
    }
  }
  return bodies.sort((a, b) => a.layer - b.layer || a.unit.number - b.unit.number);
}

function drawBody(pen, body, verdict, isSelected) {
  const colour = teamColour(body.team);
  if (isSelected) pen.disc(body, body.radius + 4).fill(styleColour("ground"), 0.85).stroke("#fff", 1, 2);
  if (!body.isAlive) drawRemains(pen, body, verdict === "hit" ? styleColour("hit") : colour, isSelected || verdict ? 1 : 0.45);
  else if (!body.isSeen) pen.disc(body, body.radius).stroke(colour, 0.55, 1, [2, 3]);
  else drawLiving(pen, body, verdict === "hit" ? styleColour("hit") : colour, verdict === "hit");
  if (verdict === "helped") pen.disc(body, body.radius + 2).stroke(styleColour("helped"), 1, 1.5);
  if (verdict === "missed") pen.disc(body, body.radius + 2).stroke(styleColour("missed"), 1, 1.5, [1, 3]);
}

function drawRemains(pen, { x, y, radius }, colour, opacity) {
  const arm = 0.6 * radius;
  pen.lines([1, -1].map((way) => [{ x: x - arm, y: y - way * arm }, { x: x + arm, y: y + way * arm }])).stroke(colour, opacity, 1.5);
}

function drawLiving(pen, body, fill, isHit) {
  const { unit, row, radius } = body;
  const colour = teamColour(body.team);
  const ground = styleColour("ground");
  pen.disc(body, radius);
  if (unit.role === "building") {
    pen.fill(isHit ? fill : ground).stroke(colour, 1, Math.min(radius / 3, 3));
    pen.polygon(body, 0.6 * radius, unit.vital ? 4 : 3).fill(colour);
  } else if (unit.role === "hero") {
    pen.fill(fill).stroke(isHit ? colour : "#fff", 1, 1.5);
    drawHeading(pen, body, 1, 1 + 3 / radius, "#fff");
    pen.text(`${row.get("level")}`, { x: body.x, y: body.y + 0.5 }, ground, { font: `bold ${Math.min((row.get("level") < 10 ? 1.25 : 1.05) * radius, 16)}px`, hasEdge: false });
  } else {
    pen.fill(fill, isHit || radius < 4 ? 1 : 0.8).stroke(colour);
    if (radius >= 4) drawHeading(pen, body, 0, 1, ground);
  }
}

/** A line between two shares of its radius. */
function drawHeading(pen, { x, y, radius, row }, from, to, colour) {
  const angle = (row.get("heading") * Math.PI) / 180;
  pen.lines([[from, to].map((share) => ({ x: x + share * radius * Math.cos(angle), y: y - share * radius * Math.sin(angle) }))]).stroke(colour, 1, 1.5);
}

/** A hero or a building always has one, and any other only when it is hurt or shielded. */
function drawHealthBar(pen, { x, y, radius, unit, row, team }) {
  const [health, most, shield] = ["health", "max_health", "shield"].map((name) => Number(row.get(name) ?? 0));
  const isMinor = unit.role === "other";
  if (isMinor && (radius < 3 || (health >= most && shield === 0))) return;
  const [width, height] = [Math.min(Math.max(2 * radius, isMinor ? 10 : 22), 80), isMinor ? 2 : 3];
  const whole = Math.max(most, health + shield);
  const [left, top] = [x - width / 2, y - radius - height - (isMinor ? 2 : 4)];
  pen.box(left - 0.5, top - 0.5, width + 1, height + 1, styleColour("ground"));
  pen.box(left, top, (width * (health + shield)) / whole, height, styleColour("text"));
  pen.box(left, top, (width * health) / whole, height, teamColour(team));
}
