// The masthead and the foot of a screen, as in templates/base.html.
/** @import { View } from "../lib/view.js" */
/** @import { Play } from "../session/play.js" */
import { here, to } from "../lib/address.js";
import { h } from "../lib/view.js";
import { _ } from "../lib/words.js";
import { waitingNotices } from "./waiting.js";

/** Another `page` makes the content afresh. @type {(content: unknown, page: {back?: () => string[] | false}, play: Play | null, notices: string[]) => View} */
export function framed(content, page, play, notices) {
  const path = here().split("?")[0];
  const isInGame = play && path !== play.path;
  const [above, name] =
    page.back?.() || (isInGame ? [play.path, _("Scores")] : ["/", "Scorekeeper"]);
  const back = h("a.back", to(above), h("bdi", name));
  return h(
    "#page",
    h(
      "header.masthead",
      path === "/" ? h("span.brand", "Scorekeeper") : back,
      path === "/" && h("a.to-settings", to("/settings"), _("Settings")),
    ),
    h(
      "main",
      { tabindex: -1, key: page },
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
