// Saving from the entry screen, and where the screen goes next.
/** @import { Spot } from "../golf/types.js" */
/** @import { Copy } from "../sync/types.js" */
/** @import { Play } from "./play.js" */
import { roundOf, seatOf, spotAt, spotsIn } from "../golf/game/state.js";
import { areSameCards, cellsOf } from "../golf/hand/cards.js";
import { message } from "../golf/messages.js";
import { keep } from "../lib/kept.js";
import { gameOf, isStillAt, withConflict, withMoves } from "../sync/copy.js";
import { OpenHand } from "./open-hand.js";

/** With points only, one Save takes every number typed in the round. @type {(open: OpenHand) => OpenHand[]} */
export function toSave(open) {
  const { play, spot } = open;
  const others = open.draft.mode === "points" ? spotsIn(play.game, roundOf(spot)) : [];
  const typed = others
    .filter((other) => other !== spot)
    .map((other) => new OpenHand(play, other))
    .filter((one) => one.typed);
  return [open, ...typed].filter((one) => one.hand && !one.isAsStored);
}

/** False if nothing was done. It may refuse. @type {(open: OpenHand) => Promise<boolean>} */
export async function save(open) {
  const { play, spot } = open;
  const [all, round] = [toSave(open), roundOf(spot)];
  const only = all.length === 1 ? all[0] : undefined;
  const labelOf = (/** @type {OpenHand | undefined} */ one) =>
    one
      ? message("{name}, round {round}", { name: one.name, round })
      : message("Round {round}", { round });
  const entries = all.map((one) => ({ one, move: one.moveWith(one.hand), over: one.draft.over }));
  /** Another phone's hand may have been stored since the tap. @param {Copy} copy */
  function edit(copy) {
    const held = entries.filter(({ one, over }) => !isStillAt(gameOf(copy), one.spot, over));
    const moves = entries.filter((entry) => !held.includes(entry)).map(({ move }) => move);
    return held.reduce(
      (now, { one, move, over }) => withConflict(now, move, over, labelOf(one)),
      moves.length ? withMoves(copy, moves, labelOf(only)) : copy,
    );
  }
  if (all.length && !(await play.change(edit, labelOf(only), only?.spot))) return false;
  if (all.some((one) => one.hand?.cards)) keep(`${play.copy.id}/hinted`, true);
  for (const one of [open, ...all]) if (one.hand) one.keep(null);
  return true;
}

/** Whether this looks like the hand of the round before, entered again. @type {(open: OpenHand) => boolean} */
export function repeatsLastRound({ play, spot, hand, stored }) {
  const earlier = spotAt(roundOf(spot) - 1, seatOf(spot));
  const previous = play.scoredAt(earlier);
  if (!hand || stored || !previous || previous.hand.sat_out) return false;
  if (hand.cards && previous.hand.cards)
    return areSameCards(cellsOf(hand.cards), cellsOf(previous.hand.cards));
  // The same points come up often, so they are only doubted if another phone entered the first.
  const wasEnteredHere = play.copy.steps.some(({ change }) =>
    change.hands.some(([at]) => at === earlier),
  );
  return (
    seatOf(spot) === play.ownSeat &&
    !wasEnteredHere &&
    new OpenHand(play, spot).scored?.points === previous.points
  );
}

/** The next hand to enter after `spot`, or null for the scoreboard. @type {(play: Play, spot: Spot) => Spot | null} */
export function spotAfter(play, spot) {
  if (play.ownSeat) return (seatOf(spot) === play.ownSeat && play.ownSpot) || null;
  const spots = spotsIn(play.game, roundOf(spot));
  const onward = [...spots.slice(spots.indexOf(spot) + 1), ...spots];
  return onward.find((other) => other !== spot && !play.game.hands[other]) ?? null;
}
