// Runs a network of convolutions from a weights file, whose format training/export.py describes.

/**
 * @typedef {{ width: number, height: number, depth: number, values: Float64Array }} Tensor
 *   Values are in the order row, column, channel.
 * @typedef {object} Layer
 * @property {number} outputs
 * @property {[number, number]} kernel height and width
 * @property {number} stride
 * @property {number | null} joins an earlier layer whose output is added to this one's
 * @property {Float64Array} weights in blocks of four outputs, whose weights are interleaved
 * @property {Float64Array} biases
 */

const BLOCK = 4;
const inBlocks = (/** @type {number} */ count) => Math.ceil(count / BLOCK) * BLOCK;

/**
 * @param {ArrayBuffer} file
 * @returns {Layer[]}
 */
export function parseNetwork(file) {
  const headerLength = new DataView(file).getUint32(0, true);
  /** @type {Omit<Layer, "weights" | "biases">[]} */
  const shapes = JSON.parse(new TextDecoder().decode(new Uint8Array(file, 4, headerLength)));
  let offset = 4 + headerLength;
  return shapes.map((shape, index) => {
    const { outputs, kernel } = shape;
    const size = kernel[0] * kernel[1] * (index ? shapes[index - 1].outputs : 3);
    const scales = new Float32Array(file, offset, outputs);
    const biases = new Float64Array(inBlocks(outputs));
    biases.set(new Float32Array(file, offset + 4 * outputs, outputs));
    const bytes = new Int8Array(file, offset + 8 * outputs, outputs * size);
    offset += 8 * outputs + inBlocks(outputs * size);
    const weights = new Float64Array(inBlocks(outputs) * size);
    for (let output = 0; output < outputs; output++) {
      const start = (output - (output % BLOCK)) * size + (output % BLOCK);
      for (let i = 0; i < size; i++) {
        weights[start + i * BLOCK] = bytes[output * size + i] * scales[output];
      }
    }
    return { ...shape, weights, biases };
  });
}

/**
 * @param {Layer[]} layers
 * @param {Tensor} picture red, green and blue from 0 to 255
 * @returns {Tensor} its depth is the last layer's outputs, rounded up to a multiple of four
 */
export function runNetwork(layers, picture) {
  /** @type {Tensor[]} */
  const outputs = [];
  let tensor = standardised(picture);
  for (const layer of layers) {
    tensor = convolved(layer.kernel.every((side) => side === 3) ? padded(tensor) : tensor, layer);
    if (layer !== layers[layers.length - 1]) rectify(tensor.values);
    if (layer.joins !== null) tensor = joined(tensor, outputs[layer.joins]);
    outputs.push(tensor);
  }
  return tensor;
}

/**
 * @param {Tensor} picture
 * @returns {Tensor}
 */
function standardised(picture) {
  const values = picture.values.slice();
  let sum = 0;
  let squares = 0;
  for (let i = 0; i < values.length; i++) {
    sum += values[i];
    squares += values[i] * values[i];
  }
  const mean = sum / values.length;
  const spread = Math.sqrt(Math.max(0, squares / values.length - mean * mean));
  for (let i = 0; i < values.length; i++) values[i] = (values[i] - mean) / (spread + 4);
  return { ...picture, values };
}

/** @param {Float64Array} values */
function rectify(values) {
  // Half of them are negative, at random, so a branch would be slow.
  for (let i = 0; i < values.length; i++) values[i] = (values[i] + Math.abs(values[i])) * 0.5;
}

/** @param {Tensor} tensor */
function padded({ width, height, depth, values }) {
  const row = width * depth;
  const wider = new Float64Array((width + 2) * (height + 2) * depth);
  for (let y = 0; y < height; y++) {
    wider.set(values.subarray(y * row, (y + 1) * row), ((y + 1) * (width + 2) + 1) * depth);
  }
  return { width: width + 2, height: height + 2, depth, values: wider };
}

/**
 * The sum of two tensors, of which the first may be half as wide and high.
 * @param {Tensor} small
 * @param {Tensor} large
 */
function joined(small, large) {
  const { width, height, depth } = large;
  const shift = small.width === width ? 0 : 1;
  const values = large.values.slice();
  for (let y = 0, to = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const from = ((y >> shift) * small.width + (x >> shift)) * depth;
      for (let channel = 0; channel < depth; channel++)
        values[to++] += small.values[from + channel];
    }
  }
  return { width, height, depth, values };
}

/**
 * @param {Tensor} input
 * @param {Layer} layer
 * @returns {Tensor}
 */
function convolved(input, { outputs, kernel: [rows, columns], stride, weights, biases }) {
  const width = Math.floor((input.width - columns) / stride) + 1;
  const height = Math.floor((input.height - rows) / stride) + 1;
  const depth = inBlocks(outputs);
  const starts = new Int32Array(width * height);
  for (let i = 0; i < starts.length; i++) {
    starts[i] = (Math.floor(i / width) * input.width + (i % width)) * stride * input.depth;
  }
  const values = new Float64Array(width * height * depth);
  const [run, pitch] = [columns * input.depth, input.width * input.depth];
  multiply(input.values, starts, rows, run, pitch, weights, biases, values);
  return { width, height, depth, values };
}

/**
 * Nearly all of the reader's time is spent here. It works on three pixels and four outputs at once,
 * so that the sums stay in the processor's registers and each value fetched is used several times.
 * @param {Float64Array} input
 * @param {Int32Array} starts where each output pixel's window starts in the input
 * @param {number} rows in a window
 * @param {number} run values in a row of a window
 * @param {number} pitch values in a row of the input
 * @param {Float64Array} weights
 * @param {Float64Array} biases
 * @param {Float64Array} output
 */
// prettier-ignore
function multiply(input, starts, rows, run, pitch, weights, biases, output) {
  const depth = biases.length, last = starts.length - 1;
  for (let a = 0; a <= last; a += 3) {
    const b = Math.min(a + 1, last), c = Math.min(a + 2, last);
    const toB = starts[b] - starts[a], toC = starts[c] - starts[a];
    for (let channel = 0, w = 0; channel < depth; channel += 4) {
      let a0 = biases[channel], a1 = biases[channel + 1];
      let a2 = biases[channel + 2], a3 = biases[channel + 3];
      let b0 = a0, b1 = a1, b2 = a2, b3 = a3, c0 = a0, c1 = a1, c2 = a2, c3 = a3;
      for (let row = 0; row < rows; row++) {
        const start = (starts[a] + row * pitch) | 0, end = (start + run) | 0;
        for (let i = start; i < end; i = (i + 1) | 0, w = (w + 4) | 0) {
          const x = input[i], y = input[(i + toB) | 0], z = input[(i + toC) | 0];
          const w0 = weights[w], w1 = weights[(w + 1) | 0];
          const w2 = weights[(w + 2) | 0], w3 = weights[(w + 3) | 0];
          a0 += x * w0; b0 += y * w0; c0 += z * w0;
          a1 += x * w1; b1 += y * w1; c1 += z * w1;
          a2 += x * w2; b2 += y * w2; c2 += z * w2;
          a3 += x * w3; b3 += y * w3; c3 += z * w3;
        }
      }
      let to = a * depth + channel;
      output[to] = a0; output[to + 1] = a1; output[to + 2] = a2; output[to + 3] = a3;
      to = b * depth + channel;
      output[to] = b0; output[to + 1] = b1; output[to + 2] = b2; output[to + 3] = b3;
      to = c * depth + channel;
      output[to] = c0; output[to + 1] = c1; output[to + 2] = c2; output[to + 3] = c3;
    }
  }
}

/**
 * Turns scores into probabilities.
 * @param {Float64Array} scores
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
