// The events that pass the filter. Only those near the present tick are in the list, and scrolling adds more.

const ROWS_AT_ONCE = 100;

class EventLog {
  /** `onPress` is given the event of a row that was pressed. */
  constructor(match, onPress) {
    this.events = match.events;
    this.list = byId("events");
    this.scroller = byId("log-scroller");
    this.found = this.misses = new Uint32Array(0);
    /** The part of `found` that is in the list. */
    this.from = this.to = 0;
    this.tick = null;
    this.scroller.onscroll = () => this.extend();
    // The list moves while playing, so a press counts and not a click.
    this.list.onpointerdown = ({ target, pointerType }) => pointerType !== "touch" && this.press(target, onPress);
    this.list.onclick = ({ target, pointerType }) => pointerType === "touch" && this.press(target, onPress);
  }

  press(target, onPress) {
    const row = target.closest("li");
    if (!row) return;
    this.isHeld = true;
    onPress(row.event);
    this.isHeld = false;
  }

  filter(view) {
    this.found = filterEvents(this.events, view);
    this.misses = this.found.filter((event) => this.events.kindOf(event) === "miss");
    this.tick = null;
    this.from = this.to = 0;
    this.list.replaceChildren();
    setText("log-count", this.found.length.toLocaleString("en"));
  }

  /** The tick of the nth event that passes, or undefined. */
  tickAt(n) {
    return this.events.tick[this.found[n]];
  }

  countUpTo(tick, among = this.found) {
    return countBefore(among.length, (n) => this.events.tick[among[n]] <= tick);
  }

  /** The tick of the nearest event after (1) or before (-1) this tick, or undefined. */
  neighbour(tick, way) {
    return this.tickAt(way > 0 ? this.countUpTo(tick) : this.countUpTo(tick - 1) - 1);
  }

  /** Scrolls to the tick, unless it was a press on a row that went there: the list then stays under the pointer. */
  show(tick) {
    if (tick === this.tick) return;
    this.tick = tick;
    const past = this.countUpTo(tick);
    const [from, to] = [Math.max(past - ROWS_AT_ONCE, 0), Math.min(past + ROWS_AT_ONCE, this.found.length)];
    const isListed = this.from <= Math.max(past - ROWS_AT_ONCE / 2, 0) && this.to >= Math.min(past + ROWS_AT_ONCE / 2, to);
    if (!this.isHeld && (!isListed || this.to - this.from > 4 * ROWS_AT_ONCE)) {
      this.list.replaceChildren(...this.rowsOf(from, to));
      Object.assign(this, { from, to });
    }
    this.markRows();
    const latest = this.list.children[past - this.from - 1];
    if (!this.isHeld) this.scroller.scrollTop = (latest?.offsetTop ?? 0) - 0.7 * this.scroller.clientHeight;
  }

  extend() {
    const { list, scroller } = this;
    const reach = 200;
    if (this.to < this.found.length && scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < reach) {
      list.append(...this.rowsOf(this.to, (this.to = Math.min(this.to + ROWS_AT_ONCE, this.found.length))));
      this.markRows();
    }
    if (this.from > 0 && scroller.scrollTop < reach) {
      const [below, until] = [scroller.scrollHeight - scroller.scrollTop, this.from];
      list.prepend(...this.rowsOf((this.from = Math.max(until - ROWS_AT_ONCE, 0)), until));
      this.markRows();
      scroller.scrollTop = scroller.scrollHeight - below;
    }
  }

  rowsOf(from, to) {
    const { events } = this;
    return Array.from(this.found.subarray(from, to), (event) => {
      const kind = element("b", events.kindOf(event));
      kind.dataset.kind = events.kindOf(event);
      return element("li", [element("time", `${events.tick[event]}`), element("span", [kind, ` ${events.wordsOf(event)}`])], { event });
    });
  }

  markRows() {
    for (const row of this.list.children) {
      const tick = this.events.tick[row.event];
      const name = tick === this.tick ? "now" : tick > this.tick ? "later" : "";
      if (row.className !== name) row.className = name;
    }
    const more = (count, when) => (count === 0 ? "" : `${count.toLocaleString("en")} ${when}`);
    setText("log-earlier", more(this.from, "earlier"));
    setText("log-later", this.found.length === 0 ? "No event passes the filter." : more(this.found.length - this.to, "later"));
  }
}
