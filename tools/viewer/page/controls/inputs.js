// The buttons, boxes and switches round the scene.

/** Makes them agree with the view. */
function showControls(match, view) {
  byId("scrub").value = view.tick;
  if (document.activeElement !== byId("tick") || !view.playing) byId("tick").value = view.tick;
  byId("tick").removeAttribute("aria-invalid");
  if (byId("filter").value !== view.filter) byId("filter").value = view.filter;
  for (const name of ["own", "routes", "orders"]) byId(name).checked = view[name];
  byId("vision").value = view.vision ?? "";
  byId("unseen-legend").hidden = view.vision === null;
  setText("clock", match.clock(view.tick));
  setText("play", view.playing ? "Pause" : "Play");
}

function showKeys(isShown) {
  byId("keys").hidden = !isShown;
  byId("help").setAttribute("aria-expanded", isShown);
}

/** Enter gives a box's text to `use`. If that says that it made no sense, the box keeps it and turns red. */
function onEnter(box, use) {
  box.onkeydown = ({ key }) => {
    if (key !== "Enter") return;
    if (use(box.value)) box.blur();
    else box.setAttribute("aria-invalid", true);
  };
  box.oninput = () => box.removeAttribute("aria-invalid");
}

function listenToUnitBox(viewer) {
  const { match, view } = viewer;
  const box = byId("find");
  const pick = (text) => {
    const wanted = text.trim().toLowerCase();
    const tests = [(name) => name === wanted, (name) => name.startsWith(wanted), (name) => name.includes(wanted)];
    const selected = tests.map((test) => match.findUnit(({ name }) => test(name.toLowerCase()), view.tick)).find((found) => found !== null);
    if (wanted === "" || selected === undefined) return wanted === "";
    const { first = view.tick, last = view.tick } = match.units[selected];
    viewer.jumpToUnit({ selected, tick: Math.min(Math.max(view.tick, first), last) });
    return true;
  };
  onEnter(box, pick);
  // A choice from the list of names is the only input that is not typed or pasted.
  box.addEventListener("input", ({ inputType = "insertReplacementText" }) => inputType === "insertReplacementText" && pick(box.value) && box.blur());
  box.onfocus = () => viewer.frame && byId("names").replaceChildren(...unitsInTurn(match, viewer.frame).slice(0, 500).map(({ name }) => element("option", [], { value: name })));
  box.onblur = () => {
    box.value = "";
    box.removeAttribute("aria-invalid");
  };
}

function listenToInputs(viewer) {
  const { match, view } = viewer;
  byId("back").onclick = () => viewer.goTo(view.tick - 1);
  byId("forward").onclick = () => viewer.goTo(view.tick + 1);
  byId("play").onclick = () => togglePlay(viewer);
  byId("follow").onclick = () => viewer.change({ following: !view.following });
  byId("help").onclick = () => showKeys(byId("keys").hidden);
  byId("desync-go").onclick = () => viewer.jumpToUnit({ tick: match.desync.tick, selected: match.desync.units[0]?.unit ?? null });
  for (const name of ["own", "routes", "orders"]) byId(name).onchange = ({ target }) => viewer.change({ [name]: target.checked });

  byId("routes-label").hidden = match.routes.length === 0;
  byId("vision").hidden = !match.has_vision;
  byId("vision").append(...match.teams.map((team) => element("option", `Team ${team}'s vision`, { value: team })));
  byId("vision").onchange = ({ target }) => viewer.change({ vision: target.value === "" ? null : Number(target.value) });

  onEnter(byId("filter"), () => true);
  byId("filter").oninput = ({ target }) => viewer.change({ filter: target.value });
  onEnter(byId("tick"), (text) => {
    if (match.tickOf(text) !== null) viewer.jump({ tick: match.tickOf(text) });
    return match.tickOf(text) !== null;
  });
  byId("tick").onfocus = ({ target }) => target.select();
  byId("tick").onblur = () => showControls(match, view);
  listenToUnitBox(viewer);
}
