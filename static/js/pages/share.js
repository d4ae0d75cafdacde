// Share and export: every way of taking a game out of the app.
/** @import { Play } from "../board/play.js" */
/** @import { Page } from "./types.js" */
import { isOnServer, toServer } from "../board/board.js";
import { noteForm } from "../board/finish.js";
import { resultPicture } from "../board/picture.js";
import { headline } from "../golf/game/wording.js";
import { to } from "../lib/address.js";
import { share } from "../lib/files.js";
import { isPocket } from "../lib/site.js";
import { h } from "../lib/view.js";
import { _, say } from "../lib/words.js";
import { exportGames } from "./copies.js";
import { button } from "./fields.js";

/** @type {(play: Play) => Page} */
export const sharePage = (play) => ({
  title: () => _("Share and export"),
  view() {
    const { tally, game, path, copy } = play;
    const lines = [
      [_("Golf, {date}", { date: { date: game.date } }), game.note].filter(Boolean).join(" · "),
      say(headline(tally)),
      ...tally.standings.map(
        ({ place, player, settled }) =>
          `${place ? `${place}.` : "–"} ${_("{name}: {total}", { name: player.name, total: settled })}`,
      ),
    ];
    // The server's files would lack what has not been sent.
    const isServed = isOnServer(play) && !copy.unsent.length;
    return [
      play.canPlay && noteForm(play),
      button(_("Share a picture of the result"), () => share(resultPicture(tally)), {
        class: "main",
      }),
      h("textarea#result", {
        readonly: true,
        rows: lines.length + 1,
        "aria-label": _("The result"),
        value: lines.join("\n"),
      }),
      h(
        "button",
        { type: "button", "data-copy": "result", "data-done": _("Copied"), "aria-live": "polite" },
        _("Copy the result"),
      ),
      h(
        "nav.menu",
        { "aria-label": _("Export") },
        h("a", isServed ? toServer(play, "print") : to(`${path}/card`, true), _("Print this game")),
        !isPocket &&
          h(
            "a",
            toServer(play, "export.xlsx", isServed),
            "Excel",
            !isServed && h("small", _("once the server has everything")),
          ),
        button("CSV", () => exportGames("csv", [copy])),
        button(["JSON", h("small", _("to import elsewhere"))], () => exportGames("json", [copy])),
      ),
    ];
  },
});
