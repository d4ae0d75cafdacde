// A hand being entered, and what each key does to it.
/** @import { Draft, Hand, Keypad } from "./types.js" */

/**
 * @param {Keypad} keypad
 * @param {Hand | null} hand The one being corrected.
 * @param {Draft["mode"]} mode For a new hand.
 * @returns {Draft}
 */
export function newDraft(keypad, hand = null, mode = "cards", revision = 0) {
  return {
    ...fitted(keypad, hand?.cards ?? []),
    mode: hand ? (hand.cards ? "cards" : "points") : mode,
    points: String(hand?.points ?? ""),
    replacePoints: true,
    adjustment: String(hand?.adjustment || ""),
    adjusting: false,
    wentOut: null,
    revision,
  };
}

/**
 * As many of these cards as the rules' grid and deck can hold, and the first cell left empty.
 * @param {Keypad} keypad
 * @param {(string | null)[]} given
 */
export function fitted(keypad, given) {
  const size = keypad.rows * keypad.columns;
  const cards = Array.from({ length: size }, (_, cell) => {
    const rank = given.length === size ? given[cell] : null;
    return rank !== null && rank in keypad.values ? rank : null;
  });
  const cursor = fillingOrder(keypad).find((cell) => cards[cell] === null) ?? null;
  return { cards, cursor, last: null, columns: keypad.columns };
}

/** @param {Draft} draft */
export function takesDigits(draft) {
  return draft.adjusting || draft.mode === "points";
}

/**
 * @param {Draft} draft
 * @returns {Hand | null} Null while something is missing.
 */
export function handOf(draft) {
  const extras = { adjustment: parseInt(draft.adjustment) || 0, wentOut: draft.wentOut };
  if (draft.mode === "points") {
    return /\d/.test(draft.points)
      ? { cards: null, points: parseInt(draft.points) || 0, ...extras }
      : null;
  }
  const cards = draft.cards.filter((rank) => rank !== null);
  return cards.length === draft.cards.length ? { cards, points: null, ...extras } : null;
}

/**
 * @param {Hand} entered
 * @param {Hand | null} stored
 */
export function isSameHand(entered, stored) {
  return (
    stored !== null &&
    String(entered.cards) === String(stored.cards) &&
    entered.points === stored.points &&
    entered.adjustment === stored.adjustment &&
    (entered.wentOut === null || entered.wentOut === Boolean(stored.wentOut))
  );
}

/**
 * @param {Keypad} keypad
 * @param {Draft} draft
 * @param {string} key A rank or a digit, "repeat", "erase" or "minus".
 * @returns {Draft} The same object if the key does nothing.
 */
export function pressed(keypad, draft, key) {
  if (draft.adjusting) return { ...draft, adjustment: typed(draft.adjustment, key) };
  if (draft.mode === "points") {
    const start = draft.replacePoints && /\d/.test(key) ? "" : draft.points;
    return { ...draft, points: typed(start, key), replacePoints: false };
  }
  if (key === "erase") return erased(keypad, draft);
  if (key !== "repeat")
    return draft.cursor === null ? draft : placed(keypad, draft, draft.cursor, key);
  const rank = draft.last === null ? null : draft.cards[draft.last];
  if (draft.last === null || rank === null) return draft;
  let repeated = draft;
  for (let cell = draft.last + keypad.columns; cell < draft.cards.length; cell += keypad.columns) {
    repeated = placed(keypad, repeated, cell, rank);
  }
  return repeated;
}

/**
 * Down each column, then the next.
 * @param {Keypad} keypad
 */
function fillingOrder({ rows, columns }) {
  return Array.from(
    { length: rows * columns },
    (_, at) => (at % rows) * columns + Math.floor(at / rows),
  );
}

/**
 * @param {Keypad} keypad
 * @param {Draft} draft
 * @param {number} cell
 * @param {string} rank
 */
function placed(keypad, draft, cell, rank) {
  const cards = draft.cards.map((old, at) => (at === cell ? rank : old));
  const order = fillingOrder(keypad);
  const onward = [...order.slice(order.indexOf(cell)), ...order];
  return { ...draft, cards, last: cell, cursor: onward.find((at) => cards[at] === null) ?? null };
}

/**
 * @param {Keypad} keypad
 * @param {Draft} draft
 */
function erased(keypad, draft) {
  const order = fillingOrder(keypad);
  const from = draft.cursor ?? draft.last ?? order[order.length - 1];
  const backward = order.slice(0, order.indexOf(from) + 1).reverse();
  const cell = backward.find((at) => draft.cards[at] !== null);
  if (cell === undefined) return draft;
  const cards = draft.cards.map((old, at) => (at === cell ? null : old));
  return { ...draft, cards, cursor: cell, last: backward.find((at) => cards[at] !== null) ?? null };
}

/**
 * @param {string} text
 * @param {string} key
 */
function typed(text, key) {
  if (key === "erase") return text.slice(0, -1);
  if (key === "minus") return text.startsWith("-") ? text.slice(1) : `-${text}`;
  return /\d{3}/.test(text) ? text : text.replace(/^(-?)0/, "$1") + key;
}
