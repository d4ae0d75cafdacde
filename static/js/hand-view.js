// A hand with its working, in the markup of templates/parts/cards.html.
/** @import { Keypad } from "./types.js" */
import { make, number } from "./dom.js";
import { preview } from "./preview.js";

/**
 * @param {Keypad} keypad
 * @param {(string | null)[]} cards
 * @param {(cell: number, cancelled: boolean) => HTMLElement} makeCard The card's bare element.
 */
export function columnsOf(keypad, cards, makeCard) {
  const { columnPoints, cancelled } = preview(keypad, cards);
  return columnPoints.map((points, at) => {
    const cells = Array.from({ length: keypad.rows }, (_, row) => row * keypad.columns + at);
    const column = make("div", { class: "column" });
    column.classList.toggle(
      "cancelled",
      cells.every((cell) => cancelled.has(cell)),
    );
    column.classList.toggle("jokers", points < 0 && cells.every((cell) => cards[cell] === "*"));
    for (const cell of cells) {
      const card = makeCard(cell, cancelled.has(cell));
      card.classList.add("card");
      card.classList.toggle("joker", cards[cell] === "*");
      card.classList.toggle("cancelled", cancelled.has(cell));
      card.textContent = keyOf(keypad, cards[cell])?.[1] ?? "";
      column.append(card);
    }
    const begun = cells.some((cell) => cards[cell] !== null);
    column.append(make("span", { class: "sum" }, begun ? number(points) : ""));
    return column;
  });
}

/**
 * @param {Keypad} keypad
 * @param {string | null} rank
 */
export function keyOf(keypad, rank) {
  return keypad.keys.find((key) => key[0] === rank);
}
