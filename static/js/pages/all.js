// Every screen but the scoreboard and the entry screen. `later.js` fetches this.
/** @import { Play } from "../board/play.js" */
/** @import { Page } from "./types.js" */
import { conflictDialog } from "../board/conflict.js";
import { bestHandView, finishParts, storyView } from "../board/finish.js";
import { workingView } from "../board/hand.js";
import { roundOf } from "../golf/game/state.js";
import { to } from "../lib/address.js";
import { isPocket } from "../lib/site.js";
import { h } from "../lib/view.js";
import { _ } from "../lib/words.js";
import * as camera from "../photo/camera.js";
import { learnThePeople } from "../sync/book.js";
import { takeOverFirstRelease } from "../sync/first-release.js";
import { calculatorPage } from "./calculator.js";
import { gamesPage, homePage } from "./home.js";
import { houseRulesPage } from "./house-rules.js";
import { joinPage } from "./join.js";
import { newGamePage } from "./new-game.js";
import { scorecardPage, sheetsPage } from "./printing.js";
import { rulesLabel, rulesPage } from "./rules.js";
import { sharePage } from "./share.js";
import { tablePage } from "./table.js";

export { camera, conflictDialog, finishParts, learnThePeople, rulesLabel, takeOverFirstRelease };

/** `name` is a path or, for a game, what follows the game's. @type {(name: string, play: Play | null, detail?: string) => Page} */
export function pageFor(name, play, detail = "") {
  const query = new URLSearchParams(detail);
  /** @type {Record<string, (() => Page) | false>} */
  const pages = play
    ? {
        rules: () => rulesPage(play, query),
        story: () => ({
          title: () => _("Chart and moments"),
          view: () => [storyView(play.tally), bestHandView(play.tally)],
        }),
        hand: () => handPage(play, detail),
        share: () => sharePage(play),
        card: () => scorecardPage(play),
        table: play.canPlay && (() => tablePage(play)),
        "house-rules": play.canPlay && (() => houseRulesPage(play)),
        join: play.canPlay && (() => joinPage(play, query)),
      }
    : {
        "/": homePage,
        "/new": newGamePage,
        "/games": gamesPage,
        "/rules": () => rulesPage(null, query),
        "/calculator": () => calculatorPage(query),
        "/sheets": isPocket && sheetsPage,
      };
  return (pages[name] || (() => elsewhere(name, play)))();
}

/** A hand's working, for someone who only watches. @type {(play: Play, spot: string) => Page} */
const handPage = (play, spot) => ({
  title: () => _("{name}, round {round}", { name: play.playerAt(spot).name, round: roundOf(spot) }),
  redirect: () => (play.playerAt(spot) ? "" : play.path),
  view() {
    const scored = play.scoredAt(spot);
    return scored ? workingView(scored) : h("p", _("No hand"));
  },
});

/** With no network, the app also opens in place of the pages that only the server draws. @type {(name: string, play: Play | null) => Page} */
const elsewhere = (name, play) => ({
  title: () => _("No connection"),
  redirect: () =>
    isPocket || name.startsWith("/open/") ? "/" : play && !play.canPlay ? play.path : "",
  view: () => [
    h("p", _("This needs the server, which cannot be reached.")),
    play
      ? h("a.button.main", to(play.path), _("Back to the game"))
      : h("a.button.main", to("/"), _("Go to the start page")),
  ],
});
