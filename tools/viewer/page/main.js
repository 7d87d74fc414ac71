// Opens the match, and puts the page together.

let viewer = null;

async function start() {
  const match = await Match.open();
  showHeader(match);
  showLegend(match);
  if (match.desync) showDesync(match, (selected) => viewer.jumpToUnit({ tick: match.desync.tick, selected }));
  viewer = new Viewer(match);
  listenToInputs(viewer);
  listenToKeys(viewer);
  listenToPointer(viewer);
  viewer.camera.measure();
  viewer.address.follow();
  const sizes = new ResizeObserver(() => viewer.resize());
  for (const id of ["scene", "timeline"]) sizes.observe(byId(id));
}

function showFailure(error) {
  setText("verdict", `This page cannot be read. It is cut short or damaged, or the browser is too old. (${error.message})`);
  byId("verdict").classList.add("bad");
}

addEventListener("unhandledrejection", ({ reason }) => showFailure(reason));
addEventListener("DOMContentLoaded", start);
