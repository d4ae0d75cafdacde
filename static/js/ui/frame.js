// The masthead and the foot of a screen, as in templates/base.html.
/** @import { View } from "../lib/view.js" */
/** @import { Play } from "../session/play.js" */
import { here, to } from "../lib/address.js";
import { h } from "../lib/view.js";
import { _ } from "../lib/words.js";
import { waitingNotices } from "./waiting.js";

/** Another `key` makes the content afresh. @type {(content: unknown, key: object, play: Play | null, notices: string[]) => View} */
export function framed(content, key, play, notices) {
  const path = here().split("?")[0];
  const isInGame = play && path !== play.path;
  const back = isInGame
    ? h("a.back", to(play.path), _("Scores"))
    : h("a.back", to("/"), "Scorekeeper");
  return h(
    "#page",
    h(
      "header.masthead",
      path === "/" ? h("span.brand", "Scorekeeper") : back,
      path === "/" && h("a.to-settings", to("/settings"), _("Settings")),
    ),
    h(
      "main",
      { tabindex: -1, key },
      h(
        ".stack#waiting",
        notices.map((text) => h("p.notice", text)),
        waitingNotices(to, play?.copy.id),
      ),
      content,
    ),
    !["/", "/settings"].includes(path) &&
      h("footer", h("a.to-settings", to("/settings"), _("Language and text size"))),
  );
}
