// Everything that follows from a game's hands: scores, totals, places, the dealer, the end.
/** @import { Game, Hand, Round, Rules, Scored, Spot, Standing, Tally, Working } from "../types.js" */
import { once } from "../../lib/once.js";
import { cellsOf } from "../hand/cards.js";
import { score } from "../hand/scoring.js";
import { roundedAverage, sum } from "../numbers.js";
import { finalRound, hasLeft, isComplete, playersInOrder, playsToLimit } from "./state.js";
import { roundOf, roundsBegun, seatOf, spotAt, spotsIn } from "./state.js";

/** @type {(rules: Rules) => WeakMap<Hand, Working>} */
const workings = once(() => new WeakMap());

/** @type {(game: Game) => Tally} */
export const tallyOf = once((game) => {
  const totals = game.players.map((player) => player.carry);
  /** @type {Round[]} */
  const rounds = [];
  while (rounds.length < roundsBegun(game) || !stopsHere(game, rounds, totals))
    rounds.push(nextRound(game, rounds, totals));
  const current = rounds.find((round) => !round.complete) ?? null;
  return { game, rounds, current, standings: standingsAfter(game, rounds, !current) };
});

/** @type {(tally: Tally, spot: Spot) => Scored | null} */
export const scoredAt = (tally, spot) =>
  tally.rounds[roundOf(spot) - 1]?.hands.get(seatOf(spot)) ?? null;

/** @type {(game: Game, rounds: Round[], totals: number[]) => boolean} */
function stopsHere(game, rounds, totals) {
  if (rounds.length >= finalRound(game) || rounds.some((round) => !round.complete)) return true;
  const limit = playsToLimit(game) && rounds.length ? Number(game.rules.limit) : Infinity;
  return game.players.some((player) => !hasLeft(player) && totals[player.seat - 1] >= limit);
}

/** @type {(game: Game, round: number, previous?: number) => number} */
function dealerOf(game, round, previous) {
  const { order } = game;
  const start = previous
    ? order.indexOf(previous) + 1
    : order.indexOf(game.first_dealer ?? order[0]);
  const seats = [...order.slice(start), ...order.slice(0, start)];
  const spots = spotsIn(game, round);
  const present = seats.filter((seat) => spots.includes(spotAt(round, seat)));
  return (
    present.find((seat) => !game.hands[spotAt(round, seat)]?.sat_out) ?? present[0] ?? seats[0]
  );
}

/** Score the round after `rounds`, and add it to `totals`. @type {(game: Game, rounds: Round[], totals: number[]) => Round} */
function nextRound(game, rounds, totals) {
  const [number, { rules }] = [rounds.length + 1, game];
  const [spots, complete] = [spotsIn(game, number), isComplete(game, number)];
  const all = spots.map((spot) => game.hands[spot] && counted(game.hands[spot], rules));
  const played = all.filter((one) => one && !one.hand.sat_out);
  for (const one of complete ? played : []) {
    const isLowest = played.every((other) => other === one || one.points < other.points);
    if (isLowest) one.lowestBonus = rules.lowest_bonus;
    if (one.hand.went_out) one.goingOut = isLowest ? rules.out_bonus : rules.out_penalty;
    if (one.hand.went_out && !isLowest && rules.out_double) one.doubling = Math.max(one.points, 0);
    one.score += one.doubling + one.goingOut + one.lowestBonus;
  }
  const mayReset = complete && rules.limit_reset !== null && rounds.every((one) => one.complete);
  all.forEach((one, at) => {
    if (!one) return;
    const index = seatOf(spots[at]) - 1;
    if (one.hand.sat_out && complete) one.score = roundedAverage(played.map((p) => p.score));
    const total = totals[index] + one.score;
    if (mayReset && total === rules.limit) one.reset = Number(rules.limit_reset) - total;
    totals[index] = one.total = total + one.reset;
  });
  const hands = new Map(spots.map((spot, at) => [seatOf(spot), all[at] ?? null]));
  return { number, dealer: dealerOf(game, number, rounds.at(-1)?.dealer), complete, hands };
}

/** A hand before its round adds anything. @type {(hand: Hand, rules: Rules) => Scored} */
export function counted(hand, rules) {
  const known = workings(rules);
  if (hand.cards && !known.has(hand)) known.set(hand, score(cellsOf(hand.cards), rules));
  const working = known.get(hand) ?? null;
  const points = working?.points ?? hand.points ?? 0;
  const nothingYet = { doubling: 0, goingOut: 0, lowestBonus: 0, reset: 0, total: 0 };
  return { hand, working, points, score: points + hand.adjustment, ...nothingYet };
}

/** Best first, and those with no place last. @type {(game: Game, rounds: Round[], finished: boolean) => Standing[]} */
export function standingsAfter(game, rounds, finished) {
  const complete = rounds.filter((round) => round.complete);
  const all = playersInOrder(game).map((player) => {
    const [entered, counting] = [rounds, complete].map((some) =>
      some.flatMap((round) => round.hands.get(player.seat) ?? []),
    );
    const [total, settled] = [entered, counting].map((hands) =>
      sum([player.carry, ...hands.map((one) => one.score + one.reset)]),
    );
    const scores = counting.map((one) => one.score).sort((one, other) => one - other);
    // Nobody wins on a carry or on the others' averages alone.
    const isIn = !hasLeft(player) && (!finished || counting.some((one) => !one.hand.sat_out));
    return { player, total, settled, scores, isIn };
  });
  /** @type {(one: typeof all[0], other: typeof all[0]) => boolean} */
  function beats(one, other) {
    if (one.settled !== other.settled || game.rules.ties === "shared")
      return one.settled < other.settled;
    const at = one.scores.findIndex((points, index) => points !== other.scores[index]);
    return one.scores[at] < other.scores[at];
  }
  const standings = all.map((one) => ({
    ...{ player: one.player, total: one.total, settled: one.settled },
    place: one.isIn ? 1 + all.filter((other) => other.isIn && beats(other, one)).length : null,
  }));
  return standings.sort((one, other) => (one.place ?? 99) - (other.place ?? 99));
}
