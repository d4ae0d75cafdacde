// The list of a round's seats, which the name on the entry screen opens.
/** @import { Spot, Words } from "./types.js" */
/** @import { Table } from "./table.js" */
import { byId, fill, make, update } from "./dom.js";
import { shownScore } from "./preview.js";
import { roundOf, seatOf } from "./table.js";

export const seatsDialog = /** @type {HTMLDialogElement} */ (byId("seats"));

/**
 * @param {Table} table
 * @param {Spot} current
 * @param {Words} words
 */
export function drawSeats(table, current, words) {
  const round = roundOf(current);
  const buttons = table.spotsIn(round).map((same) => {
    // A player's own phone is a round ahead as soon as they have saved; their neighbour is not.
    const earlier = `${round - 1}/${seatOf(same)}`;
    const isBehind =
      same !== current &&
      table.spotsIn(round - 1).includes(earlier) &&
      !table.handAt(earlier) &&
      !table.handAt(same);
    const spot = isBehind ? earlier : same;
    const hand = table.handAt(spot);
    const note = isBehind ? fill(words.round, { round: round - 1 }) : "";
    return make(
      "button",
      { type: "button", "data-spot": spot, "aria-current": String(spot === current) },
      make("bdi", {}, table.nameAt(spot)),
      make("b", {}, hand ? shownScore(table.game.keypad, hand) : note),
    );
  });
  update(byId("seat-list"), buttons);
  byId("clear").hidden = !table.handAt(current);
}
