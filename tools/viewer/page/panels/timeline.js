// The slider, with a mark for each event and miss in the log, each building that fell, the ending and a desync.

const THUMB_WIDTH = 4;
/** A press within this many pixels of a mark means that mark. */
const SNAP_PIXELS = 3;

class Timeline {
  /** `goTo` is given a tick, and whether that is the start of a drag. */
  constructor(match, log, goTo) {
    Object.assign(this, { match, log });
    this.landmarks = match.units.filter(({ role, last }) => role === "building" && last < match.last).map(({ last, end }) => ({ tick: last, colour: teamColour(end.team), share: 0.3 }));
    if (match.ending?.tick >= match.first) this.landmarks.push({ tick: match.ending.tick, colour: teamColour(match.ending.winner), share: 1 });
    if (match.desync) this.landmarks.push({ tick: match.desync.tick, colour: styleColour("other"), share: 1 });

    // The slider itself takes only keys, since browsers differ in where they put its thumb.
    Object.assign(byId("scrub"), { min: match.first, max: match.last, oninput: ({ target }) => goTo(Number(target.value), false) });
    const bar = byId("timeline");
    const pixelOf = ({ clientX }) => clientX - bar.getBoundingClientRect().left;
    let pressedAt = null;
    bar.onpointerdown = (event) => {
      bar.setPointerCapture(event.pointerId);
      pressedAt = pixelOf(event);
      goTo(this.snapped(pressedAt), true);
    };
    bar.onpointermove = (event) => {
      if (pressedAt === null || Math.abs(pixelOf(event) - pressedAt) <= 1) return;
      pressedAt = Infinity;
      goTo(Math.round(this.tickAt(pixelOf(event))), false);
    };
    bar.onlostpointercapture = () => (pressedAt = null);
  }

  get ticksPerPixel() {
    return Math.max(this.match.last - this.match.first, 1) / Math.max(this.width - THUMB_WIDTH, 1);
  }

  pixelOf(tick) {
    return THUMB_WIDTH / 2 + (tick - this.match.first) / this.ticksPerPixel;
  }

  tickAt(pixel) {
    return this.match.first + (pixel - THUMB_WIDTH / 2) * this.ticksPerPixel;
  }

  snapped(pixel) {
    const exact = this.tickAt(pixel);
    const nearest = (ticks) => ticks.filter((tick) => Math.abs(this.pixelOf(tick) - pixel) <= SNAP_PIXELS).sort((a, b) => Math.abs(a - exact) - Math.abs(b - exact))[0];
    const past = this.log.countUpTo(exact);
    const [landmark, event] = [nearest(this.landmarks.map(({ tick }) => tick)), nearest([this.log.tickAt(past - 1), this.log.tickAt(past)])];
    // Among dense events a landmark could never be the nearest.
    return (Math.abs(this.pixelOf(landmark) - pixel) <= 1.5 ? landmark : event) ?? landmark ?? Math.round(exact);
  }

  draw() {
    const canvas = byId("marks");
    const { clientWidth: width, clientHeight: height } = canvas;
    this.width = width;
    const pen = new Pen(canvas, { width, height });
    const countsOf = (among) => {
      const upTo = Array.from({ length: width + 1 }, (_, pixel) => this.log.countUpTo(this.tickAt(pixel), among));
      return upTo.slice(1).map((count, pixel) => count - upTo[pixel]);
    };
    const [all, misses] = [this.log.found, this.log.misses].map(countsOf);
    const most = Math.max(...all);
    for (const [counts, least, colour] of [[all, 4, "#6b7891"], [misses, 2, styleColour("missed")]]) {
      counts.forEach((count, pixel) => count > 0 && pen.box(pixel, height, 1, -Math.max((count / most) * 0.7 * height, least), colour));
    }
    for (const { tick, colour, share } of this.landmarks) pen.box(this.pixelOf(tick) - 1, 0, 2, share * height, colour);
  }
}
