// Runs a network of convolutions from a weights file, whose format training/export.py describes.

/**
 * @typedef {{ width: number, height: number, depth: number, values: Float32Array }} Tensor
 *   Values are in the order row, column, channel.
 *
 * @typedef {object} Layer
 * @property {number} outputs
 * @property {[number, number]} kernel height and width
 * @property {number} stride
 * @property {number | null} joins an earlier layer whose output is added to this one's
 * @property {number} weights where they are in the kernel's memory
 *
 * @typedef {object} Sheet a tensor in the kernel's memory, with a border of zeros one pixel wide
 * @property {number} width
 * @property {number} height
 * @property {number} depth
 * @property {number} pitch from a row to the next
 * @property {number} first where the first pixel inside the border is
 */

/** @type {(count: number, block: number) => number} */
const roundedUp = (count, block) => Math.ceil(count / block) * block;

export class Network {
  /** @type {Layer[]} */
  #layers;
  #weightsEnd = 0;

  /**
   * @param {ArrayBuffer} file
   * @param {import("./kernels.js").Kernel} kernel one that no other network uses
   */
  constructor(file, kernel) {
    this.kernel = kernel;
    const { block } = kernel;
    const headerLength = new DataView(file).getUint32(0, true);
    /** @type {Omit<Layer, "weights">[]} */
    const shapes = JSON.parse(new TextDecoder().decode(new Uint8Array(file, 4, headerLength)));
    let offset = 4 + headerLength;
    this.#layers = shapes.map((shape, index) => {
      const { outputs } = shape;
      const size = shape.kernel[0] * shape.kernel[1] * (index ? shapes[index - 1].outputs : 3);
      const scales = new Float32Array(file, offset, outputs);
      const biases = new Float32Array(file, offset + 4 * outputs, outputs);
      const bytes = new Int8Array(file, offset + 8 * outputs, outputs * size);
      offset += 8 * outputs + roundedUp(outputs * size, 4);
      const weights = this.#weightsEnd;
      this.#weightsEnd += roundedUp(outputs, block) * (1 + size);
      const memory = kernel.reserve(this.#weightsEnd);
      for (let output = 0; output < outputs; output++) {
        const start = weights + (output - (output % block)) * (1 + size) + (output % block);
        memory[start] = biases[output];
        for (let i = 0; i < size; i++) {
          memory[start + (1 + i) * block] = bytes[output * size + i] * scales[output];
        }
      }
      return { ...shape, weights };
    });
  }

  /**
   * @param {Tensor} picture red, green and blue from 0 to 255
   * @returns {Tensor}
   */
  run(picture) {
    const { input, steps, end } = this.#plan(picture);
    const memory = this.kernel.reserve(end).fill(0, this.#weightsEnd, end);
    standardise(picture, memory, input);
    for (const step of steps) {
      const { layer, from, to, result } = step;
      const { pitch, depth } = from;
      const [rows, columns] = layer.kernel;
      // prettier-ignore
      this.kernel.convolve(
        from.first - padding(layer) * (pitch + depth), layer.stride * depth, layer.stride * pitch,
        rows, columns * depth, pitch, layer.weights,
        to.first, to.width, to.height, to.depth, to.pitch, Number(step !== steps.at(-1)),
      );
      if (layer.joins !== null) join(memory, to, steps[layer.joins].result, result);
    }
    const { layer, result } = steps[steps.length - 1];
    return copied(memory, result, layer.outputs);
  }

  /**
   * Where each layer's input and output will lie in the memory.
   * @param {Tensor} picture
   */
  #plan(picture) {
    let end = this.#weightsEnd;
    /** @type {(shape: { width: number, height: number, depth: number }) => Sheet} */
    const sheet = ({ width, height, depth }) => {
      const pitch = (width + 2) * depth;
      const first = end + pitch + depth;
      end = roundedUp(end + pitch * (height + 2), this.kernel.block);
      return { width, height, depth, pitch, first };
    };
    const input = sheet(picture);
    /** @type {{ layer: Layer, from: Sheet, to: Sheet, result: Sheet }[]} */
    const steps = [];
    for (const layer of this.#layers) {
      const from = steps.at(-1)?.result ?? input;
      const [height, width] = [from.height, from.width].map(
        (side, i) => Math.floor((side + 2 * padding(layer) - layer.kernel[i]) / layer.stride) + 1,
      );
      const to = sheet({ width, height, depth: roundedUp(layer.outputs, this.kernel.block) });
      const result = layer.joins === null ? to : sheet(steps[layer.joins].result);
      steps.push({ layer, from, to, result });
    }
    return { input, steps, end };
  }
}

/** @type {(layer: Layer) => number} */
const padding = ({ kernel }) => Number(kernel[0] === 3 && kernel[1] === 3);

/** @type {(picture: Tensor, memory: Float32Array | Float64Array, to: Sheet) => void} */
function standardise({ width, height, values }, memory, { first, pitch }) {
  let sum = 0;
  let squares = 0;
  for (let i = 0; i < values.length; i++) {
    sum += values[i];
    squares += values[i] * values[i];
  }
  const mean = sum / values.length;
  const gain = 1 / (Math.sqrt(Math.max(0, squares / values.length - mean * mean)) + 4);
  for (let y = 0, from = 0; y < height; y++) {
    for (let to = first + y * pitch, end = to + width * 3; to < end; to++) {
      memory[to] = (values[from++] - mean) * gain;
    }
  }
}

/**
 * Adds two sheets, of which the first may be half as wide and high.
 * @type {(memory: Float32Array | Float64Array, small: Sheet, large: Sheet, sum: Sheet) => void}
 */
function join(memory, small, large, sum) {
  const { width, height, depth, pitch } = large;
  const shift = small.width === width ? 0 : 1;
  const toSum = sum.first - large.first;
  for (let y = 0; y < height; y++) {
    for (let x = 0, at = large.first + y * pitch; x < width; x++) {
      let from = small.first + (y >> shift) * small.pitch + (x >> shift) * depth;
      for (const end = at + depth; at < end; at++) memory[at + toSum] = memory[at] + memory[from++];
    }
  }
}

/** @type {(memory: Float32Array | Float64Array, sheet: Sheet, channels: number) => Tensor} */
function copied(memory, { width, height, depth, pitch, first }, channels) {
  const values = new Float32Array(width * height * channels);
  for (let y = 0, to = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const from = first + y * pitch + x * depth;
      for (let channel = 0; channel < channels; channel++) values[to++] = memory[from + channel];
    }
  }
  return { width, height, depth: channels, values };
}

/**
 * Turns scores into probabilities.
 * @param {Float32Array} scores
 */
export function softmax(scores) {
  const most = Math.max(...scores);
  return asShares(Array.from(scores, (score) => Math.exp(score - most)));
}

/** @param {number[]} weights */
export function asShares(weights) {
  const total = weights.reduce((sum, weight) => sum + weight);
  return weights.map((weight) => weight / total);
}
