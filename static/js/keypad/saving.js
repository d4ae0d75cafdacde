// Saving from the entry screen, and where the screen goes next.
/** @import { Spot } from "../golf/types.js" */
/** @import { Play } from "../board/play.js" */
import { roundOf, seatOf, spotAt, spotsIn } from "../golf/game/state.js";
import { areSameCards, cellsOf } from "../golf/hand/cards.js";
import { message } from "../golf/messages.js";
import { keep } from "../lib/kept.js";
import { withConflict } from "../sync/copy.js";
import { OpenHand } from "./open-hand.js";

/** With points only, one Save takes every new number typed in the round. @type {(open: OpenHand) => OpenHand[]} */
export function toSave(open) {
  const { play, spot } = open;
  const others = open.draft.mode === "points" ? spotsIn(play.game, roundOf(spot)) : [];
  const typed = others
    .filter((other) => other !== spot)
    .map((other) => new OpenHand(play, other))
    .filter((one) => one.begun?.mode === "points" && !one.stored && !one.isOvertaken);
  return [open, ...typed].filter((one) => one.hand && !one.isAsStored);
}

/** False if nothing was done. It may refuse. @type {(open: OpenHand) => Promise<boolean>} */
export async function save(open) {
  const { play, spot } = open;
  const all = toSave(open);
  const [first, round] = [all[0], roundOf(spot)];
  const label =
    !first || all.length > 1
      ? message("Round {round}", { round })
      : message("{name}, round {round}", { name: first.name, round });
  const saved = all.includes(open) && open.isOvertaken ? [open] : all;
  const moves = saved.map((one) => one.moveWith(one.hand));
  const isDone = !first
    ? true
    : first.isOvertaken
      ? await play.change(
          (copy) => withConflict(copy, moves[0], first.draft.over, label),
          label,
          spot,
        )
      : await play.act(moves, label, all.length > 1 ? undefined : first.spot);
  if (!isDone) return false;
  if (moves.some((move) => move.hand.cards)) keep(`${play.copy.id}/hinted`, true);
  for (const one of [open, ...saved]) if (one.hand) one.keep(null);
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
