// The game that is open: its copy, what it adds up to, and the moves made on it.
/** @import { Game, Message, Move, Spot } from "../golf/types.js" */
/** @import { Copy } from "../sync/types.js" */
import { checkSpot, whoWentOut } from "../golf/game/hands.js";
import { playsToLimit, roundOf, seatOf, spotAt, spotsIn } from "../golf/game/state.js";
import { scoredAt, tallyOf } from "../golf/game/tally.js";
import { attempt, message, Refusal } from "../golf/messages.js";
import { canPlay, gameOf, isStillAt, ownPlayer, pathOf, undone, withMoves } from "../sync/copy.js";
import { shelf, wake } from "../sync/phone.js";

/** Long enough for the screen to show a move before the phone gets busy sending it. */
const SEND_AFTER_MS = 60;

export class Play {
  /** @type {{label: Message, ids: string[], spot?: Spot} | null} What this page did last. */
  last = null;
  /** @type {Message | null} Something to tell that this page did not ask for. */
  news = null;
  /** @type {string | null} The held move whose two hands are being compared. */
  comparing = null;
  /** @type {Set<string>} The conflicts that have opened by themselves. */
  offered = new Set();
  /** @type {Set<Spot>} Those passed through on the entry screen since the scoreboard was shown. */
  visited = new Set();
  #copy;
  #isBusy = false;

  /** @param {Copy} copy */
  constructor(copy) {
    this.#copy = copy;
  }

  get copy() {
    const now = shelf.find(this.#copy.id) ?? shelf.find(`${this.#copy.key}`) ?? this.#copy;
    if (now !== this.#copy) this.news = movedMark(gameOf(this.#copy), gameOf(now)) ?? this.news;
    return (this.#copy = now);
  }

  get game() {
    return gameOf(this.copy);
  }

  get tally() {
    return tallyOf(this.game);
  }

  get path() {
    return pathOf(this.copy);
  }

  get canPlay() {
    return canPlay(this.copy) && !this.copy.isGone;
  }

  /** The seat of the player whose phone this is, or 0. */
  get ownSeat() {
    return (this.canPlay && ownPlayer(this.copy)?.seat) || 0;
  }

  /** @param {Spot} spot */
  pathTo(spot) {
    return `${this.path}/rounds/${roundOf(spot)}/hands/${seatOf(spot)}`;
  }

  /** @param {Spot} spot */
  playerAt(spot) {
    return this.game.players[seatOf(spot) - 1];
  }

  /** @param {Spot} spot */
  scoredAt(spot) {
    return scoredAt(this.tally, spot);
  }

  /** Whether a hand can go there. @param {Spot} spot */
  isOpen(spot) {
    return !(attempt(() => checkSpot(this.game, spot)) instanceof Refusal);
  }

  /** The spots of a round that have no hand, in the order of play. @param {number} round */
  missingIn(round) {
    return spotsIn(this.game, round).filter((spot) => !this.game.hands[spot]);
  }

  /** This phone's player's next hand, which may be a round ahead of the table. */
  get ownSpot() {
    const from = this.ownSeat && this.tally.current?.number;
    const limit = playsToLimit(this.game) ? Number(this.game.rules.limit) : Infinity;
    const isLast = this.tally.standings.some(({ place, total }) => place && total >= limit);
    const rounds = !from ? [] : isLast ? [from] : [from, from + 1];
    const spots = rounds.map((round) => spotAt(round, this.ownSeat));
    return spots.find((spot) => this.missingIn(roundOf(spot)).includes(spot) && this.isOpen(spot));
  }

  /** It refuses if the hand at `spot` is no longer the one shown. @type {(moves: Move[], label: Message, spot?: Spot) => Promise<boolean>} */
  act(moves, label, spot) {
    const shown = spot ? this.game.hands[spot] : null;
    const edit = (/** @type {Copy} */ copy) => {
      if (spot && !isStillAt(gameOf(copy), spot, shown))
        throw new Refusal("conflict", message("Someone else entered this hand differently."));
      return withMoves(copy, moves, label);
    };
    return this.change(edit, label, spot);
  }

  /** Say whose phone this is: 0 for a scorer's. @param {number} seat */
  sit(seat) {
    return this.change((copy) => ({ ...copy, seat, seatName: this.game.players[seat - 1]?.name }));
  }

  /** Show a held hand beside the other phone's. @param {string} id */
  compare(id) {
    this.comparing = id;
  }

  /** Take back the step that the screen showed. @param {import("../sync/types.js").Step} step */
  undo(step) {
    const label = message("Undone: {what}", { what: step.label });
    return this.change((copy) => undone(copy, step.ids[0]), label);
  }

  /**
   * False if another change is still being stored, as when a tap is doubled. It may refuse.
   * @type {(edit: (copy: Copy) => Copy, label?: Message, spot?: Spot) => Promise<boolean>}
   */
  async change(edit, label, spot) {
    if (this.#isBusy) return false;
    this.#isBusy = true;
    this.news = null;
    const known = [
      ...this.copy.unsent.map(({ id }) => id),
      ...this.copy.steps.flatMap(({ ids }) => ids),
    ];
    try {
      await shelf.change(this.copy.id, edit);
    } finally {
      this.#isBusy = false;
    }
    const all = [...this.copy.unsent.map(({ id }) => id), ...(this.copy.steps.at(-1)?.ids ?? [])];
    this.last = label ? { label, spot, ids: all.filter((id) => !known.includes(id)) } : null;
    setTimeout(wake, SEND_AFTER_MS);
    return true;
  }
}

/** @type {(before: Game, after: Game) => Message | undefined} */
function movedMark(before, after) {
  for (const { number: round } of tallyOf(after).rounds) {
    const [old, now] = [before, after].map((game) => whoWentOut(game, round));
    if (!old || !now || old === now) continue;
    const [name, other] = [now, old].map((spot) => after.players[seatOf(spot) - 1]?.name);
    return message("Round {round}: {name} went out, not {other}.", { round, name, other });
  }
}
