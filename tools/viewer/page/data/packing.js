// Reads the bytes that packing.cpp wrote.

/** How many steps make 1 in an exact number, and in a length that is only drawn. */
const EXACT_STEPS = 65536;
const DRAWN_STEPS = 1024;

/** The bytes that one of the page's data elements holds. */
async function unpack({ textContent }) {
  const text = atob(textContent);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; ++i) bytes[i] = text.charCodeAt(i);
  return new Uint8Array(await new Response(new Response(bytes).body.pipeThrough(new DecompressionStream("deflate"))).arrayBuffer());
}

class ByteReader {
  static decoder = new TextDecoder();

  constructor(bytes, at = 0) {
    this.bytes = bytes;
    this.at = at;
  }

  count() {
    for (let count = 0, worth = 1; ; worth *= 128) {
      const byte = this.bytes[this.at++];
      count += (byte & 127) * worth;
      if (!(byte & 128)) return count;
    }
  }

  signed() {
    const count = this.count();
    return count % 2 === 0 ? count / 2 : (1 - count) / 2;
  }

  text() {
    const length = this.count();
    return ByteReader.decoder.decode(this.bytes.subarray(this.at, (this.at += length)));
  }

  skip(numbers) {
    for (let left = numbers; left > 0; ) if (!(this.bytes[this.at++] & 128)) --left;
  }
}

/** The points of a flat list of offsets in drawn steps. */
function pointsOf(offsets) {
  const points = [];
  for (let i = 0, x = 0, y = 0; i < offsets.length; i += 2) {
    points.push({ x: (x += offsets[i]) / DRAWN_STEPS, y: (y += offsets[i + 1]) / DRAWN_STEPS });
  }
  return points;
}

/** The shortest decimal that stands for the same step, as `dump` prints it. */
function decimalOf(value) {
  const steps = Math.round(value * EXACT_STEPS);
  for (let scale = 1; ; scale *= 10) {
    const near = Math.round(Math.abs(value) * scale) / scale;
    if (scale === 1e5 || Math.round(near * EXACT_STEPS) === Math.abs(steps)) return `${value < 0 ? -near : near}`;
  }
}

const pointText = (x, y) => `${decimalOf(x)},${decimalOf(y)}`;

/** How many of `count` ordered things come before the first for which `isBefore` is false. */
function countBefore(count, isBefore) {
  let low = 0;
  for (let high = count; low < high; ) {
    const middle = (low + high) >> 1;
    if (isBefore(middle)) low = middle + 1;
    else high = middle;
  }
  return low;
}
