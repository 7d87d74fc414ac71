// Draws the map, with a colour for each set of layers that a place blocks.

const BLOCKS_SIGHT = 4;
const LAYERS = [
  { bit: 1, name: "walking", edgeLight: [4, 30, 80] },
  { bit: 2, name: "shots", edgeLight: [60, 4, 0] },
  { bit: BLOCKS_SIGHT, name: "sight", edgeLight: [8, 44, 0] },
];
/** By the sum of those bits. Open ground looks like grass, 1 like water, 4 like brush and 7 like rock. */
const WALL_COLOURS = ["#2d3b2f", "#24537f", "#784840", "#605c68", "#356b33", "#246a6c", "#6c6834", "#151920"];

const layersOf = (blocks) => LAYERS.filter(({ bit }) => blocks & bit);
const wallLabel = (blocks) => (layersOf(blocks).length === LAYERS.length ? "wall" : `blocks ${layersOf(blocks).map(({ name }) => name).join(" and ")}`);

class Walls {
  constructor(map) {
    this.layers = map.layers.map(({ blocks, loops }) => {
      const path = new Path2D();
      for (const loop of loops.map(pointsOf)) {
        path.moveTo(loop[0].x, loop[0].y);
        // On a path of many loops, closePath takes time in proportion to all that came before.
        for (const { x, y } of [...loop.slice(1), loop[0]]) path.lineTo(x, y);
      }
      return { path, blocks };
    });
    this.picture = document.createElement("canvas");
    this.pictured = "";
  }

  /** A large map is slow to fill, so its picture is kept until the camera moves. */
  draw({ context, camera }) {
    const wanted = [camera.width, camera.height, camera.x, camera.y, camera.span, devicePixelRatio].join();
    if (this.pictured !== wanted) this.paint(new Pen(this.picture, camera));
    this.pictured = wanted;
    context.drawImage(this.picture, 0, 0, camera.width, camera.height);
  }

  paint(pen) {
    const { context, camera } = pen;
    pen.box(0, 0, camera.width, camera.height, WALL_COLOURS[0]);
    const origin = camera.toScreen({ x: 0, y: 0 });
    context.transform(camera.scale, 0, 0, -camera.scale, origin.x, origin.y);
    this.fillLayers(context, this.layers, 0);
    // The edge is drawn too, so that a wall with no thickness shows.
    for (const { path, blocks } of this.layers) {
      const light = [0, 1, 2].map((part) => layersOf(blocks).reduce((sum, { edgeLight }) => sum + edgeLight[part], 0));
      Object.assign(context, { globalCompositeOperation: "lighter", strokeStyle: `rgb(${light})`, lineWidth: 1.5 / camera.scale }).stroke(path);
    }
  }

  /** Fills each layer, and then, within it, those before it with the colour of both. */
  fillLayers(context, layers, within) {
    layers.forEach(({ path, blocks }, i) => {
      Object.assign(context, { fillStyle: WALL_COLOURS[within | blocks] }).fill(path);
      if (i === 0) return;
      context.save();
      context.clip(path);
      this.fillLayers(context, layers.slice(0, i), within | blocks);
      context.restore();
    });
  }
}
