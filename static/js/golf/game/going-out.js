// Rounds in which the rules count going out, and nobody is marked as having gone out.
/** @import { Game, Spot, Tally } from "../types.js" */
import { once } from "../../lib/once.js";
import { isSame } from "../../lib/same.js";
import { goingOutCounts } from "../rules/deck.js";
import { whoWentOut } from "./hands.js";
import { spotsIn } from "./state.js";
import { tallyOf } from "./tally.js";

/** The numbers of the complete ones. @type {(tally: Tally) => number[]} */
export const unmarkedRounds = once(({ game, rounds }) =>
  (goingOutCounts(game.rules) && !game.totals_only ? rounds : [])
    .filter(({ complete, number }) => complete && !whoWentOut(game, number))
    .map(({ number }) => number),
);

/** For each player of such a round, the tally if it was they. @type {(game: Game, round: number) => [Spot, Tally][]} */
export const talliesIfOut = (game, round) =>
  spotsIn(game, round)
    .filter((spot) => !game.hands[spot].sat_out)
    .map((spot) => {
      const hand = { ...game.hands[spot], went_out: true };
      return [spot, tallyOf({ ...game, hands: { ...game.hands, [spot]: hand } })];
    });

/** @type {(tally: Tally) => number[]} */
const winningSeats = ({ current, standings }) =>
  current ? [] : standings.filter(({ place }) => place === 1).map(({ player }) => player.seat);

/** Whether a finished game's winner depends on who went out in its last round. @type {(tally: Tally) => boolean} */
export const isUndecided = once((tally) => {
  const last = tally.rounds.length;
  if (tally.current || !unmarkedRounds(tally).includes(last)) return false;
  return talliesIfOut(tally.game, last).some(
    ([, other]) => !isSame(winningSeats(other), winningSeats(tally)),
  );
});
