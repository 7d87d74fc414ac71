// Draws one tick.

// Red and blue are kept for verdicts.
const TEAM_COLOURS = ["#e8b04b", "#4fcfa8", "#b391f5", "#c9d65b", "#e39a7b", "#9fd3de"];
const teamColour = (team) => TEAM_COLOURS[team % TEAM_COLOURS.length] ?? "#8c96a8";
const cssColour = (name) => getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();

class Scene {
  constructor(canvas, match) {
    this.canvas = canvas;
    this.match = match;
    this.camera = new Camera(canvas);
    this.walls = new Walls(match.map);
    this.colours = Object.fromEntries(["hit", "missed", "other", "dim", "text", "ground"].map((name) => [name, cssColour(name)]));
  }

  /** While playing, an area lingers for a moment, since most last only one tick. */
  draw({ tick, selected, playing }) {
    const { match, colours } = this;
    this.context = clearedContext(this.canvas);
    this.walls.draw(this.context, this.camera);
    this.drawGrid();
    for (let age = playing ? Math.ceil(match.rate / 6) : 0; age > 0; --age) {
      for (const area of match.shapesOf(tick - age, 1)) this.drawArea(area, 0.4 / age);
    }
    const verdicts = new Map();
    for (const area of match.shapesOf(tick, 1)) {
      this.drawArea(area, 1);
      for (const unit of area.missed) verdicts.set(unit, verdicts.get(unit) ?? colours.missed);
      for (const unit of area.hit) verdicts.set(unit, colours.hit);
    }
    match.units.forEach((unit, number) => this.drawUnit(unit, tick, verdicts.get(number), number === selected));
    for (const carrier of match.shapesOf(tick, 0)) this.drawCarrier(carrier);
    if (match.desync?.tick === tick) match.desync.units.forEach((other) => this.drawOtherVersion(other));
    const taken = [];
    for (const unit of new Set([match.units[selected], ...match.units.filter((each) => each.seat !== null || each.named)])) {
      if (unit) this.drawName(unit, tick, taken);
    }
  }

  /** The unit under a pixel, or null. The living go before the dead. */
  unitAt(pixel, tick) {
    let found = null;
    let least = Infinity;
    this.match.units.forEach((unit, number) => {
      const disc = this.discOf(unit, tick);
      const gap = disc ? Math.hypot(disc.x - pixel.x, disc.y - pixel.y) : Infinity;
      const rank = gap + (this.isAlive(unit, tick) ? 0 : 1e6);
      if (disc && gap <= disc.radius + 5 && rank < least) [found, least] = [number, rank];
    });
    return found;
  }

  isAlive(unit, tick) {
    return this.match.field(unit, "state", tick) !== "dead";
  }

  discOf(unit, tick) {
    const position = this.match.position(unit, tick);
    return position && { ...this.camera.toScreen(position), radius: Math.max(unit.radius * this.camera.scale, 2) };
  }

  drawGrid() {
    const { context, camera } = this;
    const { clientWidth: width, clientHeight: height } = this.canvas;
    const rough = 70 / camera.scale;
    const power = 10 ** Math.floor(Math.log10(rough));
    const spacing = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
    const label = (value) => value.toFixed(Math.max(0, -Math.floor(Math.log10(spacing))));
    const low = camera.toWorld({ x: 0, y: height });
    const high = camera.toWorld({ x: width, y: 0 });
    context.font = "10px system-ui, sans-serif";
    for (const axis of ["x", "y"]) {
      for (let line = Math.ceil(low[axis] / spacing); line * spacing <= high[axis]; ++line) {
        const at = Math.round(camera.toScreen({ x: line * spacing, y: line * spacing })[axis]);
        context.fillStyle = line === 0 ? "#a0b4dc2e" : "#a0b4dc11";
        context.fillRect(...(axis === "x" ? [at, 0, 1, height] : [0, at, width, 1]));
        context.fillStyle = this.match.map ? this.colours.dim : "#667085";
        context.fillText(label(line * spacing), ...(axis === "x" ? [at + 4, height - 5] : [4, at - 4]));
      }
    }
  }

  traceOutline({ loops, x, y, heading }) {
    const cos = Math.cos(heading) / POSE_STEPS;
    const sin = Math.sin(heading) / POSE_STEPS;
    this.context.beginPath();
    for (const loop of loops) {
      for (let i = 0; i < loop.length; i += 2) {
        const point = this.camera.toScreen({ x: x + loop[i] * cos - loop[i + 1] * sin, y: y + loop[i] * sin + loop[i + 1] * cos });
        this.context[i === 0 ? "moveTo" : "lineTo"](point.x, point.y);
      }
      this.context.closePath();
    }
  }

  traceDisc({ x, y }, radius) {
    this.context.beginPath();
    this.context.arc(x, y, radius, 0, 2 * Math.PI);
  }

  /** Fills and strokes the traced path, each with its own opacity. */
  paint(colour, fill, stroke, width = 1) {
    Object.assign(this.context, { fillStyle: colour, strokeStyle: colour, lineWidth: width, lineJoin: "round", globalAlpha: fill });
    this.context.fill();
    this.context.globalAlpha = stroke;
    this.context.stroke();
    this.context.globalAlpha = 1;
  }

  /** A wall that comes and goes has a wall's colour, and a thick edge in its team's. */
  paintWall(blocks, team) {
    this.paint(wallColour(blocks), 1, 0);
    this.paint(teamColour(team), 0, 1, 3);
  }

  drawArea(area, strength) {
    this.traceOutline(area);
    this.paint(teamColour(area.team), 0.12 * strength, 0.85 * strength, 1.5);
  }

  drawCarrier(carrier) {
    this.traceOutline(carrier);
    if (carrier.blocks !== 0) return this.paintWall(carrier.blocks, carrier.team);
    this.paint(teamColour(carrier.team), 0.04, 0.6);
    this.traceDisc(this.camera.toScreen(carrier), 1.5);
    this.paint(teamColour(carrier.team), 1, 0);
  }

  drawUnit(unit, tick, verdict, isSelected) {
    const { context, match } = this;
    const disc = this.discOf(unit, tick);
    const reach = disc?.radius + 20;
    if (!disc || disc.x < -reach || disc.y < -reach || disc.x > this.canvas.clientWidth + reach || disc.y > this.canvas.clientHeight + reach) return;
    const colour = teamColour(unit.team);
    const alive = this.isAlive(unit, tick);
    this.traceDisc(disc, disc.radius);
    const isWall = unit.obstacle && alive;
    if (isWall) this.paintWall(BLOCKS_WALKING, unit.team);
    if (verdict) this.paint(verdict, 1, 0);
    this.paint(colour, verdict || isWall || !alive ? 0 : unit.seat === null ? 0.45 : 0.95, alive ? 1 : 0.2);
    if (isSelected) {
      this.traceDisc(disc, disc.radius + 4);
      this.paint("#fff", 0, 1, 1.5);
    }
    if (!alive || disc.radius < 3) return;

    const heading = (Number(match.field(unit, "heading", tick)) * Math.PI) / 180;
    context.beginPath();
    context.moveTo(disc.x, disc.y);
    context.lineTo(disc.x + disc.radius * Math.cos(heading), disc.y - disc.radius * Math.sin(heading));
    this.paint(unit.seat === null && !verdict ? colour : this.colours.ground, 0, 1, 1.5);

    const [health, most, shield] = ["health", "max_health", "shield"].map((name) => Number(match.field(unit, name, tick)));
    if (health < most || shield > 0) {
      const width = Math.min(Math.max(2 * disc.radius, 10), 80);
      const whole = Math.max(most, health + shield);
      for (const [fill, amount] of [["#3a4150", whole], ["#e6edf7", health + shield], [colour, health]]) {
        context.fillStyle = fill;
        context.fillRect(disc.x - width / 2, disc.y - disc.radius - 5, (width * amount) / whole, 2.5);
      }
    }
  }

  /** A name that would cover one of those already `taken` is left out. */
  drawName(unit, tick, taken) {
    const disc = this.discOf(unit, tick);
    if (!disc || !this.isAlive(unit, tick)) return;
    const label = { x: disc.x, y: disc.y - disc.radius - 9, half: unit.name.length * 3.2 };
    if (taken.some((other) => Math.abs(other.x - label.x) < other.half + label.half && Math.abs(other.y - label.y) < 12)) return;
    taken.push(label);
    this.drawLabel(unit.name, label.x, label.y, this.colours.text);
  }

  drawLabel(text, x, y, colour) {
    Object.assign(this.context, { font: "11px system-ui, sans-serif", textAlign: "center", lineWidth: 3, strokeStyle: this.colours.ground, fillStyle: colour });
    this.context.strokeText(text, x, y);
    this.context.fillText(text, x, y);
  }

  /** A unit as the recording machine had it, where that differs. */
  drawOtherVersion({ x, y, radius, note }) {
    const centre = this.camera.toScreen({ x, y });
    const size = Math.max(radius * this.camera.scale, 2) + 7;
    this.context.setLineDash([5, 4]);
    this.traceDisc(centre, size);
    this.paint(this.colours.other, 0.1, 1, 2);
    this.context.setLineDash([]);
    this.drawLabel(note, centre.x, centre.y + size + 13, this.colours.other);
  }
}
