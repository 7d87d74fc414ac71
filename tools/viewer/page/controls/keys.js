// The keyboard.

function keyActions(viewer) {
  const { match, view, log } = viewer;
  const inTurn = (list, now, way) => list.at(list.includes(now) ? (list.indexOf(now) + way) % list.length : Math.min(way, 0));
  const selectNext = (way) => {
    const numbers = viewer.frame ? unitsInTurn(match, viewer.frame).map(({ number }) => number) : [];
    viewer.reveal({ selected: inTurn(numbers, view.selected, way) ?? null });
  };
  const zoom = (factor) => () => viewer.moveCamera((camera) => camera.zoom(factor));
  return {
    " ": () => togglePlay(viewer),
    ArrowLeft: ({ shiftKey }) => viewer.goTo(view.tick - (shiftKey ? match.rate : 1)),
    ArrowRight: ({ shiftKey }) => viewer.goTo(view.tick + (shiftKey ? match.rate : 1)),
    ArrowUp: () => changeSpeed(1),
    ArrowDown: () => changeSpeed(-1),
    Home: () => viewer.jump({ tick: match.first }),
    End: () => viewer.jump({ tick: match.last }),
    Escape: () => (byId("keys").hidden ? viewer.change({ selected: null, outline: null }) : showKeys(false)),
    p: () => viewer.goTo(log.neighbour(view.tick, -1)),
    n: () => viewer.goTo(log.neighbour(view.tick, 1)),
    f: () => viewer.change({ following: !view.following }),
    r: () => viewer.change({ routes: !view.routes }),
    o: () => viewer.change({ orders: !view.orders }),
    v: () => match.has_vision && viewer.change({ vision: inTurn([null, ...match.teams], view.vision, 1) }),
    j: () => selectNext(1),
    k: () => selectNext(-1),
    t: () => byId("tick").focus(),
    u: () => byId("find").focus(),
    "/": () => byId("filter").focus(),
    "?": () => showKeys(byId("keys").hidden),
    "+": zoom(1.4),
    "=": zoom(1.4),
    "-": zoom(1 / 1.4),
    0: () => viewer.moveCamera((camera) => camera.fit(match.bounds()), false),
  };
}

/** Whether the control that has the focus has its own use for a key. */
function belongsToControl({ target, key }) {
  if (target.matches("select")) return [" ", "ArrowUp", "ArrowDown"].includes(key);
  return key === " " && target.matches("button, [type=checkbox]");
}

function listenToKeys(viewer) {
  const actions = keyActions(viewer);
  addEventListener("keydown", (event) => {
    const { target, key } = event;
    const action = actions[key.length === 1 ? key.toLowerCase() : key];
    if (target.matches("[type=text], [type=search]")) {
      if (key !== "Escape") return;
      // Browsers differ in what Esc does to a box.
      event.preventDefault();
      if (target === byId("filter")) viewer.change({ filter: "" });
      target.blur();
    } else if (action && !event.ctrlKey && !event.metaKey && !event.altKey && !belongsToControl(event)) {
      event.preventDefault();
      action(event);
    }
  });
  // A button that was clicked would otherwise keep the focus, and take the space bar for itself.
  addEventListener("click", ({ target, detail }) => detail > 0 && target.matches("button") && target.blur());
}
