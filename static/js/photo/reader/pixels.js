// Straightens any four-sided part of a photo into a network's input.

import { area, perspective } from "./geometry.js";

/** @typedef {{ width: number, height: number, data: Uint8ClampedArray }} Pixels RGBA, by rows */

export class Photo {
  /** @param {Pixels} pixels */
  constructor(pixels) {
    this.width = pixels.width;
    this.height = pixels.height;
    /** The photo, then copies that are each half the size of the last. */
    this.levels = [pixels];
  }

  /**
   * Each pixel of the result is the mean of four samples, from a copy of the photo that is small
   * enough for them to miss nothing.
   * @param {import("./geometry.js").Quad} quad
   * @param {number} width
   * @param {number} height
   * @returns {import("./network.js").Tensor}
   */
  crop(quad, width, height) {
    const step = Math.sqrt(Math.abs(area(quad)) / (width * height));
    const level = Math.min(6, Math.max(0, Math.floor(Math.log2(step / 1.5))));
    while (this.levels.length <= level) {
      this.levels.push(halved(this.levels[this.levels.length - 1]));
    }
    const source = this.levels[level];
    const m = perspective(quad).map((value, i) => (i < 6 ? value / 2 ** level : value));
    const values = new Float64Array(width * height * 3);
    for (let row = 0; row < height * 2; row++) {
      const v = (row + 0.5) / (height * 2);
      for (let column = 0; column < width * 2; column++) {
        const u = (column + 0.5) / (width * 2);
        const nearness = 1 / (m[6] * u + m[7] * v + 1);
        const x = (m[0] * u + m[1] * v + m[2]) * nearness - 0.5;
        const y = (m[3] * u + m[4] * v + m[5]) * nearness - 0.5;
        addQuarter(source, x, y, values, ((row >> 1) * width + (column >> 1)) * 3);
      }
    }
    return { width, height, depth: 3, values };
  }
}

/**
 * Adds a quarter of the colour at a point. Beyond the photo's edge, the edge goes on.
 * @param {Pixels} pixels
 * @param {number} x
 * @param {number} y
 * @param {Float64Array} values
 * @param {number} to
 */
function addQuarter({ width, height, data }, x, y, values, to) {
  x = x > 0 ? (x < width - 1 ? x : width - 1) : 0;
  y = y > 0 ? (y < height - 1 ? y : height - 1) : 0;
  const across = x - (x | 0);
  const down = y - (y | 0);
  const right = across > 0 ? 4 : 0;
  const below = down > 0 ? width * 4 : 0;
  for (let i = ((y | 0) * width + (x | 0)) * 4, end = i + 3; i < end; i++) {
    const upper = data[i] + (data[i + right] - data[i]) * across;
    const lower = data[i + below] + (data[i + below + right] - data[i + below]) * across;
    values[to++] += (upper + (lower - upper) * down) * 0.25;
  }
}

/**
 * @param {Pixels} pixels
 * @returns {Pixels}
 */
function halved(pixels) {
  const [width, height] = [(pixels.width + 1) >> 1, (pixels.height + 1) >> 1];
  const from = new Int32Array(pixels.data.buffer, pixels.data.byteOffset, pixels.data.length / 4);
  const to = new Int32Array(width * height);
  for (let y = 0; y < height; y++) {
    const upper = 2 * y * pixels.width;
    const lower = Math.min(2 * y + 1, pixels.height - 1) * pixels.width;
    for (let x = 0; x < width; x++) {
      const right = Math.min(2 * x + 1, pixels.width - 1);
      const top = meanColour(from[upper + 2 * x], from[upper + right]);
      to[y * width + x] = meanColour(top, meanColour(from[lower + 2 * x], from[lower + right]));
    }
  }
  return { width, height, data: new Uint8ClampedArray(to.buffer) };
}

/**
 * The mean of each of the four bytes, all at once.
 * @param {number} a
 * @param {number} b
 */
function meanColour(a, b) {
  return ((a & b) + (((a ^ b) >> 1) & 0x7f7f7f7f)) | 0;
}
