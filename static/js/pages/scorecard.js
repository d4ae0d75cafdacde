// A played game, which the browser prints when there is no server to make its PDF.
/** @import { Player, Round } from "../golf/types.js" */
/** @import { Play } from "../session/play.js" */
/** @import { Page } from "./types.js" */
import { playersInOrder } from "../golf/game/state.js";
import { headline, progress } from "../golf/game/wording.js";
import { range } from "../golf/numbers.js";
import { h } from "../lib/view.js";
import { _, say, signed } from "../lib/words.js";
import { button, tick } from "../ui/fields.js";
import { handView } from "../ui/hand.js";
import { rulesLabel } from "../ui/rules-label.js";

const PLAYERS_ACROSS = 6;

/** @type {(play: Play) => Page} */
export function scorecardPage(play) {
  let showsCards = true;

  /** @type {(round: Round, player: Player) => unknown} */
  function cell({ hands, complete }, { seat }) {
    const scored = hands.get(seat);
    if (!scored) return h("td", !hands.has(seat) && "–");
    return h(
      "td",
      showsCards && scored.working && handView(scored.working),
      scored.hand.sat_out && h("i", _("sat out"), " "),
      (complete || !scored.hand.sat_out) && [
        h("b", say(scored.score)),
        " ",
        h("small", say(scored.total)),
      ],
      scored.reset !== 0 && h("small", ` (${signed(scored.reset)})`),
    );
  }

  /** @param {Player[]} players */
  function table(players) {
    const { rounds, standings } = play.tally;
    /** @type {(heading: unknown, content: (player: Player) => unknown) => unknown} */
    const row = (heading, content) =>
      h("tr", h("th", { scope: "row" }, heading), players.map(content));
    const standingOf = (/** @type {Player} */ player) =>
      standings.find((one) => one.player === player);
    return h(
      "table.scorecard",
      h(
        "thead",
        h(
          "tr",
          [_("Round"), ...players.map(({ name }) => name)].map((name) =>
            h("th", { scope: "col" }, name),
          ),
        ),
      ),
      h(
        "tbody",
        players.some(({ carry }) => carry) &&
          row(_("Carry"), ({ carry }) => h("td", carry !== 0 && say(carry))),
        rounds.map((round) => row(round.number, (player) => cell(round, player))),
        row(_("Total"), (player) => h("td.sum", h("b", say(standingOf(player)?.total)))),
        !play.tally.current &&
          row(_("Place"), (player) => h("td", standingOf(player)?.place ?? "–")),
      ),
    );
  }

  return {
    title: () => say(headline(play.tally)),
    kind: "printable",
    view() {
      const { game, tally } = play;
      const players = playersInOrder(game);
      return [
        h(
          "p",
          [
            say({ date: game.date }),
            tally.current && say(progress(tally)),
            rulesLabel(game),
            game.note,
          ]
            .filter(Boolean)
            .join(" · "),
        ),
        tick(_("Show the cards"), showsCards, (on) => (showsCards = on)),
        h(
          ".wide",
          { role: "region", tabindex: 0, "aria-label": _("Rounds") },
          range(0, players.length, PLAYERS_ACROSS).map((at) =>
            table(players.slice(at, at + PLAYERS_ACROSS)),
          ),
        ),
        h("p.muted", _("Small numbers are running totals.")),
        h(
          ".thumb",
          button(_("Print"), () => print(), { class: "main" }),
        ),
      ];
    },
  };
}
