// A score sheet on the screen, drawn as the printed one is: players across, rounds down.
/** @import { View } from "../lib/view.js" */
import { range } from "../golf/numbers.js";
import { h } from "../lib/view.js";
import { _ } from "../lib/words.js";

/**
 * Seats and rounds count from 1.
 * @param {{seats: number[], rounds: number}} size
 * @param {(seat: number) => unknown} name
 * @param {(round: number, seat: number) => View} score A `td`.
 * @param {(seat: number) => unknown} total
 */
export function paperTable({ seats, rounds }, name, score, total) {
  const row = (/** @type {number} */ round) =>
    h(
      "tr",
      h("th", { scope: "row" }, round),
      seats.map((seat) => score(round, seat)),
    );
  return h(
    "table.paper-table",
    h(
      "thead",
      h(
        "tr",
        h("th", { scope: "col" }, h("span", { class: !rounds && "unseen" }, _("No."))),
        seats.map((seat) => h("th", { scope: "col" }, name(seat))),
      ),
    ),
    h(
      "tbody",
      range(1, rounds + 1).map(row),
      h(
        "tr.final",
        h("th", { scope: "row" }, _("Total")),
        seats.map((seat) => h("td", total(seat))),
      ),
    ),
  );
}

/** Return goes along the row and on to the next, as one reads the sheet. @param {any} event */
export function nextOnReturn(event) {
  if (event.key !== "Enter") return;
  event.preventDefault();
  const boxes = [...event.target.form.querySelectorAll("#paper input, #add")];
  (boxes[boxes.indexOf(event.target) + 1 || -1] ?? boxes.at(-1)).focus();
}
