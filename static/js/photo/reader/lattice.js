// Lists every way in which some of the cards in a photo make rows and columns.
// Distances are measured in the cards' own widths and heights, which undoes perspective.

import { cross, direction, dot, length, middle, minus, plus, times, turned } from "./geometry.js";
import { CARD_SHAPE } from "./table.js";

/** @import { Point, Quad } from "./geometry.js" */
/**
 * @typedef {{ rows: number, columns: number }} Grid
 *
 * @typedef {object} Cell a card, as it lies in a grid
 * @property {number} card its place in the list of quads
 * @property {Point} centre
 * @property {Point} across one card's width along the row
 * @property {Point} down one card's height along the column
 * @property {boolean} sideways
 *
 * @typedef {{ cells: Cell[], untidiness: number }} Lattice cells are row by row
 */

const LONGEST_STEP = [2.4, 1.9];
const MOST_UNTIDY = 0.45;

/**
 * @param {Quad[]} quads each starts with a short side
 * @param {Grid} grid
 * @returns {Lattice[]} the tidiest first
 */
export function lattices(quads, grid) {
  /** @type {Map<string, Lattice>} */
  const found = new Map();
  quads.forEach((quad, card) => {
    for (const turns of [0, 2]) {
      const first = asCell(quad, card, turns);
      const others = quads.map((other, i) => alignedWith(first, other, i));
      const cells = grownFrom(first, others, grid);
      if (!cells) continue;
      const lattice = { cells, untidiness: untidiness(cells, grid) };
      const key = String(cells.map((cell) => cell.card).sort());
      if (lattice.untidiness < (found.get(key)?.untidiness ?? MOST_UNTIDY)) found.set(key, lattice);
    }
  });
  return [...found.values()].sort((a, b) => a.untidiness - b.untidiness);
}

/**
 * @param {Quad} quad
 * @param {number} card
 * @param {number} turns
 * @returns {Cell}
 */
function asCell(quad, card, turns) {
  const [a, b, c, d] = turned(quad, turns);
  const sideways = turns % 2 === 1;
  const stretch = sideways ? CARD_SHAPE : 1;
  return {
    card,
    centre: middle(quad),
    across: times(middle([minus(b, a), minus(c, d)]), stretch),
    down: times(middle([minus(d, a), minus(c, b)]), 1 / stretch),
    sideways,
  };
}

/**
 * @param {Cell} first
 * @param {Quad} quad
 * @param {number} card
 */
function alignedWith(first, quad, card) {
  const likeness = (/** @type {Cell} */ { across, down }) =>
    dot(direction(across), direction(first.across)) + dot(direction(down), direction(first.down));
  return [0, 1, 2, 3]
    .map((turns) => asCell(quad, card, turns))
    .reduce((best, cell) => (likeness(cell) > likeness(best) ? cell : best));
}

/**
 * A distance in the photo, in the widths and heights of the cards that lie there.
 * @param {Point} distance
 * @param {Cell[]} near
 * @returns {Point}
 */
function inCards(distance, near) {
  const across = middle(near.map((cell) => cell.across));
  const down = middle(near.map((cell) => cell.down));
  return times([cross(distance, down), cross(across, distance)], 1 / cross(across, down));
}

/** @type {(from: Cell, to: Cell) => Point} */
const step = (from, to) => inCards(minus(to.centre, from.centre), [from, to]);

/**
 * @param {Cell} first the top left cell
 * @param {Cell[]} others
 * @param {Grid} grid
 */
function grownFrom(first, others, { rows, columns }) {
  const cells = [first];
  for (let i = 1; i < rows * columns; i++) {
    const left = i % columns ? cells[i - 1] : null;
    const above = i >= columns ? cells[i - columns] : null;
    let next = null;
    let least = Infinity;
    for (const cell of others) {
      if (cells.some(({ card }) => card === cell.card)) continue;
      const cost = (left ? stepCost(left, cell, 0) : 0) + (above ? stepCost(above, cell, 1) : 0);
      if (cost < least) [next, least] = [cell, cost];
    }
    if (!next) return null;
    cells.push(next);
  }
  return cells;
}

/**
 * How badly one card follows another: infinitely, if it cannot be the next.
 * @param {Cell} from
 * @param {Cell} to
 * @param {0 | 1} axis 0 along a row, 1 down a column
 */
function stepCost(from, to, axis) {
  const offset = step(from, to);
  const [forward, aside] = [offset[axis], Math.abs(offset[1 - axis])];
  const growth = cross(to.across, to.down) / cross(from.across, from.down);
  const follows = forward > 0.55 && forward < LONGEST_STEP[axis] && aside < [0.55, 0.75][axis];
  return follows && growth > 0.45 && growth < 2.2 ? forward + aside * 1.5 : Infinity;
}

/**
 * About how far, in cards, the steps between neighbours are from being alike, short and straight.
 * @param {Cell[]} cells
 * @param {Grid} grid
 */
function untidiness(cells, { columns }) {
  const along = cells.flatMap((cell, i) => (i % columns ? [step(cells[i - 1], cell)] : []));
  const down = cells.slice(columns).map((cell, i) => step(cells[i], cell));
  const sideways = cells.filter((cell) => cell.sideways).length / cells.length;
  const [uneven, skewed, gaps] = [along, down]
    .map((steps, axis) => {
      const usual = middle(steps);
      const squares = steps.reduce((sum, one) => sum + length(minus(one, usual)) ** 2, 0);
      return [Math.sqrt(squares / steps.length), Math.abs(usual[1 - axis]), usual[axis] - 1];
    })
    .reduce((a, b) => a.map((value, i) => (value + b[i]) / 2));
  return uneven + skewed * 0.3 + Math.max(0, gaps) * 0.1 + sideways * 1.2;
}

/**
 * The same cells, as seen from the other side of the table.
 * @param {Cell[]} cells
 * @returns {Cell[]}
 */
export function upsideDown(cells) {
  return cells
    .map((cell) => ({ ...cell, across: times(cell.across, -1), down: times(cell.down, -1) }))
    .reverse();
}

/**
 * A quad around the cells, with a margin, that starts at the first cell's outer corner.
 * @param {Cell[]} cells
 * @param {Grid} grid
 * @returns {Quad}
 */
export function around(cells, { columns }) {
  const outer = [0, columns - 1, cells.length - 1, cells.length - columns].map((i) => cells[i]);
  return outer.map(({ centre, across, down }, i) => {
    const [x, y] = [i % 3 ? 0.72 : -0.72, i > 1 ? 0.66 : -0.66];
    return plus(centre, plus(times(across, x), times(down, y)));
  });
}
