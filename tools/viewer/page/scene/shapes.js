// Draws carriers, and the areas that a tick tested.

function drawArea(pen, match, area, strength) {
  const colour = teamColour(area.get("team"));
  traceShape(pen, match, area, colour, 0.12 * strength, 0.85 * strength, 1.5);
}

/** A sweep may be many loops that overlap, whose edges would fill it with lines. Such a one is only filled. */
function traceShape(pen, match, shape, colour, fill, edge, width) {
  const isPieced = shape.get("is_pieced");
  pen.worldLines(match.loopsOf(shape), true).fill(colour, isPieced ? fill + edge / 5 : fill);
  if (!isPieced) pen.stroke(colour, edge, width);
}

const shapesWithKey = (frame, key) => [...frame.carriers, ...frame.areas].filter((shape) => shape.get("key") === key);

/** The key of the smallest area or carrier that covers a pixel or has an edge near it, or null. */
function shapeKeyAt(pen, match, frame, pixel) {
  const sizeOf = (shape) => Math.max(...match.loopsOf(shape).map((loop) => Math.max(...loop.map(({ x, y }) => Math.hypot(x - shape.x, y - shape.y)))));
  const under = [...frame.carriers, ...frame.areas].filter((shape) => pen.worldLines(match.loopsOf(shape), true).covers(pixel, 4));
  return under.sort((a, b) => sizeOf(a) - sizeOf(b))[0]?.get("key") ?? null;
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
