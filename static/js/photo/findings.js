// What the reader found, in the terms of a table's rules and in a player's words.
/** @import { Cells, Rules } from "../golf/types.js" */
/** @import { Card, Hand, Reading } from "./read.js" */
import { deckOf, ONE_EYED_JACK, RED_KING } from "../golf/rules/deck.js";
import { _, ngettext } from "../lib/words.js";

/** A card that cannot be read, or that the deck lacks, is left empty. @type {(hand: Hand, rules: Rules) => {cards: Cells, unsure: number[]}} */
export function cardsFrom({ cells }, rules) {
  const read = cells.map((cell) => cardFrom(cell, rules));
  return {
    cards: read.map(([card]) => card),
    unsure: read.flatMap(([card, isSure], cell) => (card && !isSure ? cell : [])),
  };
}

/** @type {(card: Card, rules: Rules) => [string | null, boolean]} */
function cardFrom({ rank, sure, suit, red }, rules) {
  const { points, own } = deckOf(rules);
  if (!rank || !points.has(rank)) return [null, false];
  if (rank === "K" && own.includes(RED_KING)) return [red ? RED_KING : rank, sure && red !== null];
  if (rank === "J" && own.includes(ONE_EYED_JACK))
    return [suit === "♠" || suit === "♥" ? ONE_EYED_JACK : rank, sure && suit !== null];
  return [rank, sure];
}

/** What to change when no hand can be offered. @type {(reading: Reading, rules: Rules) => string} */
export function adviceFor({ advice, found }, { rows, columns }) {
  if (!advice) return _("These cards are already in. Point at the next hand.");
  if (advice === "no-cards") return _("No cards found. Hold the phone over them.");
  const what = {
    "step-back": _("step back"),
    "come-closer": _("come closer"),
    "tidy-up": _("lay them in {rows} rows of {columns}", { rows, columns }),
  }[advice];
  return ngettext("{count} card found: {what}", "{count} cards found: {what}", found, { what });
}
