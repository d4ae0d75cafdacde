// What a screen reader says of the grid.
/** @import { Rules } from "../golf/types.js" */
/** @import { Draft } from "../session/draft.js" */
import { score } from "../golf/hand/scoring.js";
import { _, say } from "../lib/words.js";
import { swappedIfSideways, takesDigits } from "../session/draft.js";

/** @type {(draft: Draft, cell: number) => string} */
export function cellName({ cards, columns }, cell) {
  const place = { column: (cell % columns) + 1, row: Math.floor(cell / columns) + 1 };
  return `${_("Column {column}, card {row}", place)}: ${cards[cell] ? say({ card: cards[cell] }) : _("empty")}`;
}

/** @type {(rules: Rules, before: Draft, after: Draft) => string} */
export function spokenAfterKey(rules, before, after) {
  if (takesDigits(after))
    return (after.adjusting ? after.adjustment : after.points).replaceAll("-", "−");
  const changed = after.cards.findIndex((card, cell) => card !== before.cards[cell]);
  if (changed < 0) return after.cursor === null ? "" : cellName(after, after.cursor);
  const { points, columnPoints } = score(after.cards, rules);
  const column = changed % rules.columns;
  const isColumnFull = after.cards.every((card, cell) => card || cell % rules.columns !== column);
  return [
    cellName(after, changed),
    isColumnFull &&
      _("Column {column}: {points}", { column: column + 1, points: columnPoints[column] }),
    !after.cards.includes(null) && _("Points: {points}", { points }),
    swappedIfSideways(after.cards, rules) && _("Sideways? Swap rows and columns"),
  ]
    .filter(Boolean)
    .join(". ");
}
