// Reads the match that match_data.cpp wrote. Its header describes the form.

const STEPS = 65536;
const POSE_STEPS = 1024;

/** How many of `count` ordered things come before the first for which `isBefore` is false. */
function countBefore(count, isBefore) {
  let low = 0;
  for (let high = count; low < high; ) {
    const middle = (low + high) >> 1;
    if (isBefore(middle)) low = middle + 1;
    else high = middle;
  }
  return low;
}

class MatchData {
  constructor(data) {
    Object.assign(this, data);
    this.last = this.first + this.frames.length - 1;
    for (const unit of this.units) {
      unit.x = this.unpackPath(unit.x, unit);
      unit.y = this.unpackPath(unit.y, unit);
    }
    this.events = [];
    this.frames.forEach(([, , events], frame) => {
      for (let i = 0; i < events.length; i += 3) {
        this.events.push({ tick: this.first + frame, text: events[i], source: events[i + 1], target: events[i + 2] });
      }
    });
  }

  /** Pairs of a wait in ticks and a change of velocity, to a position for each of the unit's ticks. */
  unpackPath(changes, unit) {
    const path = new Int32Array(unit.last - unit.first + 1);
    let next = 0;
    let due = changes[0];
    for (let tick = 0, position = 0, velocity = 0; tick < path.length; ++tick) {
      if (tick === due) {
        velocity += changes[next + 1];
        due += changes[(next += 2)];
      }
      path[tick] = position += velocity;
    }
    return path;
  }

  /** A field's text at a tick, which is empty if the unit has no such field then. */
  field(unit, name, tick) {
    const changes = unit.fields[name] ?? [];
    const count = countBefore(changes.length / 2, (i) => changes[2 * i] <= tick);
    return count === 0 ? "" : this.texts[changes[2 * count - 1]];
  }

  /** Null when the unit is not in the world. */
  position(unit, tick) {
    const at = tick - unit.first;
    return at >= 0 && at < unit.x.length ? { x: unit.x[at] / STEPS, y: unit.y[at] / STEPS } : null;
  }

  /** The carriers (0) or the tested areas (1) of a tick. */
  shapesOf(tick, which) {
    return (this.frames[tick - this.first]?.[which] ?? []).map(([outline, x, y, heading, team, ...rest]) => ({
      loops: this.outlines[outline],
      x: x / POSE_STEPS,
      y: y / POSE_STEPS,
      heading: (heading / 65536) * 2 * Math.PI,
      team,
      ...(which === 0 ? { blocks: rest[0] ?? 0 } : { hit: rest[0], missed: rest[1] }),
    }));
  }

  /** The rectangle that holds the map, and every unit at every tick. */
  bounds() {
    const { left = Infinity, right = -Infinity, bottom = Infinity, top = -Infinity } = this.map ?? {};
    const box = { left, right, bottom, top };
    for (const { x, y, radius } of this.units) {
      for (let i = 0; i < x.length; ++i) {
        box.left = Math.min(box.left, x[i] / STEPS - radius);
        box.right = Math.max(box.right, x[i] / STEPS + radius);
        box.bottom = Math.min(box.bottom, y[i] / STEPS - radius);
        box.top = Math.max(box.top, y[i] / STEPS + radius);
      }
    }
    return box.left <= box.right ? box : { left: 0, right: 0, bottom: 0, top: 0 };
  }

  clock(tick) {
    const tenths = Math.floor((tick * 10) / this.rate);
    return `${Math.floor(tenths / 600)}:${((tenths % 600) / 10).toFixed(1).padStart(4, "0")}`;
  }
}
