// What this phone did last, and taking it back.
/** @import { Step } from "../sync/types.js" */
/** @import { Play } from "./play.js" */
import { isStanding } from "../golf/game/changes.js";
import { withoutMark } from "../golf/game/hands.js";
import { scoreText } from "../golf/game/wording.js";
import { Refusal } from "../golf/messages.js";
import { isSame } from "../lib/same.js";
import { shield } from "../lib/taps.js";
import { _, say } from "../lib/words.js";
import { shelf } from "../sync/phone.js";
import { newDraft } from "./draft.js";
import { OpenHand } from "./open-hand.js";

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
