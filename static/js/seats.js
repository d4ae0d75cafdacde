// The list of a round's seats, which the name on the entry screen opens.
/** @import { Spot } from "./types.js" */
/** @import { Table } from "./table.js" */
import { byId, make, update } from "./dom.js";
import { shownScore } from "./preview.js";
import { roundOf } from "./table.js";

export const seatsDialog = /** @type {HTMLDialogElement} */ (byId("seats"));

/**
 * @param {Table} table
 * @param {Spot} current
 */
export function drawSeats(table, current) {
  const buttons = table.spotsIn(roundOf(current)).map((spot) => {
    const hand = table.handAt(spot);
    return make(
      "button",
      { type: "button", "data-spot": spot, "aria-current": String(spot === current) },
      make("bdi", {}, table.nameAt(spot)),
      make("b", {}, hand ? shownScore(table.game.keypad, hand) : ""),
    );
  });
  update(byId("seat-list"), buttons);
  byId("clear").hidden = !table.handAt(current);
}
