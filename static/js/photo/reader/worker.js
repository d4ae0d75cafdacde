// The reader's thread. It answers each message of pixels and a grid, in the order they came.

import { loadNetworks } from "./loading.js";
import { readPixels } from "./reading.js";

const loading = loadNetworks();
loading.catch((error) => postMessage({ failure: String(error) }));

addEventListener("message", async ({ data: { pixels, grid } }) => {
  try {
    const findings = readPixels(await loading, pixels, grid);
    const transfer = [findings, ...findings.hands].map(({ picture }) => picture.data.buffer);
    postMessage({ findings }, { transfer });
  } catch (error) {
    postMessage({ failure: String(error) });
  }
});
