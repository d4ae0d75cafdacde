// The points of a hand as it is tapped in, from the tables that the server's scorer compiles.
/** @import { Hand, Keypad } from "./types.js" */

/**
 * @param {Keypad} keypad
 * @param {(string | null)[]} cards Null where there is no card yet.
 */
export function preview(keypad, cards) {
  const faces = cards.map((rank) => (rank === null ? null : keypad.equals[rank]));
  const matches = keypad.lines.filter(
    ([, cells]) =>
      faces[cells[0]] !== null && cells.every((cell) => faces[cell] === faces[cells[0]]),
  );
  const cancelled = new Set(
    matches
      .flatMap(([, cells]) => cells)
      .filter((cell) => !keypad.keepsValue.includes(cards[cell] ?? "")),
  );
  const columnPoints = Array(keypad.columns).fill(0);
  cards.forEach((rank, cell) => {
    if (rank !== null && !cancelled.has(cell))
      columnPoints[cell % keypad.columns] += keypad.values[rank];
  });

  const bonuses = { square: 0, repeat: 0 };
  /** @type {Map<string | null, number>} */
  const equalColumns = new Map();
  for (const [kind, [cell]] of matches) {
    if (kind === "square") bonuses.square += keypad.squareBonus;
    if (kind === "column") equalColumns.set(faces[cell], (equalColumns.get(faces[cell]) ?? 0) + 1);
  }
  for (const size of equalColumns.values()) bonuses.repeat += keypad.repeatBonus[size] ?? 0;

  /** @type {number} */
  const points = columnPoints.reduce((sum, one) => sum + one, bonuses.square + bonuses.repeat);
  return { points, columnPoints, cancelled, bonuses, hasMatchedColumn: equalColumns.size > 0 };
}

/**
 * @param {Keypad} keypad
 * @param {(string | null)[]} cards
 */
export function fits(keypad, cards) {
  return (
    cards.length === keypad.rows * keypad.columns &&
    cards.every((rank) => rank === null || rank in keypad.values)
  );
}

/**
 * A hand's score as far as the phone knows it, as text: "?" if the rules no longer fit it.
 * @param {Keypad} keypad
 * @param {Hand} hand
 */
export function shownScore(keypad, hand) {
  if (hand.cards && !fits(keypad, hand.cards)) return "?";
  const points = hand.cards ? preview(keypad, hand.cards).points : (hand.points ?? 0);
  const score = (hand.goingOut ?? []).reduce(
    (sum, [, added]) => sum + added,
    points + hand.adjustment,
  );
  return String(score).replace("-", "−");
}

/**
 * The hand with rows and columns swapped, if it looks as if it was entered sideways.
 * @param {Keypad} keypad
 * @param {(string | null)[]} cards
 */
export function swappedIfSideways(keypad, cards) {
  const size = keypad.columns;
  if (keypad.rows !== size || cards.includes(null)) return null;
  const swapped = cards.map((_, cell) => cards[(cell % size) * size + Math.floor(cell / size)]);
  const [now, then] = [preview(keypad, cards), preview(keypad, swapped)];
  return then.hasMatchedColumn && !now.hasMatchedColumn && then.points !== now.points
    ? swapped
    : null;
}
