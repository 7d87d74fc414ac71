// Draws carriers, and the areas that a tick tested.

function drawArea(pen, match, area, strength) {
  const colour = teamColour(area.get("team"));
  pen.worldLines(match.loopsOf(area), true).fill(colour, 0.12 * strength).stroke(colour, 0.85 * strength, 1.5);
}

/** One that is a wall has a wall's colour, and a thick edge in its team's. */
function drawCarrier(pen, match, carrier) {
  const team = carrier.get("team");
  pen.worldLines(match.loopsOf(carrier), true);
  if (carrier.get("blocks")) {
    pen.fill(WALL_COLOURS[carrier.get("blocks")]).stroke(teamColour(team), 1, 3);
  } else {
    pen.fill(teamColour(team), 0.06).stroke(teamColour(team), 0.6);
    pen.disc(pen.camera.toScreen(carrier), 1.5).fill(styleColour("text"));
  }
}

/** By a unit's number, `hit` or `missed`. */
function verdictsOf(areas) {
  return new Map(["missed", "hit"].flatMap((verdict) => areas.flatMap((area) => area.list(verdict).map((unit) => [Number(unit), verdict]))));
}
