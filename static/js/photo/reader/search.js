// Looks over a photo, again and in other ways if need be, until it has seen all the cards.

import { examine } from "./cards.js";
import { findPlaces } from "./finder.js";
import { area, box, length, middle, minus, sharedArea, within } from "./geometry.js";
import { findHands } from "./hands.js";

/** @import { Sighting } from "./cards.js" */
/** @import { Quad } from "./geometry.js" */
/** @import { Networks } from "./loading.js" */
/** @import { Photo } from "./pixels.js" */

/** The sizes at which the finder looks at the photo, until it has seen enough. */
const SIZES = [288, 128, 448, 672];
/** The finder parts cards well once the usual one is this many pixels long. */
const WELL_SEEN = 36;
/** Where a card's neighbours would lie, in its own widths and heights. */
const NEXT_TO = [
  [1.15, 0],
  [-1.15, 0],
  [0, 1.1],
  [0, -1.1],
].map(([x, y]) => box(x, y, x + 1, y + 1));

/**
 * @param {Networks} networks
 * @param {Photo} photo
 * @param {import("./lattice.js").Grid} grid
 */
export function search(networks, photo, grid) {
  /** @type {Sighting[]} */
  let sightings = [];
  /** @type {import("./hands.js").Layout[]} */
  let layouts = [];
  /** @type {Set<Sighting>} */
  const lookedAround = new Set();

  /** @type {(place: Quad, leastIndexes: number) => void} */
  const look = (place, leastIndexes) => {
    const isThere = (/** @type {Sighting} */ { quad, clear }) =>
      clear && sharedArea(place, quad) > area(place) * 0.4;
    const sighting = !sightings.some(isThere) && examine(networks, photo, place);
    if (sighting && sighting.indexes >= leastIndexes && isCredible(photo, sighting)) {
      sightings = withoutRepeats([...sightings, sighting]);
    }
  };

  for (const size of SIZES) {
    for (const place of findPlaces(networks.finder, photo, size)) look(place, 0);
    // This catches a card that the finder missed, or joined to the next.
    for (let known; (known = sightings.find((one) => one.clear && !lookedAround.has(one)));) {
      lookedAround.add(known);
      for (const shares of NEXT_TO) {
        const place = within(known.quad, shares);
        if (shareInside(photo, place) > 0.7) look(place, 1.2);
      }
    }
    sightings = sightings.filter((sighting) => isLikeTheRest(sighting, sightings));
    const quads = sightings.map(({ quad }) => quad);
    layouts = findHands(quads, grid);
    const wellSeen = usualLength(photo, sightings) * size > WELL_SEEN;
    if (layouts.length ? wellSeen : size > SIZES[0] && wellSeen) break;
    if (size > SIZES[0] && !sightings.length) break;
  }
  return { sightings, layouts };
}

/**
 * The median card's length, as a share of the photo's longer side. NaN if there is no card.
 * @param {Photo} photo
 * @param {Sighting[]} sightings
 */
export function usualLength({ width, height }, sightings) {
  const lengths = sightings.map(({ quad }) => length(minus(quad[3], quad[0])));
  return lengths.sort((a, b) => a - b)[lengths.length >> 1] / Math.max(width, height);
}

/** @type {(photo: Photo, quad: Quad) => number} */
const shareInside = ({ width, height }, quad) =>
  sharedArea(quad, box(0, 0, width, height)) / area(quad);

/**
 * With no index to vouch for it, a card must be whole and look much like one.
 * @type {(photo: Photo, sighting: Sighting) => boolean}
 */
const isCredible = (photo, { quad, indexes, presence }) =>
  indexes > 0.8 || (presence > 0.8 && shareInside(photo, quad) > 0.93);

/**
 * Whether a card that is in doubt has about the size of the nearest one that is not.
 * @param {Sighting} sighting
 * @param {Sighting[]} all
 */
function isLikeTheRest({ quad, card }, all) {
  const distance = (/** @type {Sighting} */ other) =>
    length(minus(middle(other.quad), middle(quad)));
  const [nearest] = all.filter(({ clear }) => clear).sort((a, b) => distance(a) - distance(b));
  if (card.sure || !nearest) return true;
  const growth = area(quad) / area(nearest.quad);
  return growth > 0.55 && growth < 1.7;
}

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
