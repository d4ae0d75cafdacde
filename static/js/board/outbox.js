// What became of the moves made on this phone, and what can be done about it.
/** @import { View } from "../lib/view.js" */
/** @import { Step, Unsent } from "../sync/types.js" */
/** @import { Play } from "./play.js" */
import { isStanding } from "../golf/game/changes.js";
import { withoutMark } from "../golf/game/hands.js";
import { scoreText } from "../golf/game/wording.js";
import { Refusal } from "../golf/messages.js";
import { newDraft } from "../keypad/draft.js";
import { OpenHand } from "../keypad/open-hand.js";
import { isSame } from "../lib/same.js";
import { go } from "../lib/address.js";
import { shield } from "../lib/taps.js";
import { h } from "../lib/view.js";
import { _, face, say } from "../lib/words.js";
import { canPlay, released, spotOf, undoable } from "../sync/copy.js";
import { courier, shelf } from "../sync/phone.js";

/** @type {(label: string, onclick: () => unknown, id?: string) => View} */
const action = (label, onclick, id) => h("button.small", { type: "button", onclick, id }, label);

/**
 * The last thing done here, with the score as it stands now, and how far it has got.
 * @type {(play: Play) => {what: string, state: string, fate: string} | null}
 */
export function lastDone(play) {
  const { last, copy } = play;
  if (!last) return null;
  const scored = last.spot ? play.scoredAt(last.spot) : null;
  const step = copy.steps.find(({ ids }) => last.ids.includes(ids[0]));
  const name = last.spot && play.playerAt(last.spot)?.name;
  const total = scored?.hand.sat_out ? "💤" : scored && scoreText(play.tally, `${last.spot}`);
  const what = scored && step ? _("{name}: {total}", { name, total }) : say(last.label);
  const unsent = copy.unsent.filter(({ id }) => last.ids.includes(id));
  if (copy.isGone || unsent.some((one) => one.held))
    return { what, state: "held", fate: _("to check") };
  // What another phone has changed since is no longer news.
  if (step && !unsent.length && !isStanding(play.game, step.change)) return null;
  if (copy.key && !unsent.length) return { what, state: "sent", fate: _("sent") };
  if (shelf.unkept.has(copy.id)) return { what, state: "held", fate: _("keep this page open") };
  return { what, state: unsent.length ? "waiting" : "sent", fate: _("saved on this phone") };
}

/** @type {(play: Play) => View} */
export function outboxView(play) {
  const { copy, news } = play;
  const [last, step] = [lastDone(play), undoable(copy)];
  const canUndo = play.canPlay && step && play.last?.ids.includes(step.ids[0]);
  const said = (/** @type {string} */ fate) => `${last?.what.replace(/\.$/, "")} · ${fate}`;
  return h(
    "#outbox",
    { role: "status" },
    last?.state !== "held" &&
      last &&
      h(
        ".notice",
        // It keeps the room of its longer wording, so that being sent moves nothing under it.
        h("span", { "data-room": said(_("saved on this phone")) }, h("span", said(last.fate))),
        canUndo && action(_("Undo"), () => undoStep(play, step), "undo-last"),
      ),
    copy.isGone ? goneView(play) : !play.canPlay && troubleView(play),
    h(
      ".stack",
      copy.unsent.filter((one) => one.held).map((one) => heldView(play, one)),
    ),
    news && h("p.warning", say(news)),
  );
}

/** Not those that only lost the going-out mark to another. @param {Step} step */
export function handsChangedBy({ change: { hands } }) {
  const touched = hands.filter(
    ([, before, after]) => !isSame(withoutMark(before), withoutMark(after)),
  );
  const marked = hands.filter(([, , after]) => after?.went_out);
  return [touched, marked].find((some) => some.length) ?? hands;
}

/** A hand that is taken out goes back onto the keypad. @type {(play: Play, step: Step | null) => Promise<boolean>} */
export async function undoStep(play, step) {
  shield();
  try {
    if (!step || !(await play.undo(step))) return false;
    for (const [spot, before, after] of step.change.hands) {
      if (before || !after || after.sat_out) continue;
      const draft = { ...newDraft(play.game.rules, after), wentOut: after.went_out || null };
      new OpenHand(play, spot).adopt(draft);
    }
    return true;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    play.news = error.said;
    return false;
  }
}

/** @type {(play: Play) => View | false} */
export function troubleView({ copy, tally }) {
  const reason = copy.start?.reason ?? courier.trouble;
  if (reason === null || !(copy.key || copy.start)) return false;
  const isWaiting = copy.start || copy.unsent.some((one) => !one.held);
  const text = isWaiting
    ? [_("Saved on this phone, not sent yet."), tally.current && ` ${_("Keep playing.")}`]
    : canPlay(copy)
      ? _("No connection. This phone keeps the score.")
      : _("No connection. These are the last scores received.");
  return h("p.warning#link", text, reason && ` ${reason}`);
}

/** @type {(play: Play) => View} */
function goneView({ copy }) {
  const forget = () => shelf.change(copy.id, () => null).then(() => go("/", true));
  return h(
    "section.problem.stack#link",
    h("b", _("This link no longer works: the game’s links were replaced, or it was deleted.")),
    h("p", _("Ask whoever started the game for the new link, and open it on this device.")),
    h("p.muted", _("If the server has lost it, “Share and export” still has this phone’s copy.")),
    copy.unsent.length > 0 && [
      h("p", _("What is marked as not sent waits here, and will go with the new link.")),
      action(_("Discard it"), forget),
    ],
  );
}

/** @type {(play: Play, unsent: Unsent) => View} */
function heldView(play, { id, move, label, held, reason }) {
  const cards = move.hand?.cards?.replace(/[^ /]+/g, face) ?? say(move.hand?.points ?? "");
  const isComparable = held === "conflict" && spotOf(play.game, move);
  const retry = () => play.change((copy) => released(copy, ""));
  return h(
    "section.problem.stack",
    { key: id },
    h("b", [say(label), cards].filter(Boolean).join(" · ")),
    h("p", isComparable ? _("Someone else entered this hand differently.") : reason),
    h(
      ".actions",
      isComparable
        ? action(_("Compare"), () => (play.comparing = id))
        : [
            action(_("Try again"), retry),
            action(_("Discard"), () => play.change((copy) => released(copy, id))),
          ],
    ),
  );
}
