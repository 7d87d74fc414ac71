// Lines at round coordinates, numbered along the canvas's edges.

function drawGrid(pen) {
  const { camera } = pen;
  const { width, height } = camera;
  const rough = 70 / camera.scale;
  const power = 10 ** Math.floor(Math.log10(rough));
  const spacing = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
  const label = (value) => value.toFixed(Math.max(0, -Math.floor(Math.log10(spacing))));
  const low = camera.toWorld({ x: 0, y: height });
  const high = camera.toWorld({ x: width, y: 0 });
  for (const axis of ["x", "y"]) {
    for (let line = Math.ceil(low[axis] / spacing); line * spacing <= high[axis]; ++line) {
      const at = Math.round(camera.toScreen({ x: line * spacing, y: line * spacing })[axis]);
      pen.box(...(axis === "x" ? [at, 0, 1, height] : [0, at, width, 1]), line === 0 ? "#a0b4dc1e" : "#a0b4dc0c");
      const text = label(line * spacing);
      pen.text(text, axis === "x" ? { x: at, y: height - 8 } : { x: 4 + 3 * text.length, y: at }, "#b4bdcc", { font: "10px", hasEdge: false });
    }
  }
}
