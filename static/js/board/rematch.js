// The button that starts or joins a finished game's rematch.
/** @import { View } from "../lib/view.js" */
/** @import { Play } from "../session/play.js" */
import { go } from "../lib/address.js";
import { _ } from "../lib/words.js";
import { isOfAHand, pathOf } from "../sync/copy.js";
import { openRematch, ownRematch } from "../sync/starting.js";
import { button } from "../ui/fields.js";

let isStarting = false;

/** @type {(play: Play) => View} */
export function rematchButton(play) {
  const isStarted = play.copy.base.rematch || ownRematch(play.copy);
  return button(isStarted ? _("Join the rematch") : _("Rematch"), () => startRematch(play), {
    id: "rematch",
    class: "main",
  });
}

/** A hand that waits for a decision could change the result, so it is settled first. @param {Play} play */
async function startRematch(play) {
  const held = play.copy.unsent.filter(isOfAHand).find((one) => one.held === "conflict");
  if (held) play.compare(held.id);
  if (held || isStarting) return;
  isStarting = true;
  try {
    const next = await openRematch(play.copy);
    // New game says where a game will be kept.
    go(next ? pathOf(next) : `/new?after=${play.copy.id}`);
  } finally {
    isStarting = false;
  }
}
