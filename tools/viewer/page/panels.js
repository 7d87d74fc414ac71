// The text beside the field. All of it goes in as text nodes, since names come from the replay.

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

function showHeader(film) {
  byId("title").textContent = film.title;
  document.title = `${film.title} - lockhit`;
  byId("verdict").textContent = film.verdict;
  byId("verdict").classList.toggle("bad", !film.sound);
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

function showUnit(film, { selected, tick, following }) {
  const unit = film.units[selected];
  byId("unit-name").textContent = unit ? unit.name : "No unit selected";
  byId("unit-hint").hidden = Boolean(unit);
  byId("follow").hidden = byId("own-label").hidden = !unit;
  byId("follow").setAttribute("aria-pressed", following);
  const position = unit && film.position(unit, tick);
  const rows = !unit ? [] : [["path", `unit[${unit.index}]`], ["team", `${unit.team}${unit.seat === null ? "" : `, seat ${unit.seat}`}`]];
  if (position) {
    rows.push(["position", `${decimalOf(position.x)},${decimalOf(position.y)}`]);
    rows.push(...Object.keys(unit.fields).map((name) => [name, film.field(unit, name, tick)]).filter(([, text]) => text !== ""));
  } else if (unit) {
    rows.push(["state", "not in the world"]);
  }
  byId("unit-fields").replaceChildren(...rows.flatMap(([name, text]) => [element("dt", name), element("dd", text)]));
}

/** The events that pass the filter, as a list around the present tick and as marks on the timeline. */
class Log {
  constructor(film) {
    this.film = film;
    this.matches = film.events;
  }

  /** Every word must be in an event's text, and none that starts with a minus. */
  filter(words, unit) {
    const terms = words.toLowerCase().split(/\s+/).filter((word) => word !== "" && word !== "-");
    const passes = this.film.texts.map((text) => {
      const lower = text.toLowerCase();
      return terms.every((term) => (term[0] === "-" ? !lower.includes(term.slice(1)) : lower.includes(term)));
    });
    this.matches = this.film.events.filter((event) => passes[event.text] && (unit === null || event.source === unit || event.target === unit));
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
      const [, kind, rest] = /^(\S*)(.*)$/s.exec(this.film.texts[event.text]);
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
    const { film } = this;
    const canvas = byId("marks");
    const pen = clearedPen(canvas);
    const columnOf = (tick) => Math.floor(((tick - film.first) / Math.max(film.last - film.first, 1)) * Math.max(canvas.clientWidth - 2, 0));
    const counts = new Map();
    for (const { tick } of this.matches) counts.set(columnOf(tick), (counts.get(columnOf(tick)) ?? 0) + 1);
    const most = Math.max(...counts.values());
    pen.fillStyle = "#4a556b";
    for (const [column, count] of counts) pen.fillRect(column, canvas.clientHeight, 1.5, -Math.max((count / most) * canvas.clientHeight, 3));
    if (film.desync) {
      pen.fillStyle = cssColour("other");
      pen.fillRect(columnOf(film.desync.tick), 0, 2, canvas.clientHeight);
    }
  }
}
