// Every game starts on the phone, and reaches the server when it can.
/** @import { Game } from "../golf/types.js" */
/** @import { Play } from "../board/play.js" */
/** @import { Copy, Start } from "../sync/types.js" */
import { playerNamed } from "../golf/game/plain-data.js";
import { rematch } from "../golf/game/starting.js";
import { tallyOf } from "../golf/game/tally.js";
import { go } from "../lib/address.js";
import { newId, today } from "../lib/fresh.js";
import { keep, kept } from "../lib/kept.js";
import { isPocket } from "../lib/site.js";
import { gameOf, newCopy, pathOf } from "../sync/copy.js";
import { courier, shelf, wake } from "../sync/phone.js";
import { shapeOf } from "../sync/shape.js";

const REMATCH_IS_OPEN_MS = 12 * 3600 * 1000;
export const newGameId = () => newId("g", 6);

/** @type {(game: Game, start?: Start, fields?: Partial<Copy>) => Promise<Copy>} */
export async function shelve(game, start = {}, fields = {}) {
  const copy = newCopy(newId("p", 16), shapeOf(game), {
    start: isPocket ? null : start,
    ...fields,
  });
  await shelf.change(copy.id, (same) => same, copy);
  // Otherwise a browser that is short of room may clear the only copy.
  if (isPocket) navigator.storage?.persist?.().catch(() => {});
  wake();
  return copy;
}

/** The rematch that this phone has started, while it is still the one to join. @param {Play} play */
export function ownRematch({ copy }) {
  const next = shelf.find(copy.rematch ?? "");
  const isOpen = next && !next.isGone && tallyOf(gameOf(next)).current;
  return isOpen && Date.now() - next.createdAt < REMATCH_IS_OPEN_MS ? next : null;
}

let isStarting = false;

/** A hand that waits for a decision could change the result, so it is settled first. @type {(play: Play) => Promise<void>} */
export async function startRematch(play) {
  const { copy, game, ownSeat } = play;
  const held = copy.unsent.find((one) => one.held === "conflict");
  if (held) play.comparing = held.id;
  if (held || isStarting) return;
  isStarting = true;
  try {
    // Another phone may have finished it since this one last looked.
    const key = ownRematch(play)?.key;
    if (key && courier.trouble === null) await courier.refresh(key);
    let next = ownRematch(play);
    if (!next) {
      const fresh = rematch(game, newGameId(), today());
      const seat = ownSeat
        ? (playerNamed(fresh, game.players[ownSeat - 1].name)?.seat ?? null)
        : copy.seat;
      const { id } = (next = await shelve(fresh, { rematchOf: copy.id }, { seat }));
      keep(`${id}/mode`, kept(`${copy.id}/mode`));
      await shelf.change(copy.id, (same) => ({ ...same, rematch: id }));
    }
    go(pathOf(next));
  } finally {
    isStarting = false;
  }
}
