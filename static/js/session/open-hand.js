// One hand's turn on the entry screen: its draft, and how that stands to the game as it moves on.
/** @import { Entered, Hand, HandMove, Spot } from "../golf/types.js" */
/** @import { Draft } from "./draft.js" */
/** @import { Play } from "./play.js" */
import { handFrom } from "../golf/game/hands.js";
import { applyMove } from "../golf/game/plain-data.js";
import { revisionAt, roundOf, seatOf } from "../golf/game/state.js";
import { scoredAt, tallyOf } from "../golf/game/tally.js";
import { scoreText } from "../golf/game/wording.js";
import { attempt, Refusal } from "../golf/messages.js";
import { deckOf } from "../golf/rules/deck.js";
import { keep, kept } from "../lib/kept.js";
import { isSame } from "../lib/same.js";
import { shortNames } from "../lib/short-names.js";
import { isStillAt } from "../sync/copy.js";
import { fitted, handOf, newDraft } from "./draft.js";

export class OpenHand {
  /** @param {Play} play @param {Spot} spot */
  constructor(play, spot) {
    this.play = play;
    this.spot = spot;
    this.wasEmpty = !this.stored;
  }

  /** @returns {Hand | null} */
  get stored() {
    return this.play.game.hands[this.spot] ?? null;
  }

  get name() {
    return this.play.playerAt(this.spot).name;
  }

  /** @param {number} letters */
  nameIn(letters) {
    const names = this.play.game.players.map(({ name }) => name);
    return shortNames(names, letters)[seatOf(this.spot) - 1];
  }

  /** What was tapped in here and not saved. A misdeal puts it aside. @returns {Draft | null} */
  get begun() {
    const { game } = this.play;
    /** @type {Draft | null} */
    const draft = kept(this.#name("draft"));
    if (draft && !this.stored && revisionAt(game, this.spot) > draft.revision) {
      this.putAside();
      return null;
    }
    return draft && this.#underTheRules(draft);
  }

  /** The number that the round's Save takes. A correction left for the scoreboard was given up. */
  get typed() {
    const { begun } = this;
    return begun?.mode === "points" && (!begun.over || this.play.visited.has(this.spot))
      ? begun
      : null;
  }

  /** @returns {Draft | null} */
  get aside() {
    return kept(this.#name("aside"));
  }

  /** If another phone fills the spot, the grid stays empty, so that cards tapped in lead to a choice. */
  get draft() {
    const { game, copy } = this.play;
    const mode = kept(`${copy.id}/mode`) ?? "cards";
    this.wasEmpty ||= !this.stored;
    return (
      this.begun ??
      newDraft(game.rules, this.wasEmpty ? null : this.stored, mode, revisionAt(game, this.spot))
    );
  }

  /** @param {Draft | null} draft */
  keep(draft) {
    keep(this.#name("draft"), draft);
    if (!draft) keep(this.#name("aside"), null);
  }

  putAside() {
    keep(this.#name("aside"), kept(this.#name("draft")));
    keep(this.#name("draft"), null);
  }

  /** Make `draft` this spot's, over whatever is there now. @param {Draft} draft */
  adopt(draft) {
    const revision = revisionAt(this.play.game, this.spot);
    this.keep({ ...this.#underTheRules(draft), over: this.stored, revision });
  }

  /** Null while something is missing. */
  get hand() {
    return handOf(this.draft, this.play.game.totals_only ? 9999 : undefined);
  }

  /** Whether the hand at this spot is no longer the one that the draft began over. */
  get isOvertaken() {
    return !isStillAt(this.play.game, this.spot, this.draft.over);
  }

  get isAsStored() {
    const { hand } = this;
    return hand !== null && isSame(handFrom(this.play.game, this.spot, hand), this.stored);
  }

  /** @param {Entered | null} hand @returns {HandMove} */
  moveWith(hand) {
    const { spot, play } = this;
    const revision = revisionAt(play.game, spot);
    return { kind: "hand", round: roundOf(spot), player: seatOf(spot), hand, revision };
  }

  /** The hand as its round would score it if it were saved now. */
  get scored() {
    const tally = this.#tallyIfSaved;
    return tally && scoredAt(tally, this.spot);
  }

  get scoreText() {
    const tally = this.#tallyIfSaved;
    return tally ? scoreText(tally, this.spot) : "";
  }

  get #tallyIfSaved() {
    const { hand } = this;
    const game = hand && attempt(() => applyMove(this.play.game, this.moveWith(hand)));
    return game && !(game instanceof Refusal) ? tallyOf(game) : null;
  }

  /** @param {Draft} draft */
  #underTheRules(draft) {
    const { rules } = this.play.game;
    const { points } = deckOf(rules);
    const isSameGrid =
      draft.columns === rules.columns && draft.cards.length === rules.rows * rules.columns;
    if (isSameGrid && draft.cards.every((card) => !card || points.has(card))) return draft;
    return { ...draft, ...fitted(rules, isSameGrid ? draft.cards : []) };
  }

  /** @param {string} kind */
  #name(kind) {
    return `${this.play.copy.id}/${kind}/${this.spot}`;
  }
}
