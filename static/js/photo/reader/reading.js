// Reads a photo's pixels from start to finish.

import { Photo } from "./pixels.js";
import { search, usualLength } from "./search.js";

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
