// A laptop's keyboard, as presses of the keypad.
/** @import { Draft, Keypad } from "./types.js" */
import { pressed, takesDigits } from "./draft.js";

/** @type {Record<string, string>} */
const LETTERS = { 1: "A", 0: "10", T: "10", E: "11", W: "12", V: "J", D: "Q", R: "K", "+": "*" };

/**
 * @param {Keypad} keypad
 * @param {Draft} draft
 * @param {KeyboardEvent} event
 * @param {boolean} afterOne The key before this one was 1.
 * @returns {Draft | null} Null if the key means nothing here.
 */
export function afterKey(keypad, draft, event, afterOne) {
  const key = event.key.toUpperCase();
  if (key === "BACKSPACE" || key === "DELETE") return pressed(keypad, draft, "erase");
  if (takesDigits(draft)) {
    return /^[\d-]$/.test(key) ? pressed(keypad, draft, key === "-" ? "minus" : key) : null;
  }
  if (key === "X") return pressed(keypad, draft, "repeat");
  const step = {
    ARROWLEFT: -1,
    ARROWRIGHT: 1,
    ARROWUP: -keypad.columns,
    ARROWDOWN: keypad.columns,
  }[key];
  if (step) {
    const size = draft.cards.length;
    return { ...draft, cursor: draft.cursor === null ? 0 : (draft.cursor + step + size) % size };
  }
  const rank = [key, LETTERS[key]].find((one) => one in keypad.values);
  if (!rank) return null;
  // Where 0 is no card, "1" then "0" is a ten rather than an ace and a ten.
  const isTen = afterOne && key === "0" && rank === "10";
  return pressed(keypad, isTen ? { ...draft, cursor: draft.last } : draft, rank);
}
