// Keeps the view in the page's address, so that a link, a reload and Back all lead to the same place.

/** Browsers refuse a page that rewrites its address often, so after a burst there is one write in this time. */
const ADDRESS_PAUSE_MS = 400;
const ADDRESS_BURST = 20;
const SWITCHES = { following: false, own: false, routes: true, orders: false };

class Address {
  constructor(viewer) {
    this.viewer = viewer;
    this.timer = null;
    this.allowance = ADDRESS_BURST;
    this.countedAt = performance.now();
    this.isJumping = false;
    addEventListener("popstate", () => this.follow());
  }

  /** Shows the place that the address names. */
  follow() {
    this.viewer.open(this.placeIn(new URLSearchParams(location.hash.slice(1))));
  }

  /** Anyone may have typed it, so whatever makes no sense is left out. */
  placeIn(entries) {
    const { match } = this.viewer;
    const place = {};
    const tick = match.tickOf(entries.get("tick") ?? "");
    if (tick !== null) place.tick = tick;
    if (entries.has("unit")) {
      const since = match.tickOf(entries.get("since") ?? "");
      place.selected = match.findUnit(({ name, index }) => [name, `${index}`].includes(entries.get("unit")), since ?? tick ?? match.first);
    }
    if (/^[1-9]\d*$/.test(entries.get("outline"))) Object.assign(place, { outline: Number(entries.get("outline")), selected: place.selected ?? null });
    if (entries.has("filter")) place.filter = entries.get("filter");
    const camera = (entries.get("camera") ?? "").split(",").map(parseFloat);
    if (camera.length === 3 && camera.every(Number.isFinite) && camera[2] > 0) place.camera = { x: camera[0], y: camera[1], span: camera[2] };
    for (const name of Object.keys(SWITCHES)) if (entries.has(name)) place[name] = entries.get(name) === "1";
    place.vision = match.teams.find((team) => match.has_vision && `${team}` === entries.get("vision")) ?? null;
    return place;
  }

  text() {
    const { match, view, camera } = this.viewer;
    const unit = match.units[view.selected];
    const entries = new URLSearchParams({ tick: view.tick });
    if (unit || match.desync) entries.set("unit", unit?.name ?? "");
    // Units that take turns in one slot have one name.
    if (unit?.first !== undefined && match.units.some((other) => other !== unit && other.name === unit.name)) entries.set("since", unit.first);
    if (view.outline !== null) entries.set("outline", view.outline);
    if (view.filter !== "") entries.set("filter", view.filter);
    const places = Math.max(Math.ceil(Math.log10(camera.scale)) + 1, 0);
    entries.set("camera", [camera.x.toFixed(places), camera.y.toFixed(places), camera.span.toPrecision(5)].map(Number).join());
    for (const [name, usual] of Object.entries(SWITCHES)) if (view[name] !== usual) entries.set(name, Number(view[name]));
    if (view.vision !== null) entries.set("vision", view.vision);
    return `#${entries.toString().replaceAll("%2C", ",")}`;
  }

  /** Rewrites the present entry of the history, now or in a moment. */
  update() {
    if (this.isJumping || this.timer !== null) return;
    const now = performance.now();
    this.allowance = Math.min(this.allowance + (now - this.countedAt) / ADDRESS_PAUSE_MS, ADDRESS_BURST);
    this.countedAt = now;
    if (this.allowance >= 1 && !this.viewer.view.playing) this.write("replaceState");
    else this.timer = setTimeout(() => this.write("replaceState"), ADDRESS_PAUSE_MS);
  }

  /** Gives what `change` does an entry of its own. */
  push(change) {
    this.write("replaceState");
    this.isJumping = true;
    change();
    this.isJumping = false;
    this.write("pushState");
  }

  write(how) {
    clearTimeout(this.timer);
    this.timer = null;
    const text = this.text();
    if (text === location.hash) return;
    this.allowance = Math.max(this.allowance - 1, 0);
    history[how](null, "", text);
  }
}
