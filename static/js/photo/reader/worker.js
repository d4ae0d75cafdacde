// The reader's thread. It answers each message of pixels and a grid, in the order they came.

import { parseNetwork } from "./network.js";
import { readPixels } from "./reading.js";

/** @param {string} name */
async function load(name) {
  const response = await fetch(new URL(`weights/${name}.bin`, import.meta.url));
  if (!response.ok) throw new Error(`The ${name} network could not be loaded: ${response.status}`);
  return parseNetwork(await response.arrayBuffer());
}

const loading = Promise.all(["finder", "card", "corner"].map(load));
loading.catch((error) => postMessage({ failure: String(error) }));

addEventListener("message", async ({ data: { pixels, grid } }) => {
  try {
    const [finder, card, corner] = await loading;
    const findings = readPixels({ finder, card, corner }, pixels, grid);
    const transfer = findings.hands.map(({ picture }) => picture.data.buffer);
    postMessage({ findings }, { transfer });
  } catch (error) {
    postMessage({ failure: String(error) });
  }
});
