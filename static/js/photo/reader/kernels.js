// Two ways to convolve: in WebAssembly SIMD, and in JavaScript for a browser that lacks it.

/**
 * @callback Convolve Places and distances are counted in numbers of the kernel's memory.
 * @param {number} input where the first pixel's window starts
 * @param {number} across from a window to the next in its row
 * @param {number} down from a window to the one below
 * @param {number} rows in a window
 * @param {number} run values in a row of a window
 * @param {number} pitch from a row of the input to the next
 * @param {number} weights for each block of outputs, its biases and then its weights, interleaved
 * @param {number} output where the first pixel goes
 * @param {number} width of the output
 * @param {number} height
 * @param {number} depth a whole number of blocks
 * @param {number} outputPitch
 * @param {number} rectified 1 to raise negative sums to 0, or else 0
 * @returns {void}
 */
/**
 * @typedef {object} Kernel
 * @property {"simd" | "plain"} name
 * @property {number} block how many outputs it works on at once
 * @property {(length: number) => Float32Array | Float64Array} reserve
 *   its memory, grown to at least that length, with what it held
 * @property {Convolve} convolve
 */

const PAGE_BYTES = 65536;

/**
 * @param {BufferSource} wasm the contents of convolve.wasm
 * @returns {Promise<Kernel>}
 */
export async function quickestKernel(wasm) {
  try {
    return simdKernel((await WebAssembly.instantiate(wasm)).instance);
  } catch {
    // Safari has no SIMD before 16.4 and no WebAssembly in Lockdown Mode, and a host may forbid it.
    return plainKernel();
  }
}

/**
 * @param {WebAssembly.Instance} instance
 * @returns {Kernel}
 */
function simdKernel({ exports }) {
  const memory = /** @type {WebAssembly.Memory} */ (exports.memory);
  const start = /** @type {WebAssembly.Global} */ (exports.__heap_base).value;
  return {
    name: "simd",
    block: 8,
    reserve(length) {
      const lacking = start + length * 4 - memory.buffer.byteLength;
      if (lacking > 0) memory.grow(Math.ceil(lacking / PAGE_BYTES));
      return new Float32Array(memory.buffer, start);
    },
    convolve: /** @type {Convolve} */ (exports.convolve),
  };
}

/** @returns {Kernel} */
export function plainKernel() {
  let memory = new Float64Array();
  return {
    name: "plain",
    block: 4,
    reserve(length) {
      if (length > memory.length) {
        const held = memory;
        memory = new Float64Array(length);
        memory.set(held);
      }
      return memory;
    },
    convolve: (...shape) => convolve(memory, ...shape),
  };
}

/**
 * It works on three pixels and four outputs at once, so that the sums stay in the processor's
 * registers and each value fetched is used several times.
 * @type {(memory: Float64Array, ...shape: Parameters<Convolve>) => void}
 */
// prettier-ignore
const convolve = (
  memory, input, across, down, rows, run, pitch, weights,
  output, width, height, depth, outputPitch, rectified,
) => {
  const last = width * height - 1;
  /** @type {(pixel: number, step: number, rowStep: number) => number} */
  const offset = (pixel, step, rowStep) => (pixel % width) * step + ((pixel / width) | 0) * rowStep;
  for (let a = 0; a <= last; a += 3) {
    const b = Math.min(a + 1, last), c = Math.min(a + 2, last);
    const fromA = offset(a, across, down);
    const toB = offset(b, across, down) - fromA, toC = offset(c, across, down) - fromA;
    const outA = output + offset(a, depth, outputPitch);
    const outB = output + offset(b, depth, outputPitch);
    const outC = output + offset(c, depth, outputPitch);
    for (let channel = 0, w = weights; channel < depth; channel += 4) {
      let a0 = memory[w++], a1 = memory[w++], a2 = memory[w++], a3 = memory[w++];
      let b0 = a0, b1 = a1, b2 = a2, b3 = a3, c0 = a0, c1 = a1, c2 = a2, c3 = a3;
      for (let row = 0; row < rows; row++) {
        const start = (input + fromA + row * pitch) | 0, end = (start + run) | 0;
        for (let i = start; i < end; i = (i + 1) | 0, w = (w + 4) | 0) {
          const x = memory[i], y = memory[(i + toB) | 0], z = memory[(i + toC) | 0];
          const w0 = memory[w], w1 = memory[(w + 1) | 0];
          const w2 = memory[(w + 2) | 0], w3 = memory[(w + 3) | 0];
          a0 += x * w0; b0 += y * w0; c0 += z * w0;
          a1 += x * w1; b1 += y * w1; c1 += z * w1;
          a2 += x * w2; b2 += y * w2; c2 += z * w2;
          a3 += x * w3; b3 += y * w3; c3 += z * w3;
        }
      }
      let to = outA + channel;
      memory[to] = a0; memory[to + 1] = a1; memory[to + 2] = a2; memory[to + 3] = a3;
      to = outB + channel;
      memory[to] = b0; memory[to + 1] = b1; memory[to + 2] = b2; memory[to + 3] = b3;
      to = outC + channel;
      memory[to] = c0; memory[to + 1] = c1; memory[to + 2] = c2; memory[to + 3] = c3;
    }
  }
  const end = output + offset(last, depth, outputPitch) + depth;
  // Half of the sums are negative, at random, so a branch would be slow.
  if (rectified) for (let i = output; i < end; i++) memory[i] = (memory[i] + Math.abs(memory[i])) / 2;
};
