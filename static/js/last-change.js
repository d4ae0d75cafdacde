// This phone's latest changes: what became of the last one, and taking them back in turn.
/** @import { Hand, Spot, Words } from "./types.js" */
/** @import { Table } from "./table.js" */
import { fill, make } from "./dom.js";
import { isSameHand } from "./draft.js";
import { keep, kept } from "./kept.js";
import { isHeld } from "./outbox.js";
import { shownScore } from "./preview.js";

const REMEMBERED = 20;

/** @typedef {{id: string, spot: Spot, before: Hand | null, after: Hand | null}} Made */

export class LastChange {
  /** @type {(Made & {what: string}) | null} */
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

  /** Where Undo would act, or null if it cannot. */
  get undoableSpot() {
    const last = this.#made.pop();
    return last && this.#stands(last) && !this.#table.itemsAt(last.spot).some(isHeld)
      ? last.spot
      : null;
  }

  /**
   * @param {Spot} spot
   * @param {Hand | null} hand
   * @param {number} revision
   */
  async make(spot, hand, revision) {
    const table = this.#table;
    const replaced = table.itemsAt(spot).some(isHeld) ? table.unsentAt(spot) : [];
    const before = replaced.length ? (table.game.hands[spot] ?? null) : table.handAt(spot);
    const { id } = await table.submit({ spot, hand, revision }, replaced);
    const made = { id, spot, before, after: hand };
    this.#made = [...this.#madeWithout(replaced), made];
    this.#latest = {
      ...made,
      what: hand ? shownScore(table.game.keypad, hand) : this.#words.cleared,
    };
  }

  /** @returns {Promise<Made | null>} What was taken back. */
  async undo() {
    const remaining = this.#made;
    const undone = remaining.pop();
    if (!undone || !this.undoableSpot) return null;
    const { spot, before, after } = undone;
    const revision = this.#table.revisionAt(spot);
    const { id } = await this.#table.submit({ spot, hand: before, revision, undoes: undone.id });
    this.#made = remaining;
    this.#latest = { id, spot, before: after, after: before, what: this.#words.undone };
    return undone;
  }

  /** @param {Spot} spot Give up what the server would not take for this hand. */
  async discard(spot) {
    const items = this.#table.unsentAt(spot);
    await this.#table.outbox.change([], items);
    this.#made = this.#madeWithout(items);
    this.#latest = null;
  }

  /**
   * The sentence is in pieces, so that a long name is what gets cut short.
   * @returns {{state: string, spot: Spot, pieces: (Node | string)[]} | null}
   */
  status() {
    const { items, isDurable } = this.#table.outbox;
    const held = items.find(isHeld);
    const about = held ? { ...held, what: "" } : this.#latest;
    if (!about || (!held && !this.#stands(/** @type {Made} */ (about)))) return null;
    const waiting = items.some((item) => item.id === about.id && item.state === "waiting");
    const state = held ? "held" : waiting ? "waiting" : "sent";
    const [before, after] = this.#words[state === "waiting" && !isDurable ? "unsaved" : state]
      .split("{name}")
      .map((piece) => make("span", {}, fill(piece, { what: about.what })));
    const name = make("bdi", {}, this.#table.nameAt(about.spot));
    return { state, spot: about.spot, pieces: [before, name, after] };
  }

  /** @param {Made} made Whether its hand is still as it was left, wherever the mark has gone. */
  #stands({ spot, after }) {
    const now = this.#table.handAt(spot);
    return after ? isSameHand({ ...after, wentOut: null }, now) : now === null;
  }

  /** @param {{id: string}[]} items */
  #madeWithout(items) {
    return this.#made.filter((made) => !items.some((item) => item.id === made.id));
  }

  /** @returns {Made[]} Only the latest game's are kept, or years of them would fill the phone. */
  get #made() {
    const latest = kept("undo");
    return latest?.game === this.#table.game.id ? latest.made : [];
  }

  set #made(made) {
    keep("undo", { game: this.#table.game.id, made: made.slice(-REMEMBERED) });
  }
}
