// The standings of all the games of the pocket edition.
/** @import { Page } from "./types.js" */
import { RANKINGS } from "../golf/contest/rankings.js";
import { h } from "../lib/view.js";
import { _, say } from "../lib/words.js";
import { progressOf } from "../sync/contest-copy.js";
import { shelf } from "../sync/phone.js";
import { rankingView, shownLines } from "../ui/contest.js";
import { choices } from "../ui/fields.js";

/** @returns {Page} */
export function leadersPage() {
  let ranking = "wins";
  return {
    title: () => _("Standings"),
    view() {
      const games = shelf.all
        .map((copy) => ({ id: copy.id, ...progressOf(copy) }))
        .filter(({ outcome }) => outcome);
      if (!games.length) return h("p.muted", _("No game is finished yet"));
      return [
        h(
          "fieldset",
          h("legend", _("What counts?")),
          choices(
            "ranking",
            Object.entries(RANKINGS).map(([name, { title }]) => [name, say(title)]),
            ranking,
            (chosen) => (ranking = chosen),
          ),
        ),
        rankingView(ranking, shownLines({ ranking, players: [], games })),
      ];
    },
  };
}
