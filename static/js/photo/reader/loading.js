// Fetches the reader's own files, and makes its networks from them.

import { quickestKernel } from "./kernels.js";
import { Network } from "./network.js";

/** @typedef {Record<"finder" | "card" | "corner", Network>} Networks */

/** @param {string} name */
async function fetched(name) {
  const response = await fetch(new URL(name, import.meta.url));
  if (!response.ok) throw new Error(`The reader's ${name} could not be loaded: ${response.status}`);
  return response.arrayBuffer();
}

/** @returns {Promise<Networks>} */
export async function loadNetworks() {
  const [wasm, ...files] = await Promise.all(
    ["convolve.wasm", "weights/finder.bin", "weights/card.bin", "weights/corner.bin"].map(fetched),
  );
  const [finder, card, corner] = await Promise.all(
    files.map(async (file) => new Network(file, await quickestKernel(wasm))),
  );
  return { finder, card, corner };
}
