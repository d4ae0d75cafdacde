// This phone's latest changes: what became of the last one, and taking them back in turn.
/** @import { Hand, Spot, Words } from "./types.js" */
/** @import { Table } from "./table.js" */
import { fill, make } from "./dom.js";
import { keep, kept } from "./kept.js";
import { shownScore } from "./preview.js";
import { isHeld } from "./sender.js";

const REMEMBERED = 20;

/** @typedef {{id: string, spot: Spot, before: Hand | null}} Undoable */

export class LastChange {
  /** @type {{id: string, spot: Spot, what: string} | null} */
  #latest = null;
  #table;
  #words;

  /**
   * @param {Table} table
   * @param {Words} words
   */
  constructor(table, words) {
    this.#table = table;
    this.#words = words;
  }

  /** @returns {Undoable[]} */
  get #undoable() {
    return kept(`${this.#table.game.id}/undo`) ?? [];
  }

  set #undoable(changes) {
    keep(`${this.#table.game.id}/undo`, changes.length ? changes.slice(-REMEMBERED) : null);
  }

  get canUndo() {
    const last = this.#undoable.pop();
    return last !== undefined && !this.#table.itemsAt(last.spot).some(isHeld);
  }

  /**
   * @param {Spot} spot
   * @param {Hand | null} hand
   * @param {number} revision
   */
  async make(spot, hand, revision) {
    const overHeld = this.#table.itemsAt(spot).some(isHeld);
    const before = overHeld ? (this.#table.game.hands[spot] ?? null) : this.#table.handAt(spot);
    const ids = this.#table.outbox.items
      .filter((item) => overHeld && item.spot === spot)
      .map((item) => item.id);
    const { id } = await this.#table.submit(spot, hand, revision);
    this.#undoable = [
      ...this.#undoable.filter((one) => !ids.includes(one.id)),
      { id, spot, before },
    ];
    this.#latest = {
      id,
      spot,
      what: hand ? shownScore(this.#table.game.keypad, hand) : this.#words.cleared,
    };
  }

  /** @returns {Promise<{spot: Spot, undone: Hand | null} | null>} */
  async undo() {
    if (!this.canUndo) return null;
    const remaining = this.#undoable;
    const { id: undoes, spot, before } = /** @type {Undoable} */ (remaining.pop());
    const undone = this.#table.handAt(spot);
    const { id } = await this.#table.submit(spot, before, this.#table.revisionAt(spot), undoes);
    this.#undoable = remaining;
    this.#latest = { id, spot, what: this.#words.undone };
    return { spot, undone };
  }

  /** @param {Spot} spot Give up what the server would not take for this hand. */
  async discard(spot) {
    const items = this.#table.itemsAt(spot).filter((item) => item.state !== "sent");
    await this.#table.outbox.change([], items);
    this.#undoable = this.#undoable.filter((one) => !items.some((item) => item.id === one.id));
    this.#latest = null;
  }

  /** The sentence is in pieces, so that a long name is what gets cut short. */
  status() {
    const { items, isDurable } = this.#table.outbox;
    const held = items.find(isHeld);
    const about = held ? { ...held, what: "" } : this.#latest;
    if (!about) return null;
    const waiting = items.some((item) => item.id === about.id && item.state === "waiting");
    const state = held ? "held" : waiting ? "waiting" : "sent";
    const pattern = this.#words[state === "waiting" && !isDurable ? "unsaved" : state];
    const [before, after] = pattern
      .split("{name}")
      .map((piece) => make("span", {}, fill(piece, { what: about.what })));
    return { state, pieces: [before, make("bdi", {}, this.#table.nameAt(about.spot)), after] };
  }
}
