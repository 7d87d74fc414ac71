// Draws one tick, layer by layer.

class Scene {
  constructor(canvas, match) {
    Object.assign(this, { canvas, match });
    this.camera = new Camera(canvas);
    this.walls = new Walls(match.map);
    this.fog = new Fog(match);
    this.bodies = [];
  }

  draw(frame, view) {
    const { match } = this;
    const pen = new Pen(this.canvas, this.camera);
    Object.assign(this, { pen, frame });
    this.bodies = bodiesOf(match, frame, this.camera, view);
    this.walls.draw(pen);
    if (view.routes) drawRoutes(pen, match.routes, frame.units.get(view.selected)?.get("route"));
    if (view.vision !== null && match.has_fog) this.fog.draw(pen, frame, view.vision);
    drawGrid(pen);
    this.drawAreas(pen, frame, view.playing);
    for (const unit of frame.units.values()) {
      if (view.orders || unit.number === view.selected) drawOrders(pen, unit, frame, unit.number === view.selected ? 1 : 0.55);
    }
    const [chosen, rest] = [true, false].map((wanted) => this.bodies.filter(({ unit }) => (unit.number === view.selected) === wanted));
    const verdicts = match.events.verdictsAt(frame.tick);
    this.drawBodies(pen, rest, verdicts, false);
    for (const carrier of frame.carriers) drawCarrier(pen, match, carrier);
    for (const shape of shapesWithKey(frame, view.outline)) traceShape(pen, match, shape, "#fff", 0.05, 1, 2);
    this.drawBodies(pen, chosen, verdicts, true);
    if (match.desync?.tick === frame.tick) for (const other of match.desync.units) drawOtherVersion(pen, other, match.desync.who);
    drawNames(pen, this.bodies, view.selected);
  }

  /** While playing, an area lingers for a moment, since most last only one tick. */
  drawAreas(pen, frame, isPlaying) {
    const { match } = this;
    for (let age = isPlaying ? Math.min(Math.ceil(match.rate / 6), 10) : 0; age > 0; --age) {
      for (const area of match.rowsAt("area", frame.tick - age) ?? []) drawArea(pen, match, area, 0.4 / age);
    }
    for (const area of frame.areas) drawArea(pen, match, area, 1);
  }

  drawBodies(pen, bodies, verdicts, areSelected) {
    for (const body of bodies) drawBody(pen, body, verdicts.get(body.unit.number), areSelected);
    for (const body of bodies) if (body.isAlive && body.isSeen) drawHealthBar(pen, body);
  }

  /** What a click on a pixel selects: a unit, or else an outline. */
  selectionAt(pixel) {
    const selected = this.unitAt(pixel);
    return { selected, outline: selected === null && this.frame ? shapeKeyAt(this.pen, this.match, this.frame, pixel) : null };
  }

  /** The number of the unit under a pixel, or null. The living go before the dead, and then the nearest. */
  unitAt(pixel) {
    const gapOf = (body) => Math.hypot(body.x - pixel.x, body.y - pixel.y);
    const near = this.bodies.filter((body) => gapOf(body) <= body.radius + 5);
    return near.sort((a, b) => b.isAlive - a.isAlive || gapOf(a) - gapOf(b))[0]?.unit.number ?? null;
  }
}
