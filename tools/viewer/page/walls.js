// Draws the map. Each layer adds its own light to the ground's, so a wall that blocks all three is grey.

const BLOCKS_WALKING = 1;
const LAYERS = [
  { bit: BLOCKS_WALKING, name: "walking", light: [2, 24, 60] },
  { bit: 2, name: "shots", light: [52, 2, 2] },
  { bit: 4, name: "sight", light: [2, 36, 6] },
];
const GROUND_LIGHT = [18, 21, 27];

const layersOf = (blocks) => LAYERS.filter(({ bit }) => blocks & bit);
const lightOf = (blocks, under) => `rgb(${under.map((part, i) => layersOf(blocks).reduce((sum, { light }) => sum + light[i], part))})`;
const wallColour = (blocks) => lightOf(blocks, GROUND_LIGHT);
const wallLabel = (blocks) => (layersOf(blocks).length === LAYERS.length ? "wall" : `blocks ${layersOf(blocks).map(({ name }) => name).join(" and ")}`);

class Walls {
  /** `map` is null for a match without one. */
  constructor(map) {
    this.layers = (map?.layers ?? []).map(({ blocks, loops }) => {
      const path = new Path2D();
      for (const loop of loops) {
        for (let i = 0, x = 0, y = 0; i < loop.length; i += 2) {
          path[i === 0 ? "moveTo" : "lineTo"]((x += loop[i]) / POSE_STEPS, (y += loop[i + 1]) / POSE_STEPS);
        }
        // On a path of many loops, closePath takes time in proportion to all that came before.
        path.lineTo(loop[0] / POSE_STEPS, loop[1] / POSE_STEPS);
      }
      return { path, light: lightOf(blocks, [0, 0, 0]) };
    });
    this.picture = document.createElement("canvas");
    this.pictured = "";
  }

  /** A large map is slow to fill, so its picture is kept until the camera moves. */
  draw(context, camera) {
    const { width, height, clientWidth, clientHeight } = context.canvas;
    if (this.layers.length === 0 || width === 0 || height === 0) return;
    const wanted = [width, height, camera.x, camera.y, camera.scale].join();
    if (this.pictured !== wanted) this.paint(Object.assign(this.picture, { width, height }).getContext("2d"), camera);
    this.pictured = wanted;
    context.drawImage(this.picture, 0, 0, clientWidth, clientHeight);
  }

  /** The edge is drawn too, so that a wall with no thickness shows. */
  paint(context, camera) {
    context.fillStyle = wallColour(0);
    context.fillRect(0, 0, this.picture.width, this.picture.height);
    const origin = camera.toScreen({ x: 0, y: 0 });
    context.scale(devicePixelRatio, devicePixelRatio);
    context.transform(camera.scale, 0, 0, -camera.scale, origin.x, origin.y);
    for (const { path, light } of this.layers) {
      Object.assign(context, { globalCompositeOperation: "lighter", fillStyle: light, strokeStyle: light, lineWidth: 1 / camera.scale / devicePixelRatio });
      context.fill(path);
      context.stroke(path);
    }
  }
}
