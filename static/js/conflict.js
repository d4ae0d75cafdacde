// Two people entered one hand differently: both are shown, and the second person chooses.
/** @import { Hand, Keypad, Spot, Words } from "./types.js" */
/** @import { LastChange } from "./last-change.js" */
/** @import { Table } from "./table.js" */
import { byId, fill, ignoreTaps, make, signed, update } from "./dom.js";
import { columnsOf } from "./hand-view.js";
import { fits, shownScore } from "./preview.js";
import { roundOf } from "./table.js";

const dialog = /** @type {HTMLDialogElement} */ (byId("conflict"));

export class ConflictDialog {
  /** @type {Set<string>} */
  #offered = new Set();
  /** What was on the screen when the choice was made, which is all that it may replace. */
  #shown = { spot: "", revision: 0 };
  #table;
  #words;

  /**
   * @param {Table} table
   * @param {LastChange} changes
   * @param {Words} words
   * @param {() => void} onChosen
   */
  constructor(table, changes, words, onChosen) {
    this.#table = table;
    this.#words = words;
    /** @type {Record<string, (spot: Spot) => Promise<void>>} */
    const choices = {
      "keep-mine": (spot) => changes.make(spot, table.handAt(spot), this.#shown.revision),
      "keep-theirs": (spot) => changes.discard(spot),
    };
    for (const [id, choose] of Object.entries(choices)) {
      byId(id).addEventListener("click", () => {
        dialog.close();
        choose(this.#shown.spot).finally(onChosen);
      });
    }
  }

  /** Open by itself, once for each conflict, as soon as the other hand has arrived. */
  offer() {
    const { outbox, game } = this.#table;
    const item = outbox.items.find(
      ({ id, state, spot, revision }) =>
        state === "conflict" &&
        this.#table.isDisputed(spot) &&
        !this.#offered.has(id) &&
        (game.revisions[spot] ?? 0) !== revision,
    );
    if (item && !document.querySelector("dialog[open]")) {
      this.#offered.add(item.id);
      this.open(item.spot);
      for (const button of dialog.querySelectorAll("button")) ignoreTaps(button, 800);
    }
  }

  /** @param {Spot} spot */
  open(spot) {
    const { keypad, hands, revisions } = this.#table.game;
    const [mine, theirs] = [this.#table.handAt(spot), hands[spot] ?? null];
    this.#shown = { spot, revision: revisions[spot] ?? 0 };
    update(byId("conflict-title"), [
      fill(this.#words.entryOf, { name: this.#table.nameAt(spot), round: roundOf(spot) }),
    ]);
    update(byId("dispute"), [theirs ? this.#words.conflict : this.#words.conflictCleared]);
    update(byId("mine"), this.#version(keypad, mine, theirs));
    update(byId("theirs"), this.#version(keypad, theirs, mine));
    dialog.showModal();
  }

  /**
   * @param {Keypad} keypad
   * @param {Hand | null} hand
   * @param {Hand | null} other
   */
  #version(keypad, hand, other) {
    if (!hand) return [make("p", {}, this.#words.noHand)];
    const { cards, adjustment, wentOut } = hand;
    /** @param {number} cell */
    const card = (cell) =>
      make("span", { class: other?.cards && other.cards[cell] !== cards?.[cell] ? "differs" : "" });
    const notes = [
      adjustment && `${this.#words.adjustment} ${signed(adjustment)}`,
      wentOut && this.#words.wentOut,
    ];
    return [
      make(
        "div",
        { class: "hand" },
        ...(cards && fits(keypad, cards) ? columnsOf(keypad, cards, card) : []),
      ),
      make("p", { class: "muted" }, notes.filter(Boolean).join(" · ")),
      make(
        "p",
        { class: "total" },
        make("b", {}, `= ${shownScore(keypad, { ...hand, goingOut: [] })}`),
      ),
    ];
  }
}
