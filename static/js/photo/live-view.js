// The camera's live picture, read until it shows the same whole grid twice running.
/** @import { Reading } from "./read.js" */
import { redraw } from "../lib/view.js";
import { _ } from "../lib/words.js";

/**
 * @typedef {object} Viewer
 * @property {(video: HTMLVideoElement) => Promise<Reading>} read
 * @property {(reading: Reading) => string} describe
 * @property {(reading: Reading) => void} onRead
 * @property {() => void} onRefused
 */

const BETWEEN_READINGS_MS = 100;
/** Long enough to check a hand and save it, so that the next seat's view opens at once. */
const CAMERA_LINGERS_MS = 20_000;
/** @type {Promise<MediaStream> | null} */
let camera = null;
let switchingOff = 0;

function switchOff() {
  camera?.then(
    (stream) => stream.getTracks().forEach((track) => track.stop()),
    () => {},
  );
  camera = null;
}

document.addEventListener("visibilitychange", () => document.hidden && switchOff());

export class LiveView {
  advice = "";
  /** @type {HTMLVideoElement | null} */
  #video = null;
  #viewer;

  /** @param {string} place @param {Viewer} viewer */
  constructor(place, viewer) {
    this.place = place;
    this.#viewer = viewer;
  }

  /** @param {HTMLVideoElement} video */
  show(video) {
    if (this.#video === video) return;
    this.#video = video;
    this.#watch(video).catch(() => {
      switchOff();
      this.#viewer.onRefused();
      redraw();
    });
  }

  stop() {
    this.#video = null;
    switchOff();
  }

  /** @param {HTMLVideoElement} video */
  async #watch(video) {
    const isShown = () => this.#video === video && video.isConnected;
    for (
      let before = "";
      isShown();
      await new Promise((next) => setTimeout(next, BETWEEN_READINGS_MS))
    ) {
      if (document.hidden) continue;
      clearTimeout(switchingOff);
      camera ??= navigator.mediaDevices.getUserMedia({
        video: { facingMode: "environment", width: { ideal: 1920 }, height: { ideal: 1440 } },
      });
      const stream = await camera;
      if (video.srcObject !== stream) {
        Object.assign(video, { srcObject: stream, muted: true });
        video.play().catch(() => {});
      }
      if (video.readyState < video.HAVE_CURRENT_DATA) continue;
      const reading = await this.#viewer.read(video);
      const now = reading.hands.map(({ cells }) => cells.map((cell) => cell.rank)).join("/");
      if (!isShown()) break;
      if (now && now === before) this.#viewer.onRead(reading);
      else this.advice = now ? _("Hold still…") : this.#viewer.describe(reading);
      before = now;
      redraw();
    }
    clearTimeout(switchingOff);
    switchingOff = setTimeout(
      () => document.querySelector("#live video") ?? switchOff(),
      CAMERA_LINGERS_MS,
    );
  }
}
