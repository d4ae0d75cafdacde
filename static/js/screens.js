// Moving between the scoreboard and the entry screen without navigating. The address ends in
// "#round/seat" while a hand is open, so that a reload and Back do what people expect.
/** @import { Spot } from "./types.js" */
/** @import { Entry } from "./entry.js" */
/** @import { Table } from "./table.js" */
import { byId } from "./dom.js";
import { seatsDialog } from "./seats.js";
import { roundOf, seatOf } from "./table.js";

/** By then the cards have been gathered, and the next ones tapped in are the next round's. */
const ROUND_IS_PAST_SECONDS = 60;

export class Screens {
  #table;
  #entry;
  #draw;

  /**
   * @param {Table} table
   * @param {Entry} entry
   * @param {() => void} draw
   */
  constructor(table, entry, draw) {
    this.#table = table;
    this.#entry = entry;
    this.#draw = draw;
  }

  /** A player's phone opens on their own grid, unless they asked for the scores. */
  start() {
    const { ownSeat } = this.#table;
    const asked =
      location.hash || location.search || history.state || document.querySelector("[data-passing]");
    history.scrollRestoration = "manual";
    if (!location.hash) history.replaceState({ seenBoard: true }, "");
    addEventListener("popstate", () => this.#followAddress());
    this.#followAddress(true);
    const own = ownSeat && this.#table.firstMissing(ownSeat);
    if (own && !asked) this.go(own);
  }

  /** @param {Spot | null} spot Null for the scoreboard. */
  go(spot) {
    for (const notice of document.querySelectorAll("[data-passing]")) notice.remove();
    if (!spot && history.state?.overBoard) {
      this.#entry.open(null);
      history.back();
      return;
    }
    const address = location.pathname + (spot ? `#${spot}` : "");
    if (spot && !location.hash) history.pushState({ overBoard: true }, "", address);
    else history.replaceState(history.state, "", address);
    this.#followAddress();
  }

  /**
   * An empty grid that the game has moved away from gives way. One being filled never does.
   * @param {number} quietFor Seconds since anything changed in the game.
   */
  followGame(quietFor) {
    const [table, entry, spot] = [this.#table, this.#entry, this.#entry.spot];
    if (!spot || entry.isTouched || (table.handAt(spot) && !entry.isFilledElsewhere)) return;
    const own = seatOf(spot) === table.ownSeat && table.firstMissing(table.ownSeat);
    const isPast =
      table.spotsIn(roundOf(spot)).every((one) => table.handAt(one)) &&
      (quietFor > ROUND_IS_PAST_SECONDS ||
        table.spotsIn(roundOf(spot) + 1).some((one) => table.handAt(one)));
    if (table.game.finished || !this.#exists(spot)) this.go(null);
    else if (own && roundOf(own) < roundOf(spot)) this.go(own);
    else if (isPast) this.go(own || null);
  }

  /** @param {Spot} spot */
  #exists(spot) {
    const round = roundOf(spot);
    return round <= this.#table.game.finalRound && this.#table.spotsIn(round).includes(spot);
  }

  #followAddress(isReload = false) {
    const spot = location.hash.slice(1);
    const [isOpen, wasOpen] = [this.#exists(spot), !byId("entry").hidden];
    this.#entry.open(isOpen ? spot : null, isReload);
    byId("entry").hidden = !isOpen;
    byId("page").hidden = isOpen;
    seatsDialog.close();
    this.#draw();
    if (isOpen) byId("entry").focus();
    else if (wasOpen) {
      byId("enter")?.focus({ preventScroll: true });
      scrollTo(0, 0);
    }
  }
}
