// Chooses the hands among the cards in a photo, and works out where each one's player sits.

import { direction, dot, middle, minus } from "./geometry.js";
import { around, lattices, upsideDown } from "./lattice.js";

/** @import { Point, Quad } from "./geometry.js" */
/** @import { Cell, Grid, Lattice } from "./lattice.js" */
/**
 * @typedef {object} Layout
 * @property {number[]} cards places in the list of quads, row by row as its player sees them
 * @property {Quad} outline starts at its player's far left
 * @property {boolean} doubtful whether other cards would make as good a hand with some of these
 */

const MOST_LATTICES = 24;
const AS_TIDY = 0.04;

/**
 * @param {Quad[]} quads each starts with a short side
 * @param {Grid} grid
 * @returns {Layout[]} clockwise from the nearest
 */
export function findHands(quads, grid) {
  const all = lattices(quads, grid).slice(0, MOST_LATTICES);
  const chosen = mostHands(all);
  if (!chosen.length) return [];
  const table = middle(chosen.map(({ cells }) => centreOf(cells)));
  const hands = chosen.map((lattice) => {
    const centre = centreOf(lattice.cells);
    const outwards = chosen.length > 1 ? minus(centre, table) : awayFromRest(lattice.cells, quads);
    const cells = facingPlayer(lattice.cells, direction(outwards), chosen.length > 1 ? 0.3 : 2);
    const doubtful = all.some(
      (rival) =>
        rival !== lattice &&
        rival.untidiness < lattice.untidiness + AS_TIDY &&
        chosen.every((hand) => overlap(hand, rival) === (hand === lattice)),
    );
    const layout = { cards: cells.map(({ card }) => card), outline: around(cells, grid), doubtful };
    return { layout, y: centre[1], angle: Math.atan2(centre[1] - table[1], centre[0] - table[0]) };
  });
  const nearest = hands.reduce((lowest, hand) => (hand.y > lowest.y ? hand : lowest));
  const turn = (/** @type {number} */ angle) =>
    (angle - nearest.angle + 2 * Math.PI) % (2 * Math.PI);
  return hands.sort((a, b) => turn(a.angle) - turn(b.angle)).map(({ layout }) => layout);
}

/** @type {(cells: Cell[]) => Point} */
const centreOf = (cells) => middle(cells.map(({ centre }) => centre));
/** @type {(a: Lattice, b: Lattice) => boolean} */
const overlap = (a, b) => a.cells.some(({ card }) => b.cells.some((cell) => cell.card === card));

/**
 * As many lattices as can be had that share no card, and of those the tidiest.
 * @param {Lattice[]} choices
 * @returns {Lattice[]}
 */
function mostHands([first, ...rest]) {
  if (!first) return [];
  const apart = rest.filter((other) => !overlap(first, other));
  const withFirst = [first, ...mostHands(apart)];
  if (apart.length === rest.length) return withFirst;
  const without = mostHands(rest);
  const worth = (/** @type {Lattice[]} */ hands) =>
    hands.reduce((sum, { untidiness }) => sum + 1 - untidiness, 0);
  return worth(without) > worth(withFirst) ? without : withFirst;
}

/**
 * The stock and the other players' cards lie on the far side of a hand from its player.
 * @param {Cell[]} cells
 * @param {Quad[]} quads
 * @returns {Point}
 */
function awayFromRest(cells, quads) {
  const rest = quads.filter((_, i) => !cells.some(({ card }) => card === i));
  return rest.length ? minus(centreOf(cells), middle(rest.flat())) : [0, 0];
}

/**
 * A column points at its player, who sits at its outer end, or else at the bottom of the photo.
 * @param {Cell[]} cells
 * @param {Point} outwards
 * @param {number} bottomWeight how much the bottom of the photo counts, where outwards counts 1
 */
function facingPlayer(cells, outwards, bottomWeight) {
  const down = direction(middle(cells.map((cell) => cell.down)));
  return dot(down, outwards) + down[1] * bottomWeight >= 0 ? cells : upsideDown(cells);
}
