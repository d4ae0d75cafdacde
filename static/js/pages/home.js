// The start page, and the list of this phone's games.
/** @import { View } from "../lib/view.js" */
/** @import { Copy } from "../sync/types.js" */
/** @import { Page } from "./types.js" */
import { handView } from "../board/hand.js";
import { emblem } from "../board/looks.js";
import { tallyOf } from "../golf/game/tally.js";
import { headline, progress } from "../golf/game/wording.js";
import { score } from "../golf/hand/scoring.js";
import { message, Refusal } from "../golf/messages.js";
import { classic } from "../golf/rules/declared.js";
import { addressOf, to } from "../lib/address.js";
import { isPocket } from "../lib/site.js";
import { h, redraw } from "../lib/view.js";
import { _, say } from "../lib/words.js";
import { book, ownCopies, refreshBook } from "../sync/book.js";
import { gameOf, pathOf } from "../sync/copy.js";
import { isWaiting } from "../sync/notices.js";
import { courier } from "../sync/phone.js";
import { keepingView, reminderView } from "./copies.js";
import { field, form, input, Problem } from "./fields.js";

/** @type {(copy: Copy) => View} */
function gameCard(copy) {
  const tally = tallyOf(gameOf(copy));
  const { game, current, standings } = tally;
  return h(
    "a.panel.game",
    { ...to(pathOf(copy)), class: current && "resume" },
    h(
      "span.muted",
      [say({ date: game.date }), say(progress(tally)), game.note].filter(Boolean).join(" · "),
    ),
    h("strong", say(headline(tally))),
    h(
      "span.totals",
      standings.map(({ player, settled }) =>
        h("span", emblem(player), " ", h("bdi", player.name), " ", h("b", say(settled))),
      ),
    ),
    isWaiting(copy) && h("small.unsent", _("not sent")),
    copy.isGone && h("small.unsent", _("The server no longer opens this game.")),
    current && !copy.isGone && h("span.go", _("Back to the game")),
  );
}

/** @returns {Page} */
export function homePage() {
  const problem = new Problem();
  let link = "";
  refreshBook(redraw);
  /** @type {(path: string, label: string, note?: string | false) => View} */
  const onServer = (path, label, note) =>
    h("a", { href: addressOf(path) }, label, note && h("small", note));

  /** An app on the home screen has no address bar, and a scanned code opens the browser instead. */
  function follow() {
    const [path] = link.match(/\/[bg]\/k[0-9a-f]{32}(\/join)?/) ?? [];
    if (!path)
      throw new Refusal(
        "no_link",
        message("This is not the link of a scorebook or a game."),
        "link",
      );
    location.assign(addressOf(path));
  }

  return {
    title: () => _("Nine-card Golf"),
    hasOwnHeading: true,
    view() {
      const copies = ownCopies().filter((copy) => !copy.isGone);
      const inProgress = copies.filter((copy) => tallyOf(gameOf(copy)).current);
      const hasServer = !isPocket && courier.trouble === null;
      const jokers = score([..."7A*72*7K*"], classic());
      return [
        h(
          ".welcome",
          h(
            "",
            h("h1", _("Nine-card Golf")),
            h("p.muted", _("You play the cards. It does the sums.")),
          ),
          !inProgress.length && handView(jokers, "small"),
        ),
        h(".stack", { hidden: !inProgress.length }, inProgress.slice(0, 1).map(gameCard)),
        h("a.button.main", to("/new"), _("New game")),
        // Under the button, since these come late and would push it from under a finger.
        !isPocket &&
          !hasServer &&
          h(
            "p.warning",
            _("No connection. Games work on this phone, and are sent when the server is back."),
          ),
        hasServer &&
          book().state === "cut_off" &&
          h(
            "a.problem.waiting",
            { href: addressOf("/history") },
            _("This device’s link to its scorebook no longer works."),
            h("span.go", _("What to do")),
          ),
        h(".stack", { hidden: inProgress.length < 2 }, inProgress.slice(1).map(gameCard)),
        isPocket && reminderView(),
        h(
          "nav.menu",
          { "aria-label": _("More") },
          hasServer
            ? [
                onServer("/standings", _("Standings")),
                onServer(
                  "/history",
                  _("History"),
                  book().is_home && _("The household's scorebook"),
                ),
              ]
            : ["", ""],
          (!hasServer || book().state !== "held" || ownCopies().some((copy) => copy.isGone)) &&
            (isPocket || ownCopies().length > 0) &&
            h("a", to("/games"), _("Games on this phone"), h("small", ownCopies().length)),
          h("a", to("/calculator"), _("Count one hand")),
          h("a", to("/rules"), _("How to play")),
          isPocket && h("a", to("/sheets"), _("Print a score sheet")),
          hasServer
            ? [
                onServer("/sheet.pdf", _("Print a score sheet"), "PDF"),
                onServer("/print", _("More sheets to print")),
              ]
            : ["", ""],
        ),
        isPocket
          ? h(
              "p.muted",
              _(
                "Your games live on this phone, and nowhere else. Put this page on the home screen to keep them safe.",
              ),
            )
          : h(
              "details.paste",
              h("summary", _("Open a link")),
              form(
                () => problem.guard(follow),
                field(
                  _("Paste the link of a scorebook or a game"),
                  input(link, (text) => (link = text), { name: "link", inputmode: "url" }),
                ),
                problem.at("link"),
                h("button", _("Open")),
              ),
            ),
      ];
    },
  };
}

/** @returns {Page} */
export function gamesPage() {
  const keeping = isPocket && keepingView();
  return {
    title: () => _("Games on this phone"),
    view() {
      const copies = ownCopies().sort((one, other) =>
        gameOf(other).date.localeCompare(gameOf(one).date),
      );
      return [
        keeping && keeping(),
        h(".stack", copies.map(gameCard)),
        !copies.length && h("p.muted", _("No games yet.")),
      ];
    },
  };
}
