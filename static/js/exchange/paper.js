// A paper sheet as it was typed in: the game that it makes, and what is doubtful about it.
/** @import { Game, Message, Rules } from "../golf/types.js" */
import { checked, insist, readNote } from "../golf/game/checks.js";
import { newGame } from "../golf/game/starting.js";
import { MAX_ROUNDS, MIN_PLAYERS, NO_HAND, SAT_OUT, spotAt } from "../golf/game/state.js";
import { tallyOf } from "../golf/game/tally.js";
import { message } from "../golf/messages.js";
import { range, sum, wholeNumber } from "../golf/numbers.js";

/**
 * @typedef {{name: string, scores: string[], total: string}} Column `total` is the pencil's.
 * @typedef {object} Paper Its numbers are text, and empty where nothing is typed.
 * @property {Column[]} columns
 * @property {boolean} isTotalsOnly
 * @property {string} rounds
 * @property {string} date
 * @property {string} note
 */

/** What the pencil wrote has these in it. */
const ALREADY_COUNTED = { lowest_bonus: 0, out_bonus: 0, out_penalty: 0, out_double: false };

/** @type {(name?: string) => Column} */
export const blankColumn = (name = "") => ({ name, scores: [], total: "" });

/** @type {(column: Column) => boolean} */
export const hasNumbers = ({ scores, total }) => Boolean(total) || scores.some(Boolean);

/** Those that are typed under a smaller number of rounds stay in view. @type {(paper: Paper) => number} */
export function roundsShown(paper) {
  const asked = Math.min(Math.trunc(Number(paper.rounds)) || 0, MAX_ROUNDS);
  return paper.isTotalsOnly ? 0 : Math.max(asked, roundsFilled(paper), 1);
}

/** @type {(paper: Paper) => number} */
const roundsFilled = ({ columns }) =>
  Math.max(0, ...columns.map(({ scores }) => scores.findLastIndex(Boolean) + 1));

/** The sum of its first `rounds` scores. @type {(column: Column, rounds?: number) => number} */
export const sumOf = ({ scores }, rounds) =>
  sum(scores.slice(0, rounds).map((text) => Number(text) || 0));

/** Once the column has all its rounds. @type {(paper: Paper, column: Column) => Message | false} */
export function miscount(paper, column) {
  const isFull = range(0, roundsShown(paper)).every((at) => column.scores[at]);
  return isFull && !paper.isTotalsOnly && difference(column, sumOf(column));
}

/** @type {(date: string, today: string) => Message | false} */
export const dateDoubt = (date, today) =>
  date > today && message("{date} is in the future.", { date: { date } });

/**
 * It may refuse, naming the field at fault: `name-1`, `score-1-1` (round, seat), `total-1`, …
 * Every column must be in use.
 * @type {(paper: Paper, id: string, looks: number[], rules: Rules) => Game}
 */
export function gameOnPaper(paper, id, looks, rules) {
  const few = message("Golf takes at least two players. Add another name.");
  insist(paper.columns.length >= MIN_PLAYERS, "wrong_player_count", few, "players");
  const starters = paper.columns.map(({ name }, at) => ({ name, look: looks[at] }));
  const begun = newGame(id, paper.date, starters, { ...rules, ...ALREADY_COUNTED });
  const scored = (paper.isTotalsOnly ? withTotals : withRounds)(begun, paper);
  const revisions = Object.fromEntries(Object.keys(scored.hands).map((spot) => [spot, 1]));
  return checked({ ...scored, revisions, note: readNote(paper.note) });
}

/** What to ask about before `game` is kept. @type {(paper: Paper, game: Game, today: string) => Message[]} */
export function doubtsAbout(paper, game, today) {
  const doubts = [dateDoubt(game.date, today)];
  const { rounds, standings } = tallyOf(game);
  if (!game.totals_only && rounds.length < roundsShown(paper))
    doubts.push(message("The scores stop after round {round}.", { round: rounds.length }));
  for (const { player, total } of game.totals_only ? [] : standings) {
    const { name, seat } = player;
    const missed = rounds.filter(({ hands }) => hands.get(seat)?.hand.sat_out);
    const gaps = { name, rounds: missed.map(({ number }) => number) };
    doubts.push(
      missed.length > 0 &&
        message("{name} has no score in round {rounds}, and gets the others’ average.", gaps),
      difference(paper.columns[seat - 1], total),
    );
  }
  return doubts.flatMap((doubt) => doubt || []);
}

/** @type {(column: Column, counted: number) => Message | false} */
const difference = ({ name, total }, counted) =>
  Number.isInteger(Number(total || NaN)) &&
  Number(total) !== counted &&
  message("{name}: the rounds add up to {counted}, where the sheet says {written}.", {
    name,
    counted,
    written: Number(total),
  });

/** @type {(text: string, field: string, most: number) => import("../golf/types.js").Hand} */
const pointsIn = (text, field, most) => ({
  ...NO_HAND,
  points: wholeNumber(Number(text), field, -most, most),
});

/** @type {(game: Game, paper: Paper) => Game} */
function withTotals(game, paper) {
  const rounds = wholeNumber(Number(paper.rounds || 1), "rounds", 1, MAX_ROUNDS);
  const hands = paper.columns.map(({ name, total }, at) => {
    const missing = message("Type the total of {name}, or clear the name.", { name });
    insist(total, "invalid_number", missing, `total-${at + 1}`);
    return [spotAt(1, at + 1), pointsIn(total, `total-${at + 1}`, 9999)];
  });
  return {
    ...game,
    rules: { ...game.rules, rounds, limit: null, limit_reset: null },
    hands: Object.fromEntries(hands),
    last_round: rounds > 1 ? 1 : null,
    // The totals of a single round are that round.
    totals_only: paper.rounds !== "1",
  };
}

/** @type {(game: Game, paper: Paper) => Game} */
function withRounds(game, paper) {
  const rounds = roundsFilled(paper);
  for (const [at, { name, scores }] of paper.columns.entries()) {
    const missing = message("Type the scores of {name}, or clear the name.", { name });
    insist(scores.some(Boolean), "invalid_number", missing, `score-1-${at + 1}`);
  }
  const hands = range(1, rounds + 1).flatMap((round) => {
    const texts = paper.columns.map(({ scores }) => scores[round - 1]);
    const missing = message("Round {round} has no scores.", { round });
    insist(texts.some(Boolean), "invalid_number", missing, `score-${round}-1`);
    return texts.map((text, at) => [
      spotAt(round, at + 1),
      text ? pointsIn(text, `score-${round}-${at + 1}`, 999) : SAT_OUT,
    ]);
  });
  const rules = game.rules.limit ? game.rules : { ...game.rules, rounds };
  const played = { ...game, rules, hands: Object.fromEntries(hands) };
  return tallyOf(played).current ? { ...played, last_round: rounds } : played;
}
