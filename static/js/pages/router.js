// Which screen an address means.
/** @import { Page } from "./types.js" */
import { spotAt } from "../golf/game/state.js";
import { addressOf, here } from "../lib/address.js";
import { redraw } from "../lib/view.js";
import { Play } from "../session/play.js";
import { canPlay } from "../sync/copy.js";
import { courier, pollWith, shelf } from "../sync/phone.js";
import { GAME_SCREENS, SCREENS } from "./screens.js";
import { awaitedGamePage, serverOnlyPage } from "./unreachable.js";

const OF_A_GAME = /^\/[gp]\/(\w+)(\/.*)?$/;
const NUMBERS = /\d+/g;

/** @type {{address: string, name: string, page: Page | null, play: Play | null}} */
const open = { address: "", name: "", page: null, play: null };

/** The screen for the address, made afresh only when that changes. */
export function route() {
  for (let moved; ; history.replaceState(history.state, "", addressOf(moved))) {
    const page = (here() === open.address && open.page) || opened(here());
    moved = page.redirect?.() || movedTo();
    if (!moved || moved === here()) return { page, play: open.play };
  }
}

/** A game that began here takes its key's address, and a television follows the rematch. */
function movedTo() {
  const { play } = open;
  if (!play) return "";
  const { rematch } = play.copy.base;
  if (rematch && !canPlay(play.copy) && !play.tally.current) return `/g/${rematch.watch}`;
  return (open.address = here().replace(/^\/[gp]\/\w+/, play.path));
}

/** @type {(address: string) => Page} */
function opened(address) {
  const [path, search] = address.split("?");
  const [, name = "", part = ""] = OF_A_GAME.exec(path) ?? [];
  const copy = shelf.find(name);
  if (!copy || copy.id !== open.play?.copy.id) open.play = copy ? new Play(copy) : null;
  if (name !== open.name) pollWith(name ? () => poll(name) : undefined);
  const { play } = open;
  Object.assign(open, { address, name, page: null });
  if (name && !play) return awaitedGamePage(name, refusals.get(name));
  const query = new URLSearchParams(search);
  const [round, seat] = part.match(NUMBERS)?.map(Number) ?? [];
  const page = play
    ? GAME_SCREENS[part.replace(NUMBERS, "<number>")]?.(play, query, spotAt(round, seat))
    : SCREENS[path]?.(query);
  return (open.page = page || serverOnlyPage(path, play));
}

/** @type {Map<string, string>} What the server said of the keys that it does not know. */
const refusals = new Map();

/** @param {string} name */
async function poll(name) {
  const key = shelf.find(name)?.key ?? (name.startsWith("p") ? null : name);
  const answer = key && (await courier.refresh(key));
  if (answer && answer.status === 404 && !refusals.has(name)) {
    refusals.set(name, answer.body.error.message);
    redraw();
  }
}
