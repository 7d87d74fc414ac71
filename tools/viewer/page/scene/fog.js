// Shades the ground that a team's units do not see. It is only a picture: which units a team sees is in the
// match's data, as the world answered it.

const FOG_RAYS = 180;

/** The edges of loops, each with its wall on the right. */
const edgesOf = (loops) => loops.flatMap((loop) => loop.map((from, i) => ({ from, to: loop[(i + 1) % loop.length] })));

class Fog {
  constructor(match) {
    this.match = match;
    this.picture = document.createElement("canvas");
    this.rays = Array.from({ length: FOG_RAYS }, (_, i) => ({ x: Math.cos((2 * Math.PI * i) / FOG_RAYS), y: Math.sin((2 * Math.PI * i) / FOG_RAYS) }));
  }

  draw({ context, camera }, frame, team) {
    const { match } = this;
    this.mapEdges ??= edgesOf(match.map.layers.filter(({ blocks }) => blocks & BLOCKS_SIGHT).flatMap(({ loops }) => loops.map(pointsOf)));
    const raised = frame.carriers.filter((carrier) => carrier.get("blocks") & BLOCKS_SIGHT).flatMap((carrier) => this.wallLoopsOf(carrier));
    const edges = this.mapEdges.concat(edgesOf(raised));
    const pen = new Pen(this.picture, camera);
    pen.box(0, 0, camera.width, camera.height, "#05070b98");
    pen.context.globalCompositeOperation = "destination-out";
    for (const unit of frame.units.values()) {
      const sight = Number(unit.get("sight"));
      if (sight > 0 && unit.get("team") === team && isAlive(unit) && camera.shows(camera.toScreen(unit), sight * camera.scale)) {
        pen.worldLines([this.viewFrom(unit, sight, edges)], true).fill("#000");
      }
    }
    context.drawImage(this.picture, 0, 0, camera.width, camera.height);
  }

  /** A carrier's outline, turned so that its wall is on the right. */
  wallLoopsOf(carrier) {
    const loops = this.match.loopsOf(carrier);
    const area = edgesOf(loops).reduce((sum, { from, to }) => sum + from.x * to.y - from.y * to.x, 0);
    return area > 0 ? loops.map((loop) => loop.reverse()) : loops;
  }

  /** The outline of what an eye sees. A wall stops only the rays that enter it, so a unit in brush sees out. */
  viewFrom(eye, sight, edges) {
    const reach = new Float64Array(FOG_RAYS).fill(sight);
    const rayAt = (x, y) => (Math.atan2(y, x) / (2 * Math.PI) + 1) * FOG_RAYS;
    for (const { from, to } of edges) {
      const ax = from.x - eye.x;
      const ay = from.y - eye.y;
      const bx = to.x - eye.x;
      const by = to.y - eye.y;
      const turn = ax * by - ay * bx;
      if (turn <= 0 || Math.min(ax, bx) > sight || Math.max(ax, bx) < -sight || Math.min(ay, by) > sight || Math.max(ay, by) < -sight) continue;
      const [start, end] = [rayAt(ax, ay), rayAt(bx, by)];
      for (let i = Math.ceil(start); i <= (end < start ? end + FOG_RAYS : end); ++i) {
        const ray = this.rays[i % FOG_RAYS];
        reach[i % FOG_RAYS] = Math.min(reach[i % FOG_RAYS], Math.abs(turn / (ray.x * (by - ay) - ray.y * (bx - ax))));
      }
    }
    return this.rays.map(({ x, y }, i) => ({ x: eye.x + x * reach[i], y: eye.y + y * reach[i] }));
  }
}
