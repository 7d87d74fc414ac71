// The match in the page, as match_page.cpp wrote it.

const BLOCKS_KEPT = 4;

class Match {
  static async open() {
    const [head, ...lists] = await Promise.all([...document.querySelectorAll(".head, .event-list")].map(unpack));
    return new Match(JSON.parse(ByteReader.decoder.decode(head)), lists);
  }

  constructor(head, eventLists) {
    Object.assign(this, head);
    this.units.forEach((unit, number) => (unit.number = number));
    this.events = new Events(head.events, eventLists, this.first, this.units);
    this.last = this.first - 1;
    this.blockFirsts = this.tracks.blocks.map((ticks) => (this.last += ticks) - ticks + 1);
    this.blockElements = document.querySelectorAll(".block");
    if (this.blockElements.length < this.blockFirsts.length) throw new Error("Its last ticks are missing.");
    /** By index, with the one that was last asked for at the end. */
    this.blocks = new Map();
    this.outlinePoints = new Map();
  }

  blockIndexOf(tick) {
    return countBefore(this.blockFirsts.length, (i) => this.blockFirsts[i] <= tick) - 1;
  }

  /** Unpacks the block that holds a tick, so that `frameAt` has it. */
  load(tick) {
    const index = this.blockIndexOf(tick);
    const entry = this.blocks.get(index) ?? { block: null };
    entry.loading ??= unpack(this.blockElements[index]).then((bytes) => {
      entry.block = new Block(bytes, this.blockFirsts[index], this.tracks.columns);
    });
    this.blocks.delete(index);
    this.blocks.set(index, entry);
    if (this.blocks.size > BLOCKS_KEPT) this.blocks.delete(this.blocks.keys().next().value);
    return entry.loading;
  }

  /** A table's rows in a tick, or null if its block is not unpacked. */
  rowsAt(table, tick) {
    return this.blocks.get(this.blockIndexOf(tick))?.block?.rowsAt(table, tick) ?? null;
  }

  /** All that is in the world in a tick, or null if its block is not unpacked. */
  frameAt(tick) {
    const block = this.blocks.get(this.blockIndexOf(tick))?.block;
    if (!block) return null;
    const [units, carriers, areas] = ["unit", "carrier", "area"].map((table) => block.rowsAt(table, tick));
    return { tick, units: new Map(units.map((row) => [row.number, row])), carriers, areas, gameFields: block.gameFieldsAt(tick) };
  }

  /** Where a unit is in a frame or, if it has left the world, where it ended. Null if it has yet to come. */
  placeOf(number, frame) {
    const unit = this.units[number];
    return frame.units.get(number) ?? (unit?.last < frame.tick ? unit.end : null);
  }

  /** A carrier's or an area's outline, as loops of points in the world. */
  loopsOf(row) {
    const index = row.get("outline");
    if (!this.outlinePoints.has(index)) this.outlinePoints.set(index, this.outlines[index].map(pointsOf));
    const [cos, sin] = [Math.cos, Math.sin].map((part) => part(row.get("heading") * 2 * Math.PI));
    return this.outlinePoints.get(index).map((loop) => loop.map(({ x, y }) => ({ x: row.x + x * cos - y * sin, y: row.y + x * sin + y * cos })));
  }

  /** Of the units that `passes`, the one that is in the world nearest to a tick, or null. */
  findUnit(passes, tick) {
    const wait = ({ first = Infinity, last = Infinity }) => Math.max(first - tick, tick - last, 0);
    return this.units.filter(passes).reduce((best, unit) => (best === null || wait(unit) < wait(best) ? unit : best), null)?.number ?? null;
  }

  /** The rectangle that holds the map, and every unit at every tick. */
  bounds() {
    const boxes = [this.map.box, this.covered].filter(Boolean);
    const side = (name, pick) => (boxes.length === 0 ? 0 : pick(...boxes.map((box) => box[name])));
    return { left: side("left", Math.min), right: side("right", Math.max), bottom: side("bottom", Math.min), top: side("top", Math.max) };
  }

  clock(tick) {
    const tenths = Math.floor((tick * 10) / this.rate);
    return `${Math.floor(tenths / 600)}:${((tenths % 600) / 10).toFixed(1).padStart(4, "0")}`;
  }

  /** The tick that a text such as `1200` or `0:40` stands for, or null. */
  tickOf(text) {
    const [, minutes, seconds, tick] = /^\s*(?:(\d+):(\d+(?:\.\d+)?)|(\d+))\s*$/.exec(text) ?? [];
    if (tick !== undefined) return Number(tick);
    return minutes === undefined ? null : Math.round((minutes * 60 + Number(seconds)) * this.rate);
  }
}
