// The groups of cells that cancel when their cards are equal. Cells count from 0, row by row.
/** @import { Line, Rules } from "../types.js" */
import { range } from "../numbers.js";

/** @type {(rules: Rules) => Line[]} */
export function linesOf(rules) {
  const [width, size] = [rules.columns, rules.rows * rules.columns];
  const columns = range(0, width).map((at) => range(at, size, width));
  const withRightNeighbour = range(0, size).filter((at) => at % width < width - 1);
  const corners = withRightNeighbour.filter((at) => at + width < size);
  const has = (/** @type {string} */ name) => rules.lines.includes(name);
  const pairsIn = (/** @type {number[]} */ cells) =>
    cells.flatMap((cell, at) => cells.slice(at + 1).map((other) => [cell, other]));
  const kinds = {
    column: (has("columns") || rules.pairs) && columns,
    pair: rules.pairs && rules.rows > 2 && columns.flatMap(pairsIn),
    row: has("rows") && range(0, size, width).map((at) => range(at, at + width)),
    diagonal: has("diagonals") && [
      range(0, size, width + 1),
      range(width - 1, size - 1, width - 1),
    ],
    square: has("squares") && corners.map((at) => [at, at + 1, at + width, at + width + 1]),
    neighbours: has("neighbours") && withRightNeighbour.map((at) => [at, at + 1]),
  };
  return Object.entries(kinds).flatMap(([kind, all]) =>
    (all || []).map((cells) => ({ kind, cells })),
  );
}
