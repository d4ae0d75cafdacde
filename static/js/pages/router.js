// Which screen an address means.
/** @import { Page } from "./types.js" */
import { boardPage } from "../board/board.js";
import { Play } from "../board/play.js";
import { spotAt } from "../golf/game/state.js";
import { entryPage } from "../keypad/entry.js";
import { addressOf, here, to } from "../lib/address.js";
import { isPocket } from "../lib/site.js";
import { h, redraw } from "../lib/view.js";
import { _ } from "../lib/words.js";
import { canPlay } from "../sync/copy.js";
import { courier, pollWith, shelf } from "../sync/phone.js";
import { later, loadTheRest } from "./later.js";

const OF_A_GAME = /^\/[gp]\/(\w+)(?:\/rounds\/(\d+)\/hands\/(\d+)|\/([\w-]+))?$/;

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
  const [path, query] = address.split("?");
  const [, name = "", round, seat, part] = OF_A_GAME.exec(path) ?? [];
  const copy = shelf.find(name);
  if (!copy || copy.id !== open.play?.copy.id) open.play = copy ? new Play(copy) : null;
  if (name !== open.name) pollWith(name ? () => poll(name) : undefined);
  const { play } = open;
  const spot = round && spotAt(Number(round), Number(seat));
  let page = null;
  if (play && spot && canPlay(play.copy)) page = entryPage(play, spot);
  else if (play && !spot && !part) page = boardPage(play);
  else if (play || !name)
    page = later.pages?.pageFor(part ?? (spot ? "hand" : path), play, spot || query) ?? null;
  Object.assign(open, { address, name, page });
  return page ?? waitingPage(name && !play ? name : "");
}

/** @type {Map<string, string>} What the server said of the keys that it does not know. */
const unknown = new Map();

/** @param {string} name */
async function poll(name) {
  const key = shelf.find(name)?.key ?? (name.startsWith("p") ? null : name);
  const answer = key && (await courier.refresh(key));
  if (answer && answer.status === 404 && !unknown.has(name)) {
    unknown.set(name, answer.body.error.message);
    redraw();
  }
  // The phone must also be able to go on if the server stopped before the rest had come.
  if (!later.pages && answer) loadTheRest().then(redraw, () => {});
}

/** Until a game, or the rest of the app, has come. @type {(name: string) => Page} */
function waitingPage(name) {
  const isLost = name && (isPocket || name.startsWith("p"));
  const text = isLost
    ? _("This game is not on this phone.")
    : (unknown.get(name) ??
      (courier.trouble !== null && _("This needs the server, which cannot be reached.")));
  return {
    title: () => (text ? _("Out of bounds") : _("One moment…")),
    view: () =>
      text && [
        h("p", { role: "alert" }, text),
        h("a.button.main", to("/"), _("Go to the start page")),
      ],
  };
}
