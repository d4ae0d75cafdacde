// A game's chart and moments, while it is being played.
/** @import { Play } from "../session/play.js" */
/** @import { Page } from "./types.js" */
import { bestHandView, storyView } from "../board/finish.js";
import { _ } from "../lib/words.js";

/** @type {(play: Play) => Page} */
export function storyPage(play) {
  const chart = { picked: 0 };
  return {
    title: () => _("Chart and moments"),
    view: () => [storyView(play.tally, chart), bestHandView(play.tally)],
  };
}
