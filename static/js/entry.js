// The entry screen: one hand at a time, from its first card to its place in the outbox.
/** @import { Draft, Spot, Words } from "./types.js" */
/** @import { LastChange } from "./last-change.js" */
/** @import { Table } from "./table.js" */
import { byId } from "./dom.js";
import { handOf, isSameHand, newDraft } from "./draft.js";
import { keepDraft, keptDraft } from "./drafts.js";
import { drawLabels } from "./entry-labels.js";
import { keep, kept } from "./kept.js";
import { Pad } from "./pad.js";
import { seatOf } from "./table.js";

export class Entry {
  /** @type {Spot | null} The hand on the screen, or null while the scoreboard is. */
  spot = null;
  #saving = false;
  #failed = false;
  #pad = new Pad((draft) => this.#edit(draft));
  #table;
  #changes;
  #words;
  #onSaved;

  /**
   * @param {Table} table
   * @param {LastChange} changes
   * @param {Words} words
   * @param {(next: Spot | null) => void} onSaved
   */
  constructor(table, changes, words, onSaved) {
    this.#table = table;
    this.#changes = changes;
    this.#words = words;
    this.#onSaved = onSaved;
    byId("save").addEventListener("click", () => this.#save());
    byId("mode").addEventListener("click", () => this.#switchMode());
    byId("adjust").addEventListener("click", () =>
      this.#edit({ ...this.#draft, adjusting: !this.#draft.adjusting }),
    );
    byId("went-out").addEventListener("click", () =>
      this.#edit({
        ...this.#draft,
        wentOut: byId("went-out").getAttribute("aria-pressed") !== "true",
      }),
    );
  }

  /**
   * @param {Spot | null} spot
   * @param {boolean} isReload The screen is to be as it was.
   */
  open(spot, isReload = false) {
    this.spot = spot;
    if (!isReload) keep("empty", null);
    this.noteIfEmpty();
  }

  /**
   * If another phone then fills the spot, the grid stays empty and keeps this revision, so that
   * cards tapped in regardless lead to a choice, not an overwrite.
   */
  noteIfEmpty() {
    const { spot } = this;
    if (spot && !this.#table.handAt(spot)) {
      keep("empty", { game: this.#table.game.id, spot, revision: this.#table.revisionAt(spot) });
    }
  }

  /** Whether something has been entered here and not saved. */
  get isTouched() {
    return this.spot !== null && keptDraft(this.#table.game, this.spot) !== null;
  }

  get isFilledElsewhere() {
    const empty = kept("empty");
    return (
      empty?.game === this.#table.game.id &&
      empty.spot === this.spot &&
      this.#table.handAt(empty.spot) !== null
    );
  }

  draw() {
    const [table, spot, draft] = [this.#table, this.spot, this.#draft];
    if (!spot) return;
    const [hand, stored] = [handOf(draft), table.handAt(spot)];
    const isWaiting = seatOf(spot) === table.ownSeat && !stored && !this.isTouched;
    const hint = !kept(`${table.game.id}/hinted`) && draft.mode === "cards" ? this.#words.hint : "";
    this.#pad.show(table.game.keypad, draft, {
      goingOut: hand && isSameHand(hand, stored) ? stored?.goingOut : [],
      // A player's own phone goes from grid to grid, so the scores come to it.
      aside: hint || (isWaiting ? table.game.summary : ""),
      alert: this.#failed ? this.#words.cannotKeep : "",
    });
    drawLabels(table, this.#changes, this.#words, spot, draft, this.isTouched);
  }

  /** What was entered here, or else the hand as it stands, which then follows the server. */
  get #draft() {
    return keptDraft(this.#table.game, this.spot ?? "") ?? this.#freshDraft;
  }

  get #freshDraft() {
    const [table, spot] = [this.#table, this.spot ?? ""];
    const mode = kept(`${table.game.id}/mode`) ?? "cards";
    return this.isFilledElsewhere
      ? newDraft(table.game.keypad, null, mode, kept("empty").revision)
      : newDraft(table.game.keypad, table.handAt(spot), mode, table.revisionAt(spot));
  }

  /** @param {Draft} draft */
  #edit(draft) {
    if (!this.spot || this.#saving) return;
    const [edited, fresh] = [draft, this.#freshDraft].map((one) =>
      JSON.stringify({ ...one, revision: 0, replacePoints: true }),
    );
    keepDraft(this.#table.game, this.spot, edited === fresh ? null : draft);
    this.#failed = false;
    this.draw();
  }

  #switchMode() {
    const draft = this.#draft;
    const mode = draft.mode === "cards" ? "points" : "cards";
    if (!this.#table.handAt(this.spot ?? "")) keep(`${this.#table.game.id}/mode`, mode);
    this.#edit({ ...draft, mode, adjusting: false });
  }

  async #save() {
    const [table, spot, draft] = [this.#table, this.spot, this.#draft];
    if (!spot || this.#saving) return;
    if (byId("save").getAttribute("aria-disabled") === "true") {
      byId("spoken").textContent = byId("save").textContent;
      return;
    }
    const hand = handOf(draft);
    this.#saving = true;
    try {
      if (hand && !isSameHand(hand, table.handAt(spot))) {
        keep("empty", null);
        await this.#changes.make(spot, hand, draft.revision);
      }
      keepDraft(table.game, spot, null);
      if (hand?.cards) keep(`${table.game.id}/hinted`, true);
      this.#onSaved(table.spotAfter(spot));
    } catch {
      this.#failed = true;
      this.draw();
    } finally {
      this.#saving = false;
    }
  }
}
