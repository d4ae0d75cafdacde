// Choosing what each wild card stands for, so that the hand is lowest. wild.py explains the search.
// A set of lines is an integer with a bit for each: rules that allow wild cards have at most 27.
/** @import { Cells, Line, Rules } from "../types.js" */
import { range, sum } from "../numbers.js";
import { deckOf, rankOf } from "../rules/deck.js";

/** @typedef {Map<number, number>} Held The lines that each choice of card is in. */

/** @type {(flags: boolean[]) => number} */
const bits = (flags) => sum(flags.map((flag, at) => Number(flag) << at));
/** @type {(lines: number) => number} */
const countOf = (lines) => (lines ? 1 + countOf(lines & (lines - 1)) : 0);

/**
 * The card that each cell counts as. Cards match if their `likenesses` are equal.
 * @type {(cards: Cells, likenesses: unknown[], lines: Line[], rules: Rules) => Cells}
 */
export function bestStandIns(cards, likenesses, lines, rules) {
  const cells = range(0, cards.length);
  const own = likenesses.map((one) => likenesses.indexOf(one));
  const choices = cells.filter((cell) => own[cell] === cell && cards[cell]);
  const through = cells.map((cell) => bits(lines.map((line) => line.cells.includes(cell))));
  const [columns, squares] = ["column", "square"].map((kind) =>
    bits(lines.map((line) => line.kind === kind)),
  );
  const worth = cards.map((card) => deckOf(rules).points.get(card ?? "") ?? 0);
  const isKept = cards.map((card) => rules.keeps_value.includes(rankOf(card ?? "")));
  const wild = cells.filter((cell) => rules.wild.includes(rankOf(cards[cell] ?? "")));
  wild.sort((one, other) => (one % rules.columns) - (other % rules.columns));
  const undecided = range(0, wild.length + 1).map((depth) =>
    wild.slice(depth).reduce((all, cell) => all | through[cell], 0),
  );
  const repeatable = Object.keys(rules.repeat_bonus).length ? columns : 0;
  const bestRepeats = [0];
  for (const most of range(1, rules.columns + 1)) {
    const options = range(1, most + 1).map((n) => repeatBonus(n) + bestRepeats[most - n]);
    bestRepeats.push(Math.min(0, ...options));
  }
  const seen = new Set();
  let [lowest, best] = [Infinity, own];

  /** @type {(count: number) => number} */
  function repeatBonus(count) {
    return rules.repeat_bonus[count] ?? 0;
  }

  /** @type {(cell: number, choice: number, held: Held) => number} */
  function breaks(cell, choice, held) {
    let others = 0;
    for (const [other, its] of held) if (other !== choice) others |= its;
    return through[cell] & others;
  }

  /** @type {(chosen: number[], decided: number[]) => [Held, number]} */
  function stateOf(chosen, decided) {
    const held = new Map(choices.map((choice) => [choice, 0]));
    let broken = 0;
    for (const cell of decided) {
      broken |= breaks(cell, chosen[cell], held);
      held.set(chosen[cell], (held.get(chosen[cell]) ?? 0) | through[cell]);
    }
    return [held, broken];
  }

  /** If every line not yet decided turns out for the best. @type {(depth: number, broken: number) => number} */
  function cardPoints(depth, broken) {
    let total = rules.square_bonus * countOf(squares & ~broken);
    for (const cell of cells) {
      const cancelling = worth[cell] > 0 ? ~broken : ~broken & ~undecided[depth];
      if (isKept[cell] || !(through[cell] & cancelling)) total += worth[cell];
    }
    return total;
  }

  /** @type {(held: Held, broken: number) => number} */
  function pointsOf(held, broken) {
    const repeats = [...held.values()].map((its) => repeatBonus(countOf(its & columns & ~broken)));
    return cardPoints(wild.length, broken) + sum(repeats);
  }

  /** @type {(depth: number, chosen: number[], held: Held, broken: number) => void} */
  function explore(depth, chosen, held, broken) {
    if (depth === wild.length) {
      const points = pointsOf(held, broken);
      if (points < lowest) [lowest, best] = [points, chosen];
      return;
    }
    const open = (undecided[depth] | repeatable) & ~broken;
    const state = String([depth, broken, ...[...held.values()].map((its) => its & open).sort()]);
    if (seen.has(state)) return;
    seen.add(state);
    const cell = wild[depth];
    const distinct = new Map();
    for (const choice of [own[cell], ...choices]) {
      const its = (held.get(choice) ?? 0) & open;
      if (!distinct.has(its)) distinct.set(its, choice);
    }
    const branches = [...distinct.values()].map((choice) => {
      const then = broken | breaks(cell, choice, held);
      return [cardPoints(depth + 1, then) + bestRepeats[countOf(columns & ~then)], choice, then];
    });
    for (const [floor, choice, then] of branches.sort((one, other) => one[0] - other[0])) {
      if (floor >= lowest) return;
      const thenHeld = new Map(held).set(choice, (held.get(choice) ?? 0) | through[cell]);
      const thenChosen = chosen.map((one, at) => (at === cell ? choice : one));
      explore(depth + 1, thenChosen, thenHeld, then);
    }
  }

  const natural = cells.filter((cell) => !wild.includes(cell));
  explore(0, own, ...stateOf(own, natural));
  for (const cell of wild) {
    // A wild card that gains nothing stays itself.
    const leftAlone = best.map((one, at) => (at === cell ? own[at] : one));
    if (pointsOf(...stateOf(leftAlone, cells)) === lowest) best = leftAlone;
  }
  return best.map((choice, cell) => cards[choice === own[cell] ? cell : choice]);
}
