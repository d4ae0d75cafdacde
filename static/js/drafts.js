// The hands that were begun on this phone and not saved, by spot.
/** @import { Draft, Game, Spot } from "./types.js" */
import { fitted } from "./draft.js";
import { keep, kept } from "./kept.js";
import { fits } from "./preview.js";

/**
 * @param {Game} game
 * @param {Spot} spot
 * @returns {Draft | null}
 */
export function keptDraft({ id, keypad }, spot) {
  /** @type {Draft | null} */
  const draft = kept(`${id}/draft/${spot}`);
  if (!draft || (draft.columns === keypad.columns && fits(keypad, draft.cards))) return draft;
  // The rules changed under it.
  return { ...draft, ...fitted(keypad, draft.columns === keypad.columns ? draft.cards : []) };
}

/**
 * @param {Game} game
 * @param {Spot} spot
 * @param {Draft | null} draft
 */
export function keepDraft(game, spot, draft) {
  keep(`${game.id}/draft/${spot}`, draft);
}

/**
 * A draft may count on an unsent change to raise the revision. If the server would not take that
 * change, the higher number belongs to someone else's hand, which must not be overwritten.
 * @param {Game} game
 * @param {Spot} spot
 * @param {number} revision Of the change that was not taken.
 */
export function rebaseDraft(game, spot, revision) {
  const draft = keptDraft(game, spot);
  if (draft && draft.revision > revision) keepDraft(game, spot, { ...draft, revision });
}
