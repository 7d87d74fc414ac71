// The text beside the scene. All of it goes in as text nodes, since names come from the replay.

const byId = (id) => document.getElementById(id);

function element(tag, children, data = {}) {
  const made = document.createElement(tag);
  made.append(...[children].flat());
  Object.assign(made.dataset, data);
  return made;
}

/** The shortest decimal that stands for the same step, as `dump` prints it. */
function decimalOf(value) {
  return [0, 1, 2, 3, 4, 5].map((places) => Number(value.toFixed(places))).find((near) => Math.round(near * STEPS) === value * STEPS);
}

function showHeader(match) {
  byId("title").textContent = match.title;
  document.title = `${match.title} - lockhit`;
  byId("verdict").textContent = match.verdict;
  byId("verdict").classList.toggle("bad", !match.in_sync);
}

/** Adds each kind of wall that the match has to the legend. */
function showWallLegend(match) {
  const raised = new Set(match.frames.flatMap(([carriers]) => carriers.map((carrier) => carrier[5] ?? 0).filter(Boolean)));
  if (match.units.some((unit) => unit.obstacle)) raised.add(BLOCKS_WALKING);
  for (const blocks of [...new Set([...(match.map?.kinds ?? []), ...raised])].sort().reverse()) {
    const swatch = element("i", []);
    swatch.className = "wall";
    swatch.style.background = wallColour(blocks);
    byId("legend").append(element("li", [swatch, wallLabel(blocks)]));
  }
  byId("raised-legend").hidden = raised.size === 0;
}

function showDesync({ desync }) {
  byId("desync").hidden = false;
  byId("other-legend").hidden = desync.units.length === 0;
  byId("desync-title").textContent = desync.title;
  byId("explanation").textContent = desync.explanation;
  const row = (tag, cells, data) => element("tr", cells.map((cell) => element(tag, cell)), data);
  const rows = desync.fields.map(([path, expected, actual, unit]) => row("td", [path, expected, actual], unit === null ? {} : { unit }));
  if (rows.length > 0) byId("differences").append(row("th", ["field", "expected", "actual"]), ...rows);
}

function showUnit(match, { selected, tick, following }) {
  const unit = match.units[selected];
  byId("unit-name").textContent = unit ? unit.name : "No unit selected";
  byId("unit-hint").hidden = Boolean(unit);
  byId("follow").hidden = byId("own-label").hidden = !unit;
  byId("follow").setAttribute("aria-pressed", following);
  const position = unit && match.position(unit, tick);
  const rows = !unit ? [] : [["path", `unit[${unit.index}]`], ["team", `${unit.team}${unit.seat === null ? "" : `, seat ${unit.seat}`}`]];
  if (position) {
    rows.push(["position", `${decimalOf(position.x)},${decimalOf(position.y)}`]);
    rows.push(...Object.keys(unit.fields).map((name) => [name, match.field(unit, name, tick)]).filter(([, text]) => text !== ""));
  } else if (unit) {
    rows.push(["state", "not in the world"]);
  }
  byId("unit-fields").replaceChildren(...rows.flatMap(([name, text]) => [element("dt", name), element("dd", text)]));
}

/** The events that pass the filter, as a list around the present tick and as marks on the timeline. */
class EventLog {
  constructor(match) {
    this.match = match;
    this.matches = match.events;
  }

  /** Every word must be in an event's text, and none that starts with a minus. */
  filter(words, unit) {
    const terms = words.toLowerCase().split(/\s+/).filter((word) => word !== "" && word !== "-");
    const passes = this.match.texts.map((text) => {
      const lower = text.toLowerCase();
      return terms.every((term) => (term[0] === "-" ? !lower.includes(term.slice(1)) : lower.includes(term)));
    });
    this.matches = this.match.events.filter((event) => passes[event.text] && (unit === null || event.source === unit || event.target === unit));
    byId("log-count").textContent = this.matches.length.toLocaleString("en");
    this.drawMarks();
  }

  countUpTo(tick) {
    return countBefore(this.matches.length, (i) => this.matches[i].tick <= tick);
  }

  /** The tick of the nearest match after (1) or before (-1) this one, or this one if there is none. */
  neighbour(tick, way) {
    return this.matches[way > 0 ? this.countUpTo(tick) : this.countUpTo(tick - 1) - 1]?.tick ?? tick;
  }

  show(tick) {
    const past = this.countUpTo(tick);
    const first = Math.max(past - 150, 0);
    const items = this.matches.slice(first, past + 50).map((event) => {
      const [, kind, rest] = /^(\S*)(.*)$/s.exec(this.match.texts[event.text]);
      const item = element("li", [element("time", `${event.tick}`), element("span", [element("b", kind, { kind }), rest])], {
        tick: event.tick,
        unit: event.target ?? event.source ?? "",
      });
      item.className = event.tick === tick ? "now" : event.tick > tick ? "later" : "";
      return item;
    });
    const list = byId("events");
    list.replaceChildren(...items);
    list.scrollTop = (items[past - first - 1]?.offsetTop ?? 0) - 0.7 * list.clientHeight;
  }

  drawMarks() {
    const { match } = this;
    const canvas = byId("marks");
    const context = clearedContext(canvas);
    const columnOf = (tick) => Math.floor(((tick - match.first) / Math.max(match.last - match.first, 1)) * Math.max(canvas.clientWidth - 2, 0));
    const counts = new Map();
    for (const { tick } of this.matches) counts.set(columnOf(tick), (counts.get(columnOf(tick)) ?? 0) + 1);
    const most = Math.max(...counts.values());
    context.fillStyle = "#4a556b";
    for (const [column, count] of counts) context.fillRect(column, canvas.clientHeight, 1.5, -Math.max((count / most) * canvas.clientHeight, 3));
    if (match.desync) {
      context.fillStyle = cssColour("other");
      context.fillRect(columnOf(match.desync.tick), 0, 2, canvas.clientHeight);
    }
  }
}
