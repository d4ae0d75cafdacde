// The entry screen: one hand at a time, from its first card to its place in the outbox.
/** @import { Draft, Spot, Words } from "./types.js" */
/** @import { LastChange } from "./last-change.js" */
/** @import { Table } from "./table.js" */
import { byId, fill, make, number, update } from "./dom.js";
import { fitted, handOf, isSameHand, newDraft } from "./draft.js";
import { keep, kept } from "./kept.js";
import { Pad } from "./pad.js";
import { fits, shownScore } from "./preview.js";
import { roundOf } from "./table.js";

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
      this.#edit({ ...this.#draft, wentOut: !this.#wentOut }),
    );
  }

  /** Whether something has been entered here and not saved. */
  get isTouched() {
    return this.spot !== null && this.#keptDraft(this.spot) !== null;
  }

  /**
   * @param {Spot} spot
   * @param {Draft | null} draft
   */
  keepDraft(spot, draft) {
    keep(`${this.#table.game.id}/draft/${spot}`, draft);
  }

  draw() {
    if (!this.spot) return;
    const { game } = this.#table;
    const [words, draft, round] = [this.#words, this.#draft, roundOf(this.spot)];
    const [hand, stored] = [handOf(draft), this.#table.handAt(this.spot)];
    const unchanged = hand !== null && isSameHand(hand, stored);
    const hint = !kept(`${game.id}/hinted`);
    this.#pad.show(game.keypad, draft, { goingOut: unchanged ? stored?.goingOut : [], hint });

    const spots = this.#table.spotsIn(round);
    const name = this.#table.nameAt(this.spot);
    const missing = draft.cards.filter((rank) => rank === null).length;
    const incomplete =
      draft.mode === "cards" ? fill(words.toGo, { count: missing }) : words.typePoints;
    const onward = this.#table.spotAfter(this.spot) ? words.next : words.backToScores;
    const action =
      hand &&
      (unchanged ? onward : fill(words.save, { points: shownScore(game.keypad, hand), name }));
    const byTotal = [...game.players].sort((one, other) => one.total - other.total);
    const texts = {
      "who-name": name,
      "who-count": `${spots.indexOf(this.spot) + 1}/${spots.length}`,
      round: fill(game.playsToLimit ? words.round : words.roundOf, {
        round,
        last: game.finalRound,
      }),
      strip: byTotal.map((player) => `${player.name} ${number(player.total)}`).join("  ·  "),
      mode: draft.mode === "cards" ? words.pointsOnly : words.cards,
      adjust: draft.adjusting ? words.done : words.adjust,
    };
    for (const [id, text] of Object.entries(texts)) update(byId(id), [text]);
    update(byId("save"), [make("span", {}, action ?? incomplete)]);
    byId("save").setAttribute("aria-disabled", String(!hand));
    byId("went-out").hidden = !game.keypad.asksWhoWentOut;
    byId("went-out").setAttribute("aria-pressed", String(this.#wentOut));
    byId("undo").toggleAttribute("disabled", !this.#changes.canUndo);

    const status = this.#changes.status();
    const entered = unchanged && status?.state !== "held" && status?.state !== "waiting";
    byId("status").className = entered ? "" : (status?.state ?? "");
    update(byId("status"), entered ? [words.alreadyEntered] : (status?.pieces ?? []));
    if (this.#failed) update(byId("notes"), [make("li", { role: "alert" }, words.cannotKeep)]);
  }

  /** What was entered here, or else the hand as it stands, which then follows the server. */
  get #draft() {
    const spot = this.spot ?? "";
    return this.#keptDraft(spot) ?? this.#freshDraft(spot);
  }

  get #wentOut() {
    return Boolean(this.#draft.wentOut ?? this.#table.handAt(this.spot ?? "")?.wentOut);
  }

  /** @param {Spot} spot */
  #freshDraft(spot) {
    const { id, keypad } = this.#table.game;
    return newDraft(
      keypad,
      this.#table.handAt(spot),
      kept(`${id}/mode`) ?? "cards",
      this.#table.revisionAt(spot),
    );
  }

  /**
   * @param {Spot} spot
   * @returns {Draft | null}
   */
  #keptDraft(spot) {
    const { id, keypad } = this.#table.game;
    /** @type {Draft | null} */
    const draft = kept(`${id}/draft/${spot}`);
    if (!draft || fits(keypad, draft.cards)) return draft;
    // The rules changed under it.
    const { cards, cursor } = fitted(keypad, draft.cards);
    return { ...draft, cards, cursor, last: null };
  }

  /** @param {Draft} draft */
  #edit(draft) {
    if (!this.spot || this.#saving) return;
    const fresh = this.#freshDraft(this.spot);
    const backToStart =
      JSON.stringify({ ...draft, revision: 0 }) === JSON.stringify({ ...fresh, revision: 0 });
    this.keepDraft(this.spot, backToStart ? null : draft);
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
    const [spot, draft] = [this.spot, this.#draft];
    const hand = handOf(draft);
    if (!spot || this.#saving) return;
    if (!hand) {
      byId("spoken").textContent = byId("save").textContent;
      return;
    }
    const stored = this.#table.handAt(spot);
    const next = this.#table.spotAfter(spot);
    this.#saving = true;
    try {
      if (!isSameHand(hand, stored)) await this.#changes.make(spot, hand, draft.revision);
      this.keepDraft(spot, null);
      if (hand.cards) keep(`${this.#table.game.id}/hinted`, true);
      this.#onSaved(next);
    } catch {
      this.#failed = true;
      this.draw();
    } finally {
      this.#saving = false;
    }
  }
}
