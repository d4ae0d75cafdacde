// Reads a photo's pixels from start to finish.

import { examine } from "./cards.js";
import { findPlaces } from "./finder.js";
import { area, box, length, minus, sharedArea } from "./geometry.js";
import { findHands } from "./hands.js";
import { Photo } from "./pixels.js";

/** @import { Networks, Sighting } from "./cards.js" */
/** @import { Quad } from "./geometry.js" */
/** @import { Grid } from "./lattice.js" */
/** @import { Pixels } from "./pixels.js" */
/** @import { Card } from "./verdict.js" */
/**
 * @typedef {object} Findings
 * @property {Card[]} cards every face-up card
 * @property {{ cells: Card[], picture: Pixels }[]} hands clockwise from the nearest
 * @property {number} found how many cards were seen, face up or down
 * @property {null | "no-cards" | "step-back" | "come-closer" | "tidy-up"} advice if there is no hand
 */

/** The sizes at which the finder looks at the photo, until it has seen enough. */
const SIZES = [256, 128, 416, 672];
/** The finder has seen enough at a size at which the usual card is this many pixels long. */
const WELL_SEEN = 36;
/** A card that is shorter than this share of the photo's longer side is too far away. */
const FAR_CARD = 0.06;
const PICTURE_SIZE = 600;

/**
 * @param {Networks} networks
 * @param {Pixels} pixels
 * @param {Grid} grid
 * @returns {Findings}
 */
export function readPixels(networks, pixels, grid) {
  const photo = new Photo(pixels);
  const { sightings, layouts } = search(networks, photo, grid);
  const hands = layouts.map(({ cards, outline, doubtful }) => ({
    cells: cards.map((i) => ({ ...sightings[i].card, sure: sightings[i].card.sure && !doubtful })),
    picture: pictureOf(photo, outline, grid),
  }));
  return {
    cards: sightings.filter(({ faceDown }) => !faceDown).map(({ card }) => card),
    hands,
    found: sightings.length,
    advice: hands.length ? null : advice(photo, sightings, grid),
  };
}

/**
 * @param {Networks} networks
 * @param {Photo} photo
 * @param {Grid} grid
 */
export function search(networks, photo, grid) {
  /** @type {Sighting[]} */
  let sightings = [];
  /** @type {import("./hands.js").Layout[]} */
  let layouts = [];
  for (const size of SIZES) {
    const settled = sightings.filter(({ clear }) => clear);
    const fresh = findPlaces(networks.finder, photo, size)
      .filter((place) => !settled.some(({ quad }) => sharedArea(place, quad) > area(place) * 0.6))
      .flatMap((place) => examine(networks, photo, place) ?? [])
      .filter(({ quad, indexes }) => indexes > 0.8 || shareInside(photo, quad) > 0.93);
    sightings = withoutRepeats([...sightings, ...fresh]);
    const quads = sightings.map(({ quad }) => quad);
    layouts = findHands(quads, grid);
    const wellSeen = usualLength(photo, sightings) * size > WELL_SEEN;
    if (layouts.length ? wellSeen : size > SIZES[0] && (wellSeen || !sightings.length)) break;
  }
  return { sightings, layouts };
}

/** @type {(photo: Photo, quad: Quad) => number} */
const shareInside = ({ width, height }, quad) =>
  sharedArea(quad, box(0, 0, width, height)) / area(quad);

/**
 * Of sightings that lie on each other, keeps the most convincing.
 * @param {Sighting[]} sightings
 */
function withoutRepeats(sightings) {
  const worth = (/** @type {Sighting} */ { presence, indexes }) => presence * 2 + indexes;
  /** @type {Sighting[]} */
  const kept = [];
  for (const sighting of sightings.sort((a, b) => worth(b) - worth(a))) {
    const repeats = (/** @type {Sighting} */ { quad }) =>
      sharedArea(quad, sighting.quad) > Math.min(area(quad), area(sighting.quad)) * 0.55;
    if (!kept.some(repeats)) kept.push(sighting);
  }
  return kept;
}

/**
 * The median card's length, as a share of the photo's longer side.
 * @param {Photo} photo
 * @param {Sighting[]} sightings
 */
function usualLength({ width, height }, sightings) {
  const lengths = sightings.map(({ quad }) => length(minus(quad[3], quad[0])));
  return lengths.sort((a, b) => a - b)[lengths.length >> 1] / Math.max(width, height);
}

/**
 * @param {Photo} photo
 * @param {Sighting[]} sightings
 * @param {Grid} grid
 * @returns {Findings["advice"]}
 */
function advice(photo, sightings, { rows, columns }) {
  if (!sightings.length) return "no-cards";
  if (usualLength(photo, sightings) < FAR_CARD) return "come-closer";
  return sightings.length < rows * columns ? "step-back" : "tidy-up";
}

/**
 * A hand's part of the photo, straightened.
 * @param {Photo} photo
 * @param {Quad} outline
 * @param {Grid} grid
 * @returns {Pixels}
 */
function pictureOf(photo, outline, { rows, columns }) {
  const sides = [columns * 0.73, rows];
  const [width, height] = sides.map((side) =>
    Math.round((side / Math.max(...sides)) * PICTURE_SIZE),
  );
  const { values } = photo.crop(outline, width, height);
  const data = new Uint8ClampedArray(width * height * 4).fill(255);
  for (let from = 0, to = 0; from < values.length; to++) {
    for (let channel = 0; channel < 3; channel++) data[to++] = values[from++];
  }
  return { width, height, data };
}
