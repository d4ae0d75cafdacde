// Hands that teach, drawn from whatever deck and grid the rules have.
/** @import { Rules } from "../types.js" */
import { range } from "../numbers.js";
import { deckOf } from "../rules/deck.js";

const PLAIN = "A 2 3 K 5 9 4 8 6 Q 0 1 11 12 J 10".split(" ");

/**
 * A hand that starts as `pattern` does, with cards that match nothing in its other cells.
 * @type {(rules: Rules, pattern: string) => string[]}
 */
export function exampleHand(rules, pattern) {
  const { ranks, points } = deckOf(rules);
  const wild = rules.wild.find((rank) => points.has(rank)) ?? "*";
  const rows = pattern.replace("wild", wild).split(" / ");
  const placed = range(0, rules.rows * rules.columns).map(
    (cell) => rows[Math.floor(cell / rules.columns)]?.split(" ")[cell % rules.columns],
  );
  const isSpare = (/** @type {string} */ rank) =>
    points.has(rank) && !placed.includes(rank) && !rules.wild.includes(rank);
  const spare = PLAIN.some(isSpare) ? PLAIN.filter(isSpare) : ranks;
  let used = 0;
  return placed.map((card) => (points.has(card) ? card : spare[used++ % spare.length]));
}
