// The table as this phone sees it: the server's last board, with the outbox laid over it.
// It knows which hands exist and who is in a round. Totals and places are the server's alone.
/** @import { Hand, Item, Spot } from "./types.js" */
/** @import { Live } from "./live.js" */
/** @import { Outbox } from "./outbox.js" */
import { isHeld } from "./outbox.js";

/** @param {Spot} spot */
export function roundOf(spot) {
  return Number(spot.split("/")[0]);
}

/** @param {Spot} spot */
export function seatOf(spot) {
  return Number(spot.split("/")[1]);
}

export class Table {
  #live;

  /**
   * @param {Live} live
   * @param {Outbox} outbox
   * @param {number} ownSeat 0 on a phone that scores for everyone.
   */
  constructor(live, outbox, ownSeat) {
    this.#live = live;
    this.outbox = outbox;
    this.ownSeat = ownSeat;
  }

  get game() {
    return this.#live.game;
  }

  /** @param {Spot} spot */
  nameAt(spot) {
    return (
      this.game.players.find((player) => player.seat === seatOf(spot))?.name ?? `#${seatOf(spot)}`
    );
  }

  /** @param {number} round */
  spotsIn(round) {
    return this.game.players
      .filter((player) => player.firstRound <= round && round <= (player.lastRound ?? round))
      .map((player) => `${round}/${player.seat}`);
  }

  /** @param {Spot} spot */
  itemsAt(spot) {
    return this.outbox.items.filter((item) => item.spot === spot);
  }

  /** @param {Spot} spot */
  unsentAt(spot) {
    return this.itemsAt(spot).filter((item) => item.state !== "sent");
  }

  /** @param {Spot} spot Whether this phone has a hand for it that clashes with the server's. */
  isDisputed(spot) {
    const unsent = this.unsentAt(spot);
    return unsent.some((item) => item.state === "conflict") && !unsent[unsent.length - 1].undoes;
  }

  /**
   * @param {Spot} spot
   * @returns {Hand | null}
   */
  handAt(spot) {
    /** @type {Hand | null} */
    let hand = this.game.hands[spot] ?? null;
    for (const item of this.outbox.items) {
      if (roundOf(item.spot) !== roundOf(spot) || (item.undoes && isHeld(item))) continue;
      if (item.spot === spot)
        hand = item.hand && { ...item.hand, wentOut: item.hand.wentOut ?? hand?.wentOut ?? false };
      else if (hand && item.hand?.wentOut) hand = { ...hand, wentOut: false };
    }
    return hand;
  }

  /**
   * The revision that a change to this hand names. Each change that is applied adds one.
   * @param {Spot} spot
   */
  revisionAt(spot) {
    const items = this.itemsAt(spot);
    const last = items[items.length - 1];
    return (
      items.find(isHeld)?.revision ?? (last ? last.revision + 1 : (this.game.revisions[spot] ?? 0))
    );
  }

  /**
   * The first hand that is missing, of one seat or of any.
   * @returns {Spot | null}
   */
  firstMissing(seat = 0) {
    const { finished, hands, finalRound } = this.game;
    const last = finished ? Math.max(...Object.keys(hands).map(roundOf)) : finalRound;
    for (let round = 1; round <= last; round++) {
      const missing = this.spotsIn(round).find(
        (spot) => (!seat || seatOf(spot) === seat) && !this.handAt(spot),
      );
      if (missing) return missing;
    }
    return null;
  }

  /** The hand that this phone should enter next: its player's own, or else anyone's. */
  nextSpot() {
    return (this.ownSeat && this.firstMissing(this.ownSeat)) || this.firstMissing();
  }

  /**
   * Where saving a hand leads: a player's own next grid, the round's next hand, or the scores.
   * @param {Spot} spot
   * @returns {Spot | null}
   */
  spotAfter(spot) {
    const round = roundOf(spot);
    const spots = this.spotsIn(round);
    if (seatOf(spot) === this.ownSeat) {
      const own = `${round + 1}/${this.ownSeat}`;
      const isOpen =
        round < this.game.finalRound &&
        !this.game.finished &&
        this.spotsIn(round + 1).includes(own);
      return isOpen && !this.handAt(own) ? own : null;
    }
    const at = spots.indexOf(spot);
    return (
      [...spots.slice(at + 1), ...spots.slice(0, at)].find((other) => !this.handAt(other)) ?? null
    );
  }

  /**
   * @param {Pick<Item, "spot" | "hand" | "revision" | "undoes">} change
   * @param {Item[]} replaced Items that leave the outbox as this one enters it.
   */
  async submit(change, replaced = []) {
    // crypto.randomUUID needs HTTPS.
    const id = [...crypto.getRandomValues(new Uint32Array(4))]
      .map((part) => part.toString(36))
      .join("-");
    const { id: game, keypad } = this.game;
    /** @type {Item} */
    const item = { id, game, ...change, columns: keypad.columns, state: "waiting" };
    await this.outbox.change([item], replaced);
    return item;
  }
}
