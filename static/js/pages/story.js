// A game's chart and moments, while it is being played.
/** @import { Play } from "../session/play.js" */
/** @import { Page } from "./types.js" */
import { bestHandView, storyView } from "../board/finish.js";
import { _ } from "../lib/words.js";

/** @type {(play: Play) => Page} */
export const storyPage = (play) => ({
  title: () => _("Chart and moments"),
  view: () => [storyView(play.tally), bestHandView(play.tally)],
});
