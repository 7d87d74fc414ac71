// What the user can do, and the loop that plays.

const match = new MatchData(JSON.parse(byId("match").textContent));
const scene = new Scene(byId("scene"), match);
const log = new EventLog(match);
const view = { tick: match.first, playing: false, selected: null, following: false };
const everything = match.bounds();

function drawScene() {
  const followed = view.following && view.selected !== null && match.position(match.units[view.selected], view.tick);
  Object.assign(scene.camera, followed || {});
  scene.draw(view);
}

function change(changes) {
  const before = { ...view };
  Object.assign(view, changes);
  view.tick = Math.min(Math.max(view.tick, match.first), match.last);
  view.playing &&= view.tick < match.last;
  if (view.selected !== before.selected) filterLog();
  if (view.playing && !before.playing) play();
  byId("scrub").value = view.tick;
  byId("clock").textContent = `tick ${view.tick} · ${match.clock(view.tick)}`;
  byId("play").textContent = view.playing ? "Pause" : "Play";
  drawScene();
  showUnit(match, view);
  log.show(view.tick);
}

function filterLog() {
  log.filter(byId("filter").value, byId("own").checked ? view.selected : null);
}

let frameRequest = 0;
function play() {
  let owed = 0;
  let then = null;
  const advance = (now) => {
    if (!view.playing) return;
    // A tab that was hidden does not leap ahead.
    owed += (Math.min(now - (then ?? now), 250) / 1000) * match.rate * Number(byId("speed").value);
    then = now;
    if (owed >= 1) change({ tick: view.tick + Math.floor(owed) });
    owed %= 1;
    frameRequest = requestAnimationFrame(advance);
  };
  cancelAnimationFrame(frameRequest);
  frameRequest = requestAnimationFrame(advance);
}

const goTo = (tick) => change({ tick, playing: false });
const togglePlay = () => change({ playing: !view.playing, tick: view.tick === match.last ? match.first : view.tick });
const toggleFollow = () => change({ following: !view.following });
const toggleKeys = () => (byId("keys").hidden = !byId("keys").hidden);

function changeSpeed(by) {
  const speed = byId("speed");
  speed.selectedIndex = Math.min(Math.max(speed.selectedIndex + by, 0), speed.length - 1);
}

function moveCamera(move) {
  move(scene.camera);
  drawScene();
}

function showBadTick() {
  const [first] = match.desync.units;
  if (first) scene.camera.fit({ left: first.x - 8, right: first.x + 8, bottom: first.y - 6, top: first.y + 6 });
  change({ tick: match.desync.tick, playing: false, selected: first?.unit ?? null });
}

const KEYS = {
  " ": togglePlay,
  ArrowLeft: (event) => goTo(view.tick - (event.shiftKey ? match.rate : 1)),
  ArrowRight: (event) => goTo(view.tick + (event.shiftKey ? match.rate : 1)),
  ArrowUp: () => changeSpeed(1),
  ArrowDown: () => changeSpeed(-1),
  Home: () => goTo(match.first),
  End: () => goTo(match.last),
  Escape: () => change({ selected: null, following: false }),
  p: () => goTo(log.neighbour(view.tick, -1)),
  n: () => goTo(log.neighbour(view.tick, 1)),
  f: toggleFollow,
  "/": () => byId("filter").focus(),
  "?": toggleKeys,
  "+": () => moveCamera((camera) => camera.zoom(1.4)),
  "=": () => moveCamera((camera) => camera.zoom(1.4)),
  "-": () => moveCamera((camera) => camera.zoom(1 / 1.4)),
  0: () => moveCamera((camera) => camera.fit(everything)),
};

addEventListener("keydown", (event) => {
  const action = KEYS[event.key.length === 1 ? event.key.toLowerCase() : event.key];
  if (event.target === byId("filter")) {
    if (event.key === "Enter" || event.key === "Escape") event.target.blur();
  } else if (action && !event.ctrlKey && !event.metaKey && !event.altKey) {
    event.preventDefault();
    // A button that kept the focus would take the space bar as a click of its own.
    if (event.key === " ") document.activeElement.blur();
    action(event);
  }
});

function listenToPointer(canvas) {
  const pixelOf = (event) => ({ x: event.offsetX, y: event.offsetY });
  let drag = null;
  canvas.onpointerdown = (event) => {
    canvas.setPointerCapture(event.pointerId);
    drag = { at: pixelOf(event), moved: false };
  };
  canvas.onpointermove = (event) => {
    const at = pixelOf(event);
    if (drag && (drag.moved || Math.hypot(at.x - drag.at.x, at.y - drag.at.y) > 3)) {
      scene.camera.pan(at.x - drag.at.x, at.y - drag.at.y);
      drag = { at, moved: true };
      change({ following: false });
    }
  };
  canvas.onpointerup = (event) => {
    if (drag && !drag.moved) change({ selected: scene.unitAt(pixelOf(event), view.tick) });
    drag = null;
  };
  canvas.onpointercancel = () => (drag = null);
  canvas.onwheel = (event) => {
    event.preventDefault();
    moveCamera((camera) => camera.zoom(Math.exp(-event.deltaY * (event.deltaMode === 0 ? 0.002 : 0.06)), pixelOf(event)));
  };
}

/** A row names a unit, and perhaps a tick. Rows are replaced while playing, so a press counts and not a click. */
function followRow(event) {
  const row = event.target.closest("[data-unit]")?.dataset;
  if (!row) return;
  // Selecting another unit would change the log under the pointer.
  const keepsSelection = row.unit === "" || (row.tick !== undefined && view.selected !== null);
  change({ playing: false, tick: Number(row.tick ?? match.desync.tick), selected: keepsSelection ? view.selected : Number(row.unit) });
}

listenToPointer(byId("scene"));
byId("events").onpointerdown = byId("differences").onpointerdown = followRow;
byId("back").onclick = () => goTo(view.tick - 1);
byId("forward").onclick = () => goTo(view.tick + 1);
byId("play").onclick = togglePlay;
byId("follow").onclick = toggleFollow;
byId("help").onclick = toggleKeys;
byId("desync-go").onclick = showBadTick;
Object.assign(byId("scrub"), { min: match.first, max: match.last, oninput: (event) => goTo(Number(event.target.value)) });
byId("filter").oninput = byId("own").onchange = () => {
  filterLog();
  log.show(view.tick);
};
addEventListener("resize", () => {
  drawScene();
  log.drawMarks();
});

showHeader(match);
showWallLegend(match);
scene.camera.fit(everything);
filterLog();
change({});
if (match.desync) {
  showDesync(match);
  showBadTick();
}
