// Dragging, clicking and scrolling on the scene.

function listenToPointer(viewer) {
  const canvas = byId("scene");
  const pixelOf = (event) => ({ x: event.offsetX, y: event.offsetY });
  let drag = null;
  canvas.onpointerdown = (event) => {
    if (event.button === 2) return;
    canvas.setPointerCapture(event.pointerId);
    drag = { at: pixelOf(event), moved: false };
  };
  canvas.onpointermove = (event) => {
    const at = pixelOf(event);
    if (drag && (drag.moved || Math.hypot(at.x - drag.at.x, at.y - drag.at.y) > 3)) {
      viewer.moveCamera((camera) => camera.pan(at.x - drag.at.x, at.y - drag.at.y), false);
      drag = { at, moved: true };
    }
  };
  canvas.onpointerup = (event) => {
    if (drag && !drag.moved) viewer.jump({ ...viewer.scene.selectionAt(pixelOf(event)), playing: viewer.view.playing });
    drag = null;
  };
  canvas.onpointercancel = () => (drag = null);
  canvas.onwheel = (event) => {
    event.preventDefault();
    viewer.moveCamera((camera) => camera.zoom(Math.exp(-event.deltaY * (event.deltaMode === 0 ? 0.002 : 0.06)), pixelOf(event)));
  };
}
