// A round's photo as plain values, what each tap does to it, and what Save would store.
/** @import { Game, Spot } from "../golf/types.js" */
/** @import { HandToSave, Session } from "../session/types.js" */
/** @import { Doubt, ReadHand } from "./findings.js" */
/** @import { Quad } from "./reader/geometry.js" */
import { isComplete, spotsIn } from "../golf/game/state.js";
import { handOf, newDraft } from "../session/draft.js";
import { takesAHand } from "../session/spots.js";
import { gameOf } from "../sync/copy.js";
import { handsIn, sameAmong } from "./likeness.js";
import { ownedBy, playersWithCards, unplaced } from "./owners.js";

/**
 * @typedef {object} Placing
 * @property {{outline: Quad, bearing: number} | null} lies Null if a later photo added it.
 * @property {string | null} owner A player's name, "" for nobody, or null while it is not known.
 *
 * @typedef {ReadHand & Placing} TableHand
 * @typedef {{name: string, bearing: number}[]} Places Where each player's hand lay.
 *
 * @typedef {object} RoundPhoto
 * @property {number} round
 * @property {{name: string, width: number, height: number}} picture
 * @property {TableHand[]} hands Clockwise, and then those that were added.
 * @property {Places} places Last round's.
 */

/** A player's own phone goes on to the next round while the last one still lies on the table. @type {(game: Game, open: number, hands: ReadHand[]) => number} */
export function roundShown(game, open, hands) {
  const isBegun = spotsIn(game, open).some((spot) => game.hands[spot]);
  if (open === 1 || isBegun || isComplete(game, open - 1)) return open;
  const earlier = handsIn(game, open - 1);
  const isThere = hands.some(({ cards }) => sameAmong(earlier, cards, game.rules.columns));
  return isThere || !earlier.length ? open - 1 : open;
}

/** @type {(photo: RoundPhoto, change: (hand: TableHand, at: number) => Partial<TableHand> | false) => RoundPhoto} */
const withHands = (photo, change) => ({
  ...photo,
  hands: photo.hands.map((hand, at) => ({ ...hand, ...change(hand, at) })),
});

/** A later photo adds its new hands, and its reading of any that it saw better. @type {(photo: RoundPhoto, hands: ReadHand[], columns: number) => RoundPhoto} */
export function withAdded(photo, hands, columns) {
  const bettered = withHands(photo, ({ cards, doubts }) => {
    const again = sameAmong(hands, cards, columns);
    return again && again.doubts.length < doubts.length ? again : false;
  });
  const added = hands
    .filter(({ cards }) => !sameAmong(photo.hands, cards, columns))
    .map((hand) => ({ ...hand, lies: null, owner: null }));
  return { ...bettered, hands: [...bettered.hands, ...added] };
}

/** Any hand that they had goes to this one's owner. @type {(photo: RoundPhoto, given: number, name: string) => RoundPhoto} */
export const withOwner = (photo, given, name) =>
  withHands(photo, ({ owner }, at) =>
    at === given
      ? { owner: name }
      : name !== "" && owner === name && { owner: photo.hands[given].owner || null },
  );

/** @type {(photo: RoundPhoto, one: string, other: string) => RoundPhoto} */
export const withSwapped = (photo, one, other) =>
  withHands(photo, ({ owner }) => ({
    owner: owner === one ? other : owner === other ? one : owner,
  }));

/** @type {(photo: RoundPhoto) => RoundPhoto} */
export const withoutOwners = (photo) => ({
  ...withHands(photo, () => ({ owner: null })),
  places: [],
});

/** @type {(photo: RoundPhoto, changed: number, cell: number, card: string) => RoundPhoto} */
export const withCard = (photo, changed, cell, card) =>
  withHands(
    photo,
    ({ cards, doubts }, at) =>
      at === changed && {
        cards: cards.map((old, other) => (other === cell ? card : old)),
        doubts: doubts.filter((doubt) => doubt.cell !== cell),
      },
  );

/** Every card that was read is right. @type {(photo: RoundPhoto, checked: number) => RoundPhoto} */
export const withAllConfirmed = (photo, checked) =>
  withHands(
    photo,
    ({ cards, doubts }, at) =>
      at === checked && { doubts: doubts.filter(({ cell }) => !cards[cell]) },
  );

/** The hands that the game is waiting for. @type {(photo: RoundPhoto, game: Game) => {spot: Spot, hand: TableHand}[]} */
export const awaited = ({ round, hands }, game) =>
  playersWithCards(game, round).flatMap(({ name, spot }) => {
    const hand = ownedBy(hands, name);
    return hand && !game.hands[spot] && takesAHand(game, spot) ? { spot, hand } : [];
  });

/** The players whom the round would still wait for. @type {(photo: RoundPhoto, game: Game) => string[]} */
export const leftOut = ({ round, hands }, game) =>
  playersWithCards(game, round)
    .filter(({ name, spot }) => !game.hands[spot] && !ownedBy(hands, name))
    .map(({ name }) => name);

/** What must be answered before Save: whose a hand is, then each card in doubt. @type {(photo: RoundPhoto, game: Game) => {at: number, doubt?: Doubt}[]} */
export function questions(photo, game) {
  const { hands } = photo;
  const isWanted = unplaced(photo, game).length > 0 && leftOut(photo, game).length > 0;
  return [
    ...hands.flatMap(({ owner }, at) => (isWanted && owner === null ? { at } : [])),
    ...awaited(photo, game).flatMap(({ hand }) =>
      hand.doubts.map((doubt) => ({ at: hands.indexOf(hand), doubt })),
    ),
  ];
}

/** Each whole hand, with any adjustment or going out that was tapped in before the photo. @type {(photo: RoundPhoto, session: Session) => HandToSave[]} */
export function handsToSave(photo, { copy, drafts }) {
  const game = gameOf(copy);
  return awaited(photo, game).flatMap(({ spot, hand: { cards } }) => {
    const blank = newDraft(game.rules);
    const hand =
      handOf({ ...blank, ...drafts[spot], mode: "cards", cards }) ?? handOf({ ...blank, cards });
    return hand ? { spot, hand, over: null } : [];
  });
}
