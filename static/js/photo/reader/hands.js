// Chooses the hands among the cards in a photo, and works out where each one's player sits.

import { area, direction, dot, middle, minus, plus, sharedArea, times } from "./geometry.js";
import { around, lattices, shareSideways, upsideDown } from "./lattice.js";
import { bearingOf, fromAbove, middleOfTable } from "./table.js";

/** @import { Point, Quad } from "./geometry.js" */
/** @import { Cell, Grid, Lattice } from "./lattice.js" */
/**
 * @typedef {object} Layout
 * @property {number[]} cards places in the list of quads, row by row as its player sees them
 * @property {Quad} outline starts at its player's far left
 * @property {number} bearing where it lies round the table, in degrees clockwise from the camera
 * @property {boolean} doubtful whether other cards would make as good a hand with some of these,
 *   or so many lie sideways that its rows may be its columns
 */

const MOST_LATTICES = 24;
const AS_TIDY = 0.04;
const MOST_UNREAD = 0.75;
const MOST_SIDEWAYS = 0.35;

/**
 * @param {Quad[]} quads each starts with a short side
 * @param {Grid} grid
 * @param {(card: number) => boolean} isRead a cloth's panels make a grid too, but have no indexes
 * @returns {Layout[]} clockwise from the nearest
 */
export function findHands(quads, grid, isRead = () => true) {
  const unread = (/** @type {Cell[]} */ cells) =>
    cells.filter(({ card }) => !isRead(card)).length / cells.length;
  const all = lattices(quads, grid)
    .filter(({ cells }) => unread(cells) <= MOST_UNREAD)
    .filter(({ cells }) => !isInAHeap(cells, quads, grid, isRead))
    .map(({ cells, untidiness }) => ({ cells, untidiness: untidiness + unread(cells) * 0.3 }))
    .sort((a, b) => a.untidiness - b.untidiness)
    .slice(0, MOST_LATTICES);
  const chosen = mostHands(all);
  if (!chosen.length) return [];
  const seats = seatsOf(chosen, quads);
  const hands = chosen.map((lattice, i) => {
    const cells = seats[i].isUpsideDown ? upsideDown(lattice.cells) : lattice.cells;
    const hasRival = all.some(
      (rival) =>
        rival !== lattice &&
        rival.untidiness < lattice.untidiness + AS_TIDY &&
        chosen.every((hand) => overlap(hand, rival) === (hand === lattice)),
    );
    const doubtful = hasRival || shareSideways(cells) > MOST_SIDEWAYS;
    const [cards, outline] = [cells.map(({ card }) => card), around(cells, grid)];
    return { cards, outline, bearing: seats[i].bearing, doubtful };
  });
  const aside = (/** @type {Layout} */ { bearing }) => Math.min(bearing, 360 - bearing);
  const nearest = hands.reduce((best, hand) => (aside(hand) < aside(best) ? hand : best));
  const turn = (/** @type {Layout} */ { bearing }) => (bearing - nearest.bearing + 360) % 360;
  return hands.sort((a, b) => turn(a) - turn(b));
}

/**
 * Whether another card lies among these. In a heap or a ring, some make a grid by chance.
 * @type {(cells: Cell[], quads: Quad[], grid: Grid, isRead: (card: number) => boolean) => boolean}
 */
function isInAHeap(cells, quads, grid, isRead) {
  const outline = around(cells, grid);
  const others = quads.filter((_, i) => isRead(i) && !cells.some(({ card }) => card === i));
  return others.some((quad) => sharedArea(quad, outline) > area(quad) * 0.6);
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
 * A column points at its player, who sits at its outer end, or else at the bottom of the photo.
 * @param {Lattice[]} hands
 * @param {Quad[]} quads
 */
function seatsOf(hands, quads) {
  const onTable = fromAbove(hands.flatMap(({ cells }) => cells.map(({ card }) => quads[card])));
  const lying = hands.map(({ cells }) => {
    const [centre, down] = [centreOf(cells), middle(cells.map((cell) => cell.down))];
    const ahead = onTable(plus(centre, down));
    return { centre: onTable(centre), down: direction(minus(ahead, onTable(centre))) };
  });
  const table = middleOfTable(lying);
  const alone = hands.length === 1;
  return lying.map(({ centre, down }) => {
    const outwards = alone ? awayFromRest(hands[0].cells, quads) : minus(centre, table);
    const isUpsideDown = dot(down, direction(outwards)) + down[1] * (alone ? 2 : 0.3) < 0;
    const bearing = bearingOf(alone ? times(down, isUpsideDown ? -1 : 1) : outwards);
    return { isUpsideDown, bearing };
  });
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
