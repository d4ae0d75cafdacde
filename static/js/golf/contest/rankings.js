// Putting a contest's people in order.
/** @import { Message, Tally } from "../types.js" */
import { once } from "../../lib/once.js";
import { message } from "../messages.js";
import { folded } from "../names.js";
import { sum } from "../numbers.js";

/**
 * @typedef {object} Finish How a finished game went for someone who played a hand of it.
 * @property {string} name
 * @property {number | null} place Null for someone who left.
 * @property {number} total
 * @property {number} hands
 * @property {number} points The sum of their scores, without a carry.
 *
 * @typedef {{grid: number[] | null, finishes: Finish[]}} Outcome A game known only by its totals has no grid.
 * @typedef {{name: string, place: number | null, value: number | null, games: number, wins: number}} Line
 * @typedef {{name: string, parts: number, games: number, stayed: number, wins: number, hands: number, points: number}} Sums
 *
 * @typedef {object} Ranking
 * @property {Message} title
 * @property {Message} explanation
 * @property {(own: Finish, opponents: Finish[]) => number} earned What one game adds, in parts.
 * @property {(one: Sums, other: Sums) => number} compare Negative if `one` is ahead.
 */

/** Values are counted in parts of 1. Any number of opponents divides this, so sums are exact. */
const PARTS = 5_354_228_880;

/** @type {Ranking["compare"]} */
const highestFirst = (one, other) => other.parts - one.parts;

/** @type {Ranking["earned"]} */
function shareBeaten(own, opponents) {
  if (!opponents.length) return own.place ? 100 * PARTS : 0;
  const last = opponents.length + 2;
  const halves = opponents.map(({ place }) => 1 + Math.sign((place ?? last) - (own.place ?? last)));
  return 50 * sum(halves) * (PARTS / opponents.length);
}

/** @type {Record<string, Ranking>} */
export const RANKINGS = {
  wins: {
    title: message("Wins"),
    explanation: message("Most wins first, then the lowest average round."),
    earned: (own) => (own.place === 1 ? PARTS : 0),
    compare: highestFirst,
  },
  places: {
    title: message("Places"),
    explanation: message(
      "Each game gives 100 to the first, 0 to the last, and a share to those between.",
    ),
    earned: shareBeaten,
    compare: highestFirst,
  },
  total: {
    title: message("Total"),
    explanation: message("Whoever finished most games comes first, then the lowest sum of totals."),
    earned: (own) => (own.place ? own.total * PARTS : 0),
    compare: (one, other) => other.stayed - one.stayed || one.parts - other.parts,
  },
};

/** Of a finished game. @type {(tally: Tally) => Outcome} */
export const outcomeOf = once(({ game, rounds, standings }) => {
  const bySeat = [...standings].sort((one, other) => one.player.seat - other.player.seat);
  const finishes = bySeat.map(({ player, place, total }) => {
    const scores = rounds
      .flatMap(({ hands }) => hands.get(player.seat) ?? [])
      .filter(({ hand }) => !hand.sat_out)
      .map(({ score }) => score);
    return { name: player.name, place, total, hands: scores.length, points: sum(scores) };
  });
  const grid = game.totals_only ? null : [game.rules.rows, game.rules.columns];
  return { grid, finishes: finishes.filter(({ hands }) => hands) };
});

/**
 * Best first. The lowest average round breaks a tie, and those still level share a place.
 * @type {(ranking: string, people: string[], outcomes: Outcome[]) => Line[]}
 */
export function standingsOf(ranking, people, outcomes) {
  const all = sumsOf(RANKINGS[ranking], people, outcomes);
  /** @type {Ranking["compare"]} */
  const compare = (one, other) =>
    RANKINGS[ranking].compare(one, other) ||
    Number(!one.hands) - Number(!other.hands) ||
    one.points * other.hands - other.points * one.hands;
  const placed = all.filter(({ games }) => games).sort(compare);
  let place = 0;
  const lines = placed.map((one, at) => {
    if (!at || compare(placed[at - 1], one)) place = at + 1;
    const value = Math.round(one.parts / (PARTS / 10)) / 10;
    return { name: one.name, place, value, games: one.games, wins: one.wins };
  });
  const waiting = all.filter(({ games }) => !games);
  return [
    ...lines,
    ...waiting.map(({ name }) => ({ name, place: null, value: null, games: 0, wins: 0 })),
  ];
}

/** @type {(ranking: Ranking, people: string[], outcomes: Outcome[]) => Sums[]} */
function sumsOf(ranking, people, outcomes) {
  /** @type {(name: string) => Sums} */
  const none = (name) => ({ name, parts: 0, games: 0, stayed: 0, wins: 0, hands: 0, points: 0 });
  const all = new Map(people.map((name) => [folded(name), none(name)]));
  const averaged = mainGrid(outcomes);
  for (const { grid, finishes } of outcomes)
    for (const own of finishes) {
      const sums = all.get(folded(own.name)) ?? none(own.name);
      const opponents = finishes.filter((one) => one !== own);
      all.set(folded(own.name), sums);
      sums.parts += ranking.earned(own, opponents);
      sums.games += 1;
      sums.stayed += own.place ? 1 : 0;
      sums.wins += own.place === 1 ? 1 : 0;
      if (!grid || grid.join() !== averaged) continue;
      sums.hands += own.hands;
      sums.points += own.points;
    }
  return [...all.values()];
}

/** That of most hands. Six cards and nine are never averaged together. @param {Outcome[]} outcomes */
function mainGrid(outcomes) {
  /** @type {Map<string, number>} */
  const hands = new Map();
  for (const { grid, finishes } of outcomes)
    if (grid)
      hands.set(grid.join(), (hands.get(grid.join()) ?? 0) + sum(finishes.map((one) => one.hands)));
  return [...hands].sort((one, other) => other[1] - one[1])[0]?.[0];
}
