// A hand's working, for someone who only watches.
/** @import { Spot } from "../golf/types.js" */
/** @import { Play } from "../session/play.js" */
/** @import { Page } from "./types.js" */
import { roundOf } from "../golf/game/state.js";
import { h } from "../lib/view.js";
import { _ } from "../lib/words.js";
import { workingView } from "../ui/hand.js";

/** @type {(play: Play, spot: Spot) => Page} */
export const handPage = (play, spot) => ({
  title: () => _("{name}, round {round}", { name: play.playerAt(spot).name, round: roundOf(spot) }),
  redirect: () => (play.playerAt(spot) ? "" : play.path),
  view() {
    const scored = play.scoredAt(spot);
    return scored ? workingView(scored) : h("p", _("No hand"));
  },
});
