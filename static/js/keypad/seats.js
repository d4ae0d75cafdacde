// A round's seats: the list that the name opens, and the one on which points are typed.
/** @import { Spot } from "../golf/types.js" */
/** @import { View } from "../lib/view.js" */
/** @import { Play } from "../session/play.js" */
import { roundOf, seatOf, spotAt, spotsIn } from "../golf/game/state.js";
import { shortNames } from "../lib/short-names.js";
import { h } from "../lib/view.js";
import { _, say } from "../lib/words.js";
import { OpenHand } from "../session/open-hand.js";
import { colourOf, emblem } from "../ui/looks.js";

const IN_ONE_COLUMN = 4;

/** @type {(play: Play, spot: Spot) => string} */
function scoreAt(play, spot) {
  const scored = play.scoredAt(spot);
  return !scored ? "" : scored.hand.sat_out ? "💤" : say(scored.score);
}

/** A player's own phone is a round ahead as soon as they have saved; their neighbour is not. @param {OpenHand} open */
function spotsBeside({ play, spot: current }) {
  const round = roundOf(current);
  return spotsIn(play.game, round).map((same) => {
    const earlier = spotAt(round - 1, seatOf(same));
    const isBehind =
      same !== current && !play.game.hands[same] && play.missingIn(round - 1).includes(earlier);
    return isBehind ? earlier : same;
  });
}

/** @type {(open: OpenHand, spot: Spot) => string} */
const noteAt = ({ play, spot: current }, spot) =>
  roundOf(spot) < roundOf(current)
    ? _("Round {round}", { round: roundOf(spot) })
    : scoreAt(play, spot);

/** @type {(open: OpenHand, choose: (spot: Spot) => void) => View} */
export function seatList(open, choose) {
  const buttons = spotsBeside(open).map((spot) => {
    const player = open.play.playerAt(spot);
    return h(
      "button",
      {
        type: "button",
        "data-spot": spot,
        "aria-current": spot === open.spot,
        onclick: () => choose(spot),
      },
      emblem(player),
      h("bdi", player.name),
      h("b", noteAt(open, spot)),
    );
  });
  return h(".seats#seat-list", buttons);
}

/** Every name with its number. @type {(open: OpenHand, choose: (spot: Spot) => void) => View} */
export function pointsList(open, choose) {
  const { play } = open;
  const spots = spotsBeside(open);
  const isWide = spots.length <= IN_ONE_COLUMN;
  const names = shortNames(
    spots.map((spot) => play.playerAt(spot).name),
    isWide ? 20 : 8,
  );
  const rows = spots.map((spot, at) => {
    const [isOpen, player] = [spot === open.spot, play.playerAt(spot)];
    const [stored, isBehind] = [play.game.hands[spot], roundOf(spot) < roundOf(open.spot)];
    const draft = isOpen ? open.draft : isBehind ? null : new OpenHand(play, spot).typed;
    const wentOut = draft?.wentOut ?? stored?.went_out;
    const typed = draft?.mode === "points" ? draft.points.replaceAll("-", "−") : null;
    const kinds = [
      colourOf(player),
      typed && !isOpen && "unsaved",
      isOpen && !draft?.isTyping && "stored",
    ];
    const after = (/** @type {Element} */ row) =>
      isOpen && spots.length > 8 && row.scrollIntoView({ block: "nearest" });
    return h(
      "button",
      {
        type: "button",
        class: kinds,
        "data-spot": spot,
        "aria-current": isOpen,
        onclick: () => choose(spot),
        after,
      },
      emblem(player),
      h("bdi", names[at]),
      wentOut && h("span.out", { role: "img", "aria-label": _("went out") }),
      isBehind
        ? h("small", noteAt(open, spot))
        : h("b", { id: isOpen && "typed-number" }, isOpen ? typed : typed || scoreAt(play, spot)),
    );
  });
  return h(
    ".seats#points",
    { class: !isWide && "two-columns", role: "group", "aria-label": _("Points") },
    rows,
  );
}
