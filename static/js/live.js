// The server's scoreboard, kept up to date by polling while the page is visible.
/** @import { Game } from "./types.js" */
import { byId, parse, update } from "./dom.js";
import { ask } from "./network.js";
import { keepForOffline, keptBoard } from "./offline.js";

const POLL_MS = 1000;

export class Live {
  /** The board as the server last gave it. */
  board = /** @type {HTMLElement} */ (byId("board").cloneNode(true));
  /** @type {Game} */
  game = JSON.parse(this.board.dataset.game ?? "");
  /** Seconds from the game's last change to the last poll, by the server's clock alone. */
  quietFor = 0;
  #address = byId("live").dataset.address ?? "";
  #running = false;
  #again = false;
  #timer = 0;
  #round = async () => {};

  /** @param {() => Promise<void>} round What to do each second. It should call `poll`. */
  async start(round) {
    // A page from the service worker's cache may be older than the last board received.
    const kept = await keptBoard(this.#address);
    if (kept) this.#take(kept, (game) => game.changedAt > this.game.changedAt);
    this.#round = round;
    document.addEventListener("visibilitychange", () => this.wake());
    for (const event of ["online", "pageshow"]) addEventListener(event, () => this.wake());
    keepForOffline();
  }

  /** Run a round now. Rounds never overlap, so answers cannot arrive out of order. */
  async wake() {
    this.#again = true;
    if (this.#running) return;
    this.#running = true;
    clearTimeout(this.#timer);
    try {
      while (this.#again) {
        this.#again = false;
        await this.#round();
      }
    } finally {
      this.#running = false;
      if (!document.hidden) this.#timer = setTimeout(() => this.wake(), POLL_MS);
    }
  }

  /** @returns {Promise<boolean>} Whether the board is now known to be current. */
  async poll() {
    const trouble = await this.#fetchBoard().catch(() => byId("link").dataset.offline ?? "");
    byId("link").classList.toggle("warning", trouble !== "");
    update(byId("link"), trouble ? [trouble] : []);
    return trouble === "";
  }

  /** @param {(board: HTMLElement) => void} decorate Adds what only this phone knows. */
  draw(decorate = () => {}) {
    const board = /** @type {HTMLElement} */ (this.board.cloneNode(true));
    decorate(board);
    const focused = document.activeElement;
    const spot =
      focused instanceof HTMLElement && focused.closest(".rounds") && focused.dataset.spot;
    update(byId("live"), [board]);
    if (spot && focused.dataset.spot !== spot) {
      /** @type {HTMLElement | null} */ (
        byId("live").querySelector(`[data-spot="${spot}"]`)
      )?.focus({ preventScroll: true });
    }
  }

  /** @returns {Promise<string>} Why the server would not give it, or "". */
  async #fetchBoard() {
    const response = await ask(this.#address, {
      headers: { "If-None-Match": `W/"${this.board.dataset.etag}"` },
    });
    const now = Date.parse(response.headers.get("Date") ?? "") / 1000;
    this.quietFor = response.status === 304 ? now - this.game.changedAt : 0;
    if (response.status === 304) return "";
    if (!response.ok) return String((await response.json()).error.message);
    const html = await response.text();
    this.#take(html, () => true);
    await keepForOffline(this.#address, html);
    // Drafts and the outbox are on the phone, so a new version can take over at any moment.
    if (this.board.dataset.build !== document.documentElement.dataset.build) location.reload();
    return "";
  }

  /**
   * @param {string} html
   * @param {(game: Game) => boolean} wanted
   */
  #take(html, wanted) {
    const board = parse(html);
    const game = JSON.parse(board.dataset.game ?? "");
    if (wanted(game)) Object.assign(this, { board, game });
  }
}
