// Draws on a canvas, in CSS pixels.

class Pen {
  /** Clears the canvas, and gives it the size of `camera`. */
  constructor(canvas, camera) {
    this.camera = camera;
    canvas.width = camera.width * devicePixelRatio;
    canvas.height = camera.height * devicePixelRatio;
    this.context = canvas.getContext("2d");
    this.context.scale(devicePixelRatio, devicePixelRatio);
    this.context.lineJoin = this.context.lineCap = "round";
  }

  /** Starts a path of lines through pixels. */
  lines(lines, isClosed = false) {
    this.context.beginPath();
    for (const line of lines) {
      line.forEach(({ x, y }, i) => this.context[i === 0 ? "moveTo" : "lineTo"](x, y));
      if (isClosed) this.context.closePath();
    }
    return this;
  }

  /** The same for points of the world. */
  worldLines(lines, isClosed = false) {
    return this.lines(lines.map((line) => line.map((point) => this.camera.toScreen(point))), isClosed);
  }

  disc({ x, y }, radius) {
    this.context.beginPath();
    this.context.arc(x, y, radius, 0, 2 * Math.PI);
    return this;
  }

  /** With a corner at the top. */
  polygon({ x, y }, radius, corners) {
    const corner = (_, i) => ({ x: x + radius * Math.sin((2 * Math.PI * i) / corners), y: y - radius * Math.cos((2 * Math.PI * i) / corners) });
    return this.lines([Array.from({ length: corners }, corner)], true);
  }

  fill(colour, opacity = 1) {
    Object.assign(this.context, { fillStyle: colour, globalAlpha: opacity }).fill();
    this.context.globalAlpha = 1;
    return this;
  }

  stroke(colour, opacity = 1, width = 1, dashes = []) {
    this.context.setLineDash(dashes);
    Object.assign(this.context, { strokeStyle: colour, globalAlpha: opacity, lineWidth: width }).stroke();
    this.context.setLineDash([]);
    this.context.globalAlpha = 1;
    return this;
  }

  /** Whether the path covers a pixel, or passes within `reach` of it. */
  covers({ x, y }, reach) {
    const at = [x * devicePixelRatio, y * devicePixelRatio];
    this.context.lineWidth = 2 * reach;
    return this.context.isPointInPath(...at) || this.context.isPointInStroke(...at);
  }

  box(x, y, width, height, colour) {
    Object.assign(this.context, { fillStyle: colour }).fillRect(x, y, width, height);
  }

  /** Centred on a pixel. An edge keeps it readable on any ground. */
  text(text, { x, y }, colour, { font = "11px", hasEdge = true } = {}) {
    const style = { font: `${font} system-ui, sans-serif`, textAlign: "center", textBaseline: "middle", lineWidth: 3, strokeStyle: styleColour("ground"), fillStyle: colour };
    Object.assign(this.context, style);
    if (hasEdge) this.context.strokeText(text, x, y);
    this.context.fillText(text, x, y);
  }
}
