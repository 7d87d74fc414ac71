// Draws one tick.

// Red and blue are kept for verdicts.
const TEAM_COLOURS = ["#e8b04b", "#4fcfa8", "#b391f5", "#c9d65b", "#e39a7b", "#9fd3de"];
const teamColour = (team) => TEAM_COLOURS[team % TEAM_COLOURS.length] ?? "#8c96a8";
const cssColour = (name) => getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();

class Field {
  constructor(canvas, film) {
    this.canvas = canvas;
    this.film = film;
    this.camera = new Camera(canvas);
    this.colours = Object.fromEntries(["hit", "missed", "other", "dim", "text", "ground"].map((name) => [name, cssColour(name)]));
  }

  /** While playing, an area lingers for a moment, since most last only one tick. */
  draw({ tick, selected, playing }) {
    const { film, colours } = this;
    this.pen = clearedPen(this.canvas);
    this.drawGrid();
    for (let age = playing ? Math.ceil(film.rate / 6) : 0; age > 0; --age) {
      for (const area of film.placed(tick - age, 1)) this.drawArea(area, 0.4 / age);
    }
    const verdicts = new Map();
    for (const area of film.placed(tick, 1)) {
      this.drawArea(area, 1);
      for (const unit of area.missed) verdicts.set(unit, verdicts.get(unit) ?? colours.missed);
      for (const unit of area.hit) verdicts.set(unit, colours.hit);
    }
    film.units.forEach((unit, number) => this.drawUnit(unit, tick, verdicts.get(number), number === selected));
    for (const carrier of film.placed(tick, 0)) this.drawCarrier(carrier);
    if (film.desync?.tick === tick) film.desync.units.forEach((other) => this.drawOtherVersion(other));
    const taken = [];
    for (const unit of new Set([film.units[selected], ...film.units.filter((each) => each.seat !== null || each.named)])) {
      if (unit) this.drawName(unit, tick, taken);
    }
  }

  /** The unit under a pixel, or null. The living go before the dead. */
  unitAt(pixel, tick) {
    let found = null;
    let least = Infinity;
    this.film.units.forEach((unit, number) => {
      const disc = this.discOf(unit, tick);
      const gap = disc ? Math.hypot(disc.x - pixel.x, disc.y - pixel.y) : Infinity;
      const rank = gap + (this.isAlive(unit, tick) ? 0 : 1e6);
      if (disc && gap <= disc.radius + 5 && rank < least) [found, least] = [number, rank];
    });
    return found;
  }

  isAlive(unit, tick) {
    return this.film.field(unit, "state", tick) !== "dead";
  }

  discOf(unit, tick) {
    const position = this.film.position(unit, tick);
    return position && { ...this.camera.toScreen(position), radius: Math.max(unit.radius * this.camera.scale, 2) };
  }

  drawGrid() {
    const { pen, camera } = this;
    const { clientWidth: width, clientHeight: height } = this.canvas;
    const rough = 70 / camera.scale;
    const power = 10 ** Math.floor(Math.log10(rough));
    const spacing = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
    const label = (value) => value.toFixed(Math.max(0, -Math.floor(Math.log10(spacing))));
    const low = camera.toWorld({ x: 0, y: height });
    const high = camera.toWorld({ x: width, y: 0 });
    pen.font = "10px system-ui, sans-serif";
    for (const axis of ["x", "y"]) {
      for (let line = Math.ceil(low[axis] / spacing); line * spacing <= high[axis]; ++line) {
        const at = Math.round(camera.toScreen({ x: line * spacing, y: line * spacing })[axis]);
        pen.fillStyle = line === 0 ? "#2c323e" : "#1b1f28";
        pen.fillRect(...(axis === "x" ? [at, 0, 1, height] : [0, at, width, 1]));
        pen.fillStyle = "#667085";
        pen.fillText(label(line * spacing), ...(axis === "x" ? [at + 4, height - 5] : [4, at - 4]));
      }
    }
  }

  traceOutline({ loops, x, y, heading }) {
    const cos = Math.cos(heading) / POSE_STEPS;
    const sin = Math.sin(heading) / POSE_STEPS;
    this.pen.beginPath();
    for (const loop of loops) {
      for (let i = 0; i < loop.length; i += 2) {
        const point = this.camera.toScreen({ x: x + loop[i] * cos - loop[i + 1] * sin, y: y + loop[i] * sin + loop[i + 1] * cos });
        this.pen[i === 0 ? "moveTo" : "lineTo"](point.x, point.y);
      }
      this.pen.closePath();
    }
  }

  traceDisc({ x, y }, radius) {
    this.pen.beginPath();
    this.pen.arc(x, y, radius, 0, 2 * Math.PI);
  }

  /** Fills and strokes the traced path, each with its own opacity. */
  paint(colour, fill, stroke, width = 1) {
    Object.assign(this.pen, { fillStyle: colour, strokeStyle: colour, lineWidth: width, lineJoin: "round", globalAlpha: fill });
    this.pen.fill();
    this.pen.globalAlpha = stroke;
    this.pen.stroke();
    this.pen.globalAlpha = 1;
  }

  drawArea(area, strength) {
    this.traceOutline(area);
    this.paint(teamColour(area.team), 0.12 * strength, 0.85 * strength, 1.5);
  }

  drawCarrier(carrier) {
    this.traceOutline(carrier);
    this.paint(teamColour(carrier.team), 0.04, 0.6);
    this.traceDisc(this.camera.toScreen(carrier), 1.5);
    this.paint(teamColour(carrier.team), 1, 0);
  }

  drawUnit(unit, tick, verdict, isSelected) {
    const { pen, film } = this;
    const disc = this.discOf(unit, tick);
    const reach = disc?.radius + 20;
    if (!disc || disc.x < -reach || disc.y < -reach || disc.x > this.canvas.clientWidth + reach || disc.y > this.canvas.clientHeight + reach) return;
    const colour = teamColour(unit.team);
    const alive = this.isAlive(unit, tick);
    this.traceDisc(disc, disc.radius);
    if (verdict) this.paint(verdict, 1, 0);
    this.paint(colour, verdict || !alive ? 0 : unit.seat === null ? 0.45 : 0.95, alive ? 1 : 0.2);
    if (isSelected) {
      this.traceDisc(disc, disc.radius + 4);
      this.paint("#fff", 0, 1, 1.5);
    }
    if (!alive || disc.radius < 3) return;

    const heading = (Number(film.field(unit, "heading", tick)) * Math.PI) / 180;
    pen.beginPath();
    pen.moveTo(disc.x, disc.y);
    pen.lineTo(disc.x + disc.radius * Math.cos(heading), disc.y - disc.radius * Math.sin(heading));
    this.paint(unit.seat === null && !verdict ? colour : this.colours.ground, 0, 1, 1.5);

    const [health, most, shield] = ["health", "max_health", "shield"].map((name) => Number(film.field(unit, name, tick)));
    if (health < most || shield > 0) {
      const width = Math.min(Math.max(2 * disc.radius, 10), 80);
      const whole = Math.max(most, health + shield);
      for (const [fill, amount] of [["#3a4150", whole], ["#e6edf7", health + shield], [colour, health]]) {
        pen.fillStyle = fill;
        pen.fillRect(disc.x - width / 2, disc.y - disc.radius - 5, (width * amount) / whole, 2.5);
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
    Object.assign(this.pen, { font: "11px system-ui, sans-serif", textAlign: "center", lineWidth: 3, strokeStyle: this.colours.ground, fillStyle: colour });
    this.pen.strokeText(text, x, y);
    this.pen.fillText(text, x, y);
  }

  /** A unit as the recording machine had it, where that differs. */
  drawOtherVersion({ x, y, radius, note }) {
    const centre = this.camera.toScreen({ x, y });
    const size = Math.max(radius * this.camera.scale, 2) + 7;
    this.pen.setLineDash([5, 4]);
    this.traceDisc(centre, size);
    this.paint(this.colours.other, 0.1, 1, 2);
    this.pen.setLineDash([]);
    this.drawLabel(note, centre.x, centre.y + size + 13, this.colours.other);
  }
}
