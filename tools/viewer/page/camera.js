// Which part of the world the canvas shows. World +y is up.

class Camera {
  constructor(canvas) {
    this.canvas = canvas;
    this.x = 0;
    this.y = 0;
    /** Pixels to a unit of length. */
    this.scale = 10;
  }

  fit({ left, right, bottom, top }) {
    const margin = 8;
    this.x = (left + right) / 2;
    this.y = (bottom + top) / 2;
    this.scale = Math.min(this.canvas.clientWidth / (right - left + margin), this.canvas.clientHeight / (top - bottom + margin)) || 10;
  }

  toScreen({ x, y }) {
    return {
      x: this.canvas.clientWidth / 2 + (x - this.x) * this.scale,
      y: this.canvas.clientHeight / 2 - (y - this.y) * this.scale,
    };
  }

  toWorld({ x, y }) {
    return {
      x: this.x + (x - this.canvas.clientWidth / 2) / this.scale,
      y: this.y - (y - this.canvas.clientHeight / 2) / this.scale,
    };
  }

  pan(right, down) {
    this.x -= right / this.scale;
    this.y += down / this.scale;
  }

  /** The point under `pixel` stays where it is. */
  zoom(factor, pixel = this.toScreen(this)) {
    const held = this.toWorld(pixel);
    this.scale = Math.min(Math.max(this.scale * factor, 0.01), 20000);
    const drifted = this.toWorld(pixel);
    this.x += held.x - drifted.x;
    this.y += held.y - drifted.y;
  }
}

/** The canvas's context, cleared, with one unit to a CSS pixel. */
function clearedContext(canvas) {
  canvas.width = canvas.clientWidth * devicePixelRatio;
  canvas.height = canvas.clientHeight * devicePixelRatio;
  const context = canvas.getContext("2d");
  context.scale(devicePixelRatio, devicePixelRatio);
  return context;
}
