// Whose each hand in a table's photo is. What cannot be told is left open, for the screen to ask.
/** @import { Game } from "../golf/types.js" */
/** @import { Places, RoundPhoto, TableHand } from "./round.js" */
import { playerAt, seatOf, spotsIn } from "../golf/game/state.js";
import { handsIn, sameAmong } from "./likeness.js";

/** How far round the table, in degrees, a hand may lie from its player's place of last round. */
const MOST_DRIFT = 30;

/** The players who have cards in a round, in the order of play. @type {(game: Game, round: number) => {name: string, spot: string}[]} */
export const playersWithCards = (game, round) =>
  spotsIn(game, round)
    .filter((spot) => !game.hands[spot]?.sat_out)
    .map((spot) => ({ name: playerAt(game, seatOf(spot)).name, spot }));

/** For each hand, the name under which the game already has those very cards. @type {(photo: RoundPhoto, game: Game) => (string | undefined)[]} */
export const enteredNames = ({ hands, round }, game) =>
  hands.map(
    (hand) =>
      handsIn(game, round).find(({ cards }) => sameAmong(hands, cards, game.rules.columns) === hand)
        ?.name,
  );

/** Those whose cards may be in the photo, and have not been found there. @type {(photo: RoundPhoto, game: Game) => string[]} */
export const unplaced = ({ round, hands }, game) =>
  playersWithCards(game, round)
    .filter(({ name, spot }) => !game.hands[spot]?.cards && !ownedBy(hands, name))
    .map(({ name }) => name);

/** @type {(hands: TableHand[], name: string) => TableHand | undefined} */
export const ownedBy = (hands, name) => hands.find(({ owner }) => owner === name);

/** With every owner that follows from those it has. @type {(photo: RoundPhoto, game: Game) => RoundPhoto} */
export const withOwners = (photo, game) =>
  [asEntered, asLastRound, inOrderOfPlay, byElimination].reduce(
    (now, step) => ({ ...now, hands: step(now, game) }),
    photo,
  );

/** @typedef {(photo: RoundPhoto, game: Game) => TableHand[]} Step */

/** @type {Step} */
function asEntered(photo, game) {
  const [{ hands, round }, entered] = [photo, enteredNames(photo, game)];
  const names = playersWithCards(game, round).map(({ name }) => name);
  return hands.map((hand, at) => {
    if (entered[at]) return { ...hand, owner: entered[at] };
    const isLost = hand.owner && (!names.includes(hand.owner) || entered.includes(hand.owner));
    return isLost ? { ...hand, owner: null } : hand;
  });
}

/** @type {(one: number, other: number) => number} */
const degreesApart = (one, other) => Math.abs(((one - other + 540) % 360) - 180);

/** Last round's places as this photo sees them, if a hand shows where it was taken from. @type {(photo: RoundPhoto) => Places} */
function placesInView({ hands, places }) {
  const [turn = 0] = hands.flatMap(({ owner, lies }) =>
    places.flatMap(({ name, bearing }) => (lies && name === owner ? lies.bearing - bearing : [])),
  );
  return places.map(({ name, bearing }) => ({ name, bearing: (bearing + turn + 360) % 360 }));
}

/** The places to remember for next round. @type {(photo: RoundPhoto) => Places} */
export function placesAfter(photo) {
  const seen = photo.hands.flatMap(({ owner, lies }) =>
    owner && lies ? { name: owner, bearing: lies.bearing } : [],
  );
  const unseen = placesInView(photo).filter(({ name }) => !seen.some((one) => one.name === name));
  return [...seen, ...unseen];
}

/** The one that is near, and twice as near as any other. @type {<T extends {bearing: number}>(all: T[], bearing: number) => T | undefined} */
function plainlyNearest(all, bearing) {
  const away = all.map((one) => degreesApart(one.bearing, bearing));
  const [least, next = Infinity] = [...away].sort((a, b) => a - b);
  return least < Math.min(MOST_DRIFT, next / 2) ? all[away.indexOf(least)] : undefined;
}

/** @type {Step} */
function asLastRound(photo, game) {
  const { hands, round } = photo;
  const [places, lying] = [placesInView(photo), hands.flatMap(({ lies }) => lies ?? [])];
  return hands.map((hand) => {
    const place = hand.owner === null && hand.lies && plainlyNearest(places, hand.lies.bearing);
    if (!place || plainlyNearest(lying, place.bearing) !== hand.lies) return hand;
    const isPlaying = playersWithCards(game, round).some(({ name }) => name === place.name);
    return isPlaying && !ownedBy(hands, place.name) ? { ...hand, owner: place.name } : hand;
  });
}

/** What follows `first` in a ring, up to `last` or else all the way round. @type {<T>(ring: T[], first: T, last: T) => T[]} */
function between(ring, first, last) {
  const onward = [...ring, ...ring].slice(ring.indexOf(first) + 1);
  return onward.slice(0, onward.indexOf(last));
}

/** Only where as many hands as players lie between two known ones, so that none shifts into a gap. @type {Step} */
function inOrderOfPlay(photo, game) {
  const { hands, round, places } = photo;
  const names = playersWithCards(game, round).map(({ name }) => name);
  const seated = [...places].sort((a, b) => a.bearing - b.bearing).map(({ name }) => name);
  const ring = names.every((name) => seated.includes(name)) ? seated : names;
  const lying = hands.filter(({ lies, owner }) => lies && owner !== "");
  const known = lying.filter(({ owner }) => owner);
  const free = new Set(unplaced(photo, game));
  /** @type {Map<TableHand, string>} */
  const proposed = new Map();
  known.forEach((first, at) => {
    const last = known[(at + 1) % known.length];
    const open = between(lying, first, last);
    const players = between(ring, `${first.owner}`, `${last.owner}`).filter((one) => free.has(one));
    if (open.length !== players.length) return;
    open.forEach((hand, turn) => proposed.set(hand, players[turn]));
    players.forEach((name) => free.delete(name));
  });
  return hands.map((hand) => ({ ...hand, owner: proposed.get(hand) ?? hand.owner }));
}

/** @type {Step} */
function byElimination(photo, game) {
  const [open, names] = [photo.hands.filter(({ owner }) => owner === null), unplaced(photo, game)];
  const isForced = open.length === 1 && names.length === 1;
  return photo.hands.map((hand) =>
    isForced && hand === open[0] ? { ...hand, owner: names[0] } : hand,
  );
}
