// Typing a number. What is typed is shown as it is, and has a value only if it can mean one thing.

/** @typedef {{text: string, isStored: boolean}} Typed A stored number gives way to the first key. */

const MOST_POINTS = 999;
const LONGEST = 12;

/**
 * @param {Typed} typed
 * @param {string} key "erase", "minus" to change the sign, or a character from a keyboard.
 * @returns {Typed}
 */
export function typedAfter({ text, isStored }, key) {
  if (key === "erase") return { text: text.slice(0, -1), isStored: false };
  const start = isStored ? "" : text;
  const flipped = (/** @type {string} */ term) =>
    term[0] === "-" ? (term === start ? "" : "+") + term.slice(1) : `-${term.replace("+", "")}`;
  const next =
    key === "minus"
      ? start.replace(/[-+]?\d*$/, flipped)
      : (start + key).replace(/(^|[-+])0(\d)$/, "$1$2");
  return { text: next.length > LONGEST ? start : next, isStored: false };
}

/** "12+5" is 17. Null if it is no whole number, or too large. @type {(text: string, most?: number) => number | null} */
export function valueOf(text, most = MOST_POINTS) {
  if (!/^[-+]?\d+([-+]\d+)*$/.test(text)) return null;
  const value = [...text.matchAll(/[-+]?\d+/g)].reduce((total, [term]) => total + Number(term), 0);
  return Math.abs(value) <= most ? value : null;
}
