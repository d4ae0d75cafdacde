// The words around the entry screen's grid: what became of the last hand, and what Save would do.
/** @import { View } from "../lib/view.js" */
/** @import { OpenHand } from "../session/open-hand.js" */
import { whoWentOut } from "../golf/game/hands.js";
import { finalRound, playsToLimit, roundOf, seatOf, spotAt } from "../golf/game/state.js";
import { headline } from "../golf/game/wording.js";
import { kept } from "../lib/kept.js";
import { h } from "../lib/view.js";
import { _, say } from "../lib/words.js";
import { spotAfter, toSave } from "../session/saving.js";
import { lastDone } from "../session/undo.js";
import { isOnItsWay } from "../sync/copy.js";
import { shelf } from "../sync/phone.js";
import { cannotKeep } from "../ui/waiting.js";

/** @type {(open: OpenHand) => View[]} */
export function statusLine(open) {
  const { game } = open.play;
  const gaps = { round: roundOf(open.spot), last: finalRound(game) };
  const round = playsToLimit(game) ? _("Round {round}", gaps) : _("Round {round} of {last}", gaps);
  const [state, ...pieces] = statusOf(open);
  return [h("b#round", round), h("span#status", { role: "status", class: state }, pieces)];
}

/** Its kind, then its words. @type {(open: OpenHand) => any[]} */
function statusOf(open) {
  const { play, spot, stored, begun } = open;
  const scored = play.scoredAt(spot);
  const points = stored?.sat_out ? _("sits out") : scored?.score;
  const last = lastDone(play);
  if (open.isOvertaken)
    return [
      "held",
      stored ? _("another phone entered {points}", { points }) : _("cleared on another phone"),
    ];
  if (stored && last?.state !== "held" && (play.last?.spot !== spot || begun))
    return [
      "",
      begun ? _("until you save: {points}", { points }) : _("entered: {points}", { points }),
    ];
  if (last)
    return [last.state, h("bdi", last.what.replace(/\.$/, "")), h("span", `, ${last.fate}`)];
  const round = roundOf(spot) - 1;
  const earlier = spotAt(round, play.ownSeat);
  const what = seatOf(spot) === play.ownSeat ? play.scoredAt(earlier)?.score : undefined;
  if (what === undefined) return [""];
  // Someone else may have entered it, and it must not be entered again as this round's.
  return isOnItsWay(play.copy, earlier)
    ? ["waiting", _("round {round}: {what}, not sent", { round, what })]
    : ["", _("round {round} is in: {what}", { round, what })];
}

/** @type {(open: OpenHand) => {text: string, isReady: boolean}} */
export function saveLabel(open) {
  const { play, spot, draft, hand } = open;
  const all = toSave(open);
  const isBlank = draft.mode === "points" && !draft.points;
  if (all.length > 1 && (hand || isBlank))
    return { text: _("Save {count} scores", { count: all.length }), isReady: true };
  if (all.length && (hand || isBlank)) {
    const gaps = { points: all[0].scoreText, name: all[0].nameIn(8) };
    return { text: _("Save {points} · {name}", gaps), isReady: true };
  }
  if (hand || (open.stored && !open.begun))
    return {
      text: spotAfter(play, spot) ? _("Next hand") : _("Back to the scores"),
      isReady: true,
    };
  const count = draft.cards.filter((card) => !card).length;
  if (draft.mode === "cards" && count)
    return { text: _("Cards to go: {count}", { count }), isReady: false };
  const isWrong = draft.mode === "cards" || /\d/.test(draft.points);
  return { text: isWrong ? _("A whole number, up to 999") : _("Type the points"), isReady: false };
}

/** What someone entering this hand should know. @type {(open: OpenHand) => any[]} */
export function notesFor({ play, spot, draft, stored }) {
  const marked = whoWentOut(play.game, roundOf(spot));
  const isTaking = draft.wentOut && marked && marked !== spot;
  const isUndecided =
    (draft.wentOut ?? stored?.went_out) &&
    play.missingIn(roundOf(spot)).some((other) => other !== spot);
  return [
    shelf.unkept.has(play.copy.id) && h("b.alert", { role: "alert" }, cannotKeep()),
    play.news && h("b.alert", { role: "alert" }, say(play.news)),
    isTaking
      ? h("b.alert", _("This takes the mark from {name}.", { name: play.playerAt(marked).name }))
      : isUndecided && _("Going out is counted once every hand is in."),
  ];
}

/** A hint at first. A player's own phone goes from grid to grid, so the scores come to it. @type {(open: OpenHand) => string} */
export function asideFor({ play, spot, draft, stored, begun }) {
  if (draft.mode === "cards" && !kept(`${play.copy.id}/hinted`))
    return _("Fill down each column. A column points at its player.");
  const { rounds, standings } = play.tally;
  if (seatOf(spot) !== play.ownSeat || stored || begun || !rounds[0].complete) return "";
  const totals = standings
    .slice(0, 6)
    .map(({ player, settled }) => `${player.name}\u00a0${say(settled)}`);
  return [say(headline(play.tally)), ...totals].join(" · ");
}
