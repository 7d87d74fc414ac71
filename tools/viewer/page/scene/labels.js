// Writes names over bodies.

/**
 * The selected unit always has its name, on a plate. Then come heroes, and those that their scenario named if
 * they are large enough. A name that would cover another goes under its body, or is left out.
 */
function drawNames(pen, bodies, selected) {
  const placed = [];
  const isFree = (label) => !placed.some((other) => Math.abs(other.x - label.x) < other.half + label.half && Math.abs(other.y - label.y) < 13);
  for (const { x, y, radius, unit, isAlive, isSeen } of [...bodies].reverse()) {
    const isSelected = unit.number === selected;
    if (!isSelected && !(isAlive && isSeen && (unit.role === "hero" || (unit.named && pen.camera.scale >= 10)))) continue;
    const text = isAlive ? unit.name : `${unit.name} (dead)`;
    pen.context.font = "11px system-ui, sans-serif";
    const half = pen.context.measureText(text).width / 2 + 3;
    const label = [y - radius - 16, y + radius + 11].map((at) => ({ x, y: at, half, text, isSelected })).find(isFree);
    if (label) placed.push(label);
  }
  for (const label of placed) {
    if (label.isSelected) pen.box(label.x - label.half, label.y - 8, 2 * label.half, 15, "#fff");
    pen.text(label.text, label, styleColour(label.isSelected ? "ground" : "text"), { hasEdge: !label.isSelected });
  }
}

/** A unit as the machine that went wrong had it. */
function drawOtherVersion(pen, other, who) {
  const centre = pen.camera.toScreen(other);
  const size = Math.max(other.radius * pen.camera.scale, 2) + 7;
  pen.disc(centre, size).fill(styleColour("other"), 0.1).stroke(styleColour("other"), 1, 2, [4, 5]);
  pen.text(`${who}: ${other.note}`, { x: centre.x, y: centre.y + size + 10 }, styleColour("other"));
}
