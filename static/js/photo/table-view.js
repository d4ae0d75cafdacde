// The table's photo, with each hand outlined where it lies. Hands added later are set beneath it.
/** @import { View } from "../lib/view.js" */
/** @import { Point } from "./reader/geometry.js" */
/** @import { RoundPhoto, TableHand } from "./round.js" */
import { EMBLEMS } from "../lib/emblems.js";
import { h } from "../lib/view.js";
import { colourOf } from "../ui/looks.js";
import { pictureNamed } from "./pictures.js";

/**
 * @typedef {object} Tag
 * @property {{look: number}} [player]
 * @property {string} text
 * @property {string} spoken
 * @property {boolean} isAsked
 * @property {boolean} isIn
 *
 * @typedef {{x: number, y: number, width: number, height: number}} Box
 */

/** As shares of the part of the photo that is shown. */
const [MARGIN, LETTER, ADDED] = [0.06, 0.052, 0.22];
const [USUAL_SHAPE, ADDED_IN_A_ROW] = [1.4, 4];

/** @type {(photo: RoundPhoto, tagOf: (hand: TableHand) => Tag, onTap: (at: number) => void) => View} */
export function tableView({ picture, hands }, tagOf, onTap) {
  const shown = around(hands.flatMap(({ lies }) => lies?.outline ?? []));
  const added = hands.filter(({ lies }) => !lies);
  const boxes = added.map((_, at) => boxBeneath(shown, at));
  const whole = { ...shown, height: Math.max(...[shown, ...boxes].map(bottomOf)) - shown.y };
  const letter = Math.max(whole.width, whole.height * USUAL_SHAPE) * LETTER;
  const outlines = hands.map((hand) => hand.lies?.outline ?? cornersOf(boxes[added.indexOf(hand)]));
  const { name, width, height } = picture;
  return h(
    "svg#table-photo",
    { viewBox: viewBoxOf(whole), "font-size": letter },
    h(
      "svg",
      { ...shown, viewBox: viewBoxOf(shown) },
      h("rect.cloth", shown),
      h("image", { href: pictureNamed(name), width, height }),
    ),
    added.map((hand, at) => h("image", { href: pictureNamed(hand.picture), ...boxes[at] })),
    hands.map((hand, at) => outlined(outlines[at], tagOf(hand), letter, at, () => onTap(at))),
  );
}

/** @type {(outline: Point[], tag: Tag, letter: number, at: number, onclick: () => void) => View} */
function outlined(outline, { player, text, spoken, isAsked, isIn }, letter, at, onclick) {
  const [x, y] = [0, 1].map((axis) => outline.reduce((sum, point) => sum + point[axis], 0) / 4);
  const width = letter * (text.length * 0.62 + (player ? 2.2 : 1));
  const points = outline.join(" ");
  return h(
    "g.outlined",
    {
      class: [player && colourOf(player), isAsked && "asked", isIn && "in"],
      "data-hand": at,
      role: "button",
      tabindex: 0,
      "aria-label": spoken,
      onclick,
      onkeydown: (/** @type {KeyboardEvent} */ { key }) =>
        ["Enter", " "].includes(key) && onclick(),
    },
    h("polygon.halo", { points }),
    h("polygon", { points }),
    h("rect", {
      x: x - width / 2,
      y: y - letter * 0.8,
      width,
      height: letter * 1.6,
      rx: letter * 0.8,
    }),
    h("text", { x, y }, player && `${EMBLEMS[player.look]} `, text),
  );
}

/** @type {(points: Point[]) => Box} */
function around(points) {
  const [xs, ys] = [0, 1].map((axis) => points.map((point) => point[axis]));
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  const [width, height] = [Math.max(...xs) - x, Math.max(...ys) - y];
  const margin = (Math.max(width, height) * MARGIN) / 2;
  return { x: x - margin, y: y - margin, width: width + 2 * margin, height: height + 2 * margin };
}

/** @type {(shown: Box, at: number) => Box} */
function boxBeneath(shown, at) {
  const [pitch, side] = [shown.width / ADDED_IN_A_ROW, shown.width * ADDED];
  const [row, column] = [Math.floor(at / ADDED_IN_A_ROW), at % ADDED_IN_A_ROW];
  const gap = (pitch - side) / 2;
  const [x, y] = [shown.x + column * pitch + gap, bottomOf(shown) + row * pitch + gap];
  return { x, y, width: side, height: side };
}

/** @type {(box: Box) => number} */
const bottomOf = ({ y, height }) => y + height;

/** @type {(box: Box) => string} */
const viewBoxOf = ({ x, y, width, height }) => `${x} ${y} ${width} ${height}`;

/** @type {(box: Box) => Point[]} */
const cornersOf = ({ x, y, width, height }) => [
  [x, y],
  [x + width, y],
  [x + width, y + height],
  [x, y + height],
];
