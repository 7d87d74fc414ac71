// Which part of the world the canvas shows. World +y is up.

class Camera {
  constructor(canvas) {
    this.canvas = canvas;
    this.measure();
    this.moveTo({ x: 0, y: 0, span: 50 });
  }

  /** Asking an element for its size is slow, so the canvas's is kept. */
  measure() {
    this.width = Math.max(this.canvas.clientWidth, 1);
    this.height = Math.max(this.canvas.clientHeight, 1);
  }

  /** `span` is the length that the canvas's shorter side shows, so a place looks alike in any window. */
  moveTo({ x, y, span = this.span }) {
    const within = (value, low, high) => Math.min(Math.max(value, low), high);
    Object.assign(this, { x: within(x, -1e5, 1e5), y: within(y, -1e5, 1e5), span: within(span, 0.03, 1e5) });
  }

  /** Pixels to a unit of length. */
  get scale() {
    return Math.min(this.width, this.height) / this.span;
  }

  fit({ left, right, bottom, top }) {
    const margin = 8;
    const scale = Math.min(this.width / (right - left + margin), this.height / (top - bottom + margin));
    this.moveTo({ x: (left + right) / 2, y: (bottom + top) / 2, span: Math.min(this.width, this.height) / scale });
  }

  toScreen({ x, y }) {
    return { x: this.width / 2 + (x - this.x) * this.scale, y: this.height / 2 - (y - this.y) * this.scale };
  }

  toWorld({ x, y }) {
    return { x: this.x + (x - this.width / 2) / this.scale, y: this.y - (y - this.height / 2) / this.scale };
  }

  /** Whether a pixel is on the canvas, or within `margin` of it. */
  shows({ x, y }, margin) {
    return x > -margin && y > -margin && x < this.width + margin && y < this.height + margin;
  }

  /** Centres a point, unless it is well within view already. */
  reveal(point) {
    if (!this.shows(this.toScreen(point), -40)) this.moveTo({ x: point.x, y: point.y });
  }

  pan(right, down) {
    this.moveTo({ x: this.x - right / this.scale, y: this.y + down / this.scale });
  }

  /** The point under `pixel` stays where it is. */
  zoom(factor, pixel = this.toScreen(this)) {
    const held = this.toWorld(pixel);
    this.moveTo({ x: this.x, y: this.y, span: this.span / factor });
    const drifted = this.toWorld(pixel);
    this.moveTo({ x: this.x + held.x - drifted.x, y: this.y + held.y - drifted.y });
  }
}
