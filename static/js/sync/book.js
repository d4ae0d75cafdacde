// What the phone knows of its scorebook: the people, their looks, and the rules they have played.
// It adds what its own games tell, so that all of this works with no server.
/** @import { Rules } from "../golf/types.js" */
import { hasLeft, playersInOrder } from "../golf/game/state.js";
import { tallyOf } from "../golf/game/tally.js";
import { folded } from "../golf/names.js";
import { COLOURS, EMBLEMS } from "../lib/emblems.js";
import { keep, kept } from "../lib/kept.js";
import { isSame } from "../lib/same.js";
import { canPlay, gameOf } from "./copy.js";
import { takeOverFirstRelease } from "./first-release.js";
import { courier, pollWith, shelf } from "./phone.js";

/**
 * @typedef {{name: string, look: number}} Person
 * @typedef {{name: string, rules: Rules}} Saved Its name is empty if it was not given one.
 * @typedef {{state: "none" | "held" | "cut_off", is_home: boolean, people: Person[],
 *   last_players: string[], last_rules: Rules | null, rules: Saved[]}} Book
 */

const FINISHED_GAMES_KEPT = 20;
const REFRESH_MS = 10_000;

/** @type {() => Book} */
export const book = () =>
  kept("book") ?? { state: "none", people: [], last_players: [], last_rules: null, rules: [] };

/** Fetch the scorebook and its games in progress, and again now and then. @param {() => void} then */
export function refreshBook(then) {
  let fetchedAt = 0;
  pollWith(async () => {
    const isDue = Date.now() - fetchedAt > REFRESH_MS || courier.trouble !== null;
    const answer = isDue && (await courier.ask("sync/book"));
    if (!answer) return;
    fetchedAt = Date.now();
    const { games, ...facts } = answer.body;
    keep("book", facts);
    for (const shape of games) await courier.take(shape.keys.play, shape);
    const listed = games.map((/** @type {any} */ shape) => shape.keys.play);
    for (const copy of shelf.all.filter(({ key }) => key && !listed.includes(key)))
      if (canPlay(copy) && tallyOf(gameOf(copy)).current) await courier.refresh(`${copy.key}`);
    await takeOverFirstRelease(shelf).catch(() => {});
    await dropOldCopies();
    then();
  });
}

/** For a phone that came straight to a game, so that an arrival can get their look with no server. */
export async function learnThePeople() {
  const answer = !kept("book") && (await courier.ask("sync/book"));
  if (answer) keep("book", { ...answer.body, games: undefined });
}

/** The games that this phone can play, the latest first. */
export const ownCopies = () =>
  shelf.all.filter(canPlay).sort((one, other) => other.changedAt - one.changedAt);

/** The latest first. @returns {Person[]} */
export function people() {
  const own = ownCopies().flatMap((copy) => playersInOrder(gameOf(copy)));
  const all = [...book().people, ...own];
  return all.filter(
    (one, at) => all.findIndex(({ name }) => folded(name) === folded(one.name)) === at,
  );
}

/** Each one's usual look or, for someone new, the least used. @type {(names: string[], taken?: number[]) => number[]} */
export function looksFor(names, taken = []) {
  const known = people();
  const sameColours = taken.map((look) => (look + COLOURS) % EMBLEMS.length);
  const used = [...taken, ...taken, ...sameColours, ...known.map((one) => one.look)];
  return names.map((name) => {
    const uses = EMBLEMS.map((_, look) => used.filter((one) => one === look).length);
    const usual = known.find((one) => folded(one.name) === folded(name.trim()))?.look;
    used.push(usual ?? uses.indexOf(Math.min(...uses)));
    return used[used.length - 1];
  });
}

/** The last game: one that only this phone has, or else the scorebook's. */
export function lastGame() {
  const { last_players, last_rules } = book();
  const copy = ownCopies().find((one) => !gameOf(one).totals_only);
  if (!copy || (copy.key && last_rules)) return { names: last_players, rules: last_rules };
  const stayed = playersInOrder(gameOf(copy)).filter((player) => !hasLeft(player));
  return { names: stayed.map((player) => player.name), rules: gameOf(copy).rules };
}

/** Those with a name first, then those of recent games. @returns {Saved[]} */
export function savedRules() {
  const played = ownCopies()
    .map(gameOf)
    .filter((game) => !game.totals_only);
  /** @type {Saved[]} */
  const all = [
    ...(kept("rules") ?? []),
    ...book().rules,
    ...played.map(({ rules }) => ({ name: "", rules })),
  ];
  /** @type {(one: Saved, other: Saved) => boolean} */
  const isRepeat = (one, other) =>
    isSame(one.rules, other.rules) || (!!one.name && one.name === other.name);
  return all.filter((one, at) => all.findIndex((other) => isRepeat(one, other)) === at);
}

/** @type {(name: string, rules: Rules) => void} */
export function nameRules(name, rules) {
  keep("rules", [{ name, rules }, ...(kept("rules") ?? [])].slice(0, 20));
}

/** The phone keeps only its latest past games: enough to rescue what a server has lost. */
async function dropOldCopies() {
  const isIdle = (/** @type {import("./types.js").Copy} */ copy) => copy.key && !copy.unsent.length;
  const over = shelf.all.filter(
    (copy) => copy.isGone || !canPlay(copy) || !tallyOf(gameOf(copy)).current,
  );
  for (const { id } of over.slice(0, -FINISHED_GAMES_KEPT).filter(isIdle))
    await shelf.change(id, (copy) => (isIdle(copy) ? null : copy));
}
