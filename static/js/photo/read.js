// Reads the cards in a photo, on this device. The work is done in a worker, started on first use.

import { decode } from "./reader/decode.js";

/** @import { Findings } from "./reader/reading.js" */
/**
 * @typedef {import("./reader/verdict.js").Card} Card
 * @typedef {import("./reader/reading.js").Cell<HTMLCanvasElement>} Cell
 * @typedef {import("./reader/reading.js").Hand<HTMLCanvasElement>} Hand
 * @typedef {Findings<HTMLCanvasElement>} Reading
 */

/** @type {Worker | null} */
let worker = null;
/** @type {{ resolve: (findings: Findings) => void, reject: (error: Error) => void }[]} */
const waiting = [];

/** Starts the worker and loads the weights, so that the first photo need not wait for them. */
export function warmUp() {
  running();
}

/**
 * Rejects with an error named "NotAPicture" if the source cannot be decoded. Any other error means
 * that the reader could not be loaded or run, and the next call starts it afresh.
 * @param {Blob | HTMLVideoElement | ImageBitmap} source
 * @param {{ rows: number, columns: number }} grid
 * @returns {Promise<Reading>}
 */
export async function readPhoto(source, { rows, columns }) {
  warmUp();
  const pixels = await decode(source);
  /** @type {Findings} */
  const findings = await new Promise((resolve, reject) => {
    running().postMessage({ pixels, grid: { rows, columns } }, [pixels.data.buffer]);
    waiting.push({ resolve, reject });
  });
  const hands = findings.hands.map((hand) => ({
    ...hand,
    cells: hand.cells.map((cell) => ({ ...cell, picture: cell.picture && asCanvas(cell.picture) })),
    picture: asCanvas(hand.picture),
  }));
  return { ...findings, hands, picture: asCanvas(findings.picture) };
}

function running() {
  if (worker) return worker;
  const started = new Worker(new URL("reader/worker.js", import.meta.url), { type: "module" });
  const fail = (/** @type {string} */ reason) => {
    started.terminate();
    if (worker !== started) return;
    worker = null;
    for (const { reject } of waiting.splice(0)) reject(new Error(reason));
  };
  started.onerror = () => fail("The photo reader could not be started.");
  started.onmessage = ({ data }) =>
    data.failure ? fail(data.failure) : waiting.shift()?.resolve(data.findings);
  return (worker = started);
}

/** @param {import("./reader/pixels.js").Pixels} pixels */
function asCanvas({ width, height, data }) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const image = new ImageData(width, height);
  image.data.set(data);
  canvas.getContext("2d")?.putImageData(image, 0, 0);
  return canvas;
}
