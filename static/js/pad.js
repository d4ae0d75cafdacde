// The grid and the keypad: they show a draft, and report what each tap makes of it.
/** @import { Draft, Keypad, Words } from "./types.js" */
import { byId, fill, make, number, onClick, signed, update } from "./dom.js";
import { pressed, takesDigits } from "./draft.js";
import { columnsOf, keyOf } from "./hand-view.js";
import { afterKey } from "./keyboard.js";
import { preview, swappedIfSideways } from "./preview.js";

/** @type {Words} */
const words = JSON.parse(byId("felt").dataset.words ?? "");

const SLIP_PX = 16;

export class Pad {
  /** @type {{keypad: Keypad, draft: Draft} | null} */
  #shown = null;
  #layout = "";
  #afterOne = false;
  #onEdit;

  /** @param {(draft: Draft) => void} onEdit */
  constructor(onEdit) {
    this.#onEdit = onEdit;
    onTap(byId("keys"), ({ dataset }) =>
      this.#edit((keypad, draft) => pressed(keypad, draft, dataset.key ?? "")),
    );
    onClick(byId("grid"), "button", ({ dataset }) =>
      this.#edit((_, draft) => ({ ...draft, cursor: Number(dataset.cell) })),
    );
    byId("swap").addEventListener("click", () => {
      this.#edit((keypad, draft) => ({
        ...draft,
        last: null,
        cards: swappedIfSideways(keypad, draft.cards) ?? draft.cards,
      }));
      byId("entry").focus();
    });
    document.addEventListener("keydown", (event) => this.#onKey(event));
  }

  /**
   * @param {Keypad} keypad
   * @param {Draft} draft
   * @param {{goingOut?: [string, number][], aside?: string, alert?: string}} extras
   */
  show(keypad, draft, { goingOut = [], aside = "", alert = "" } = {}) {
    this.#shown = { keypad, draft };
    const digits = takesDigits(draft);
    byId("grid").hidden = digits;
    byId("typed").hidden = !digits;
    byId("keys").classList.toggle("digits", digits);
    const layout = digits ? "digits" : String([keypad.keys, keypad.rows]);
    if (layout !== this.#layout) update(byId("keys"), digits ? digitKeys() : cardKeys(keypad));
    this.#layout = layout;
    update(byId("typed-label"), [draft.adjusting ? words.typedAdjustment : words.typedPoints]);
    update(byId("typed-number"), [
      (draft.adjusting ? draft.adjustment : draft.points).replace("-", "−"),
    ]);

    const columns = columnsOf(keypad, draft.cards, (cell, cancelled) =>
      cardButton(keypad, draft, cell, cancelled),
    );
    if (draft.cursor !== null) columns[draft.cursor % keypad.columns].classList.add("filling");
    update(byId("grid"), columns);

    const { points, bonuses } = preview(keypad, draft.cards);
    const byCards = draft.mode === "cards";
    /** @type {[string, number][]} */
    const after = [...goingOut, [words.adjustment, parseInt(draft.adjustment) || 0]];
    const total = after.reduce(
      (sum, [, added]) => sum + added,
      byCards ? points : parseInt(draft.points) || 0,
    );
    update(byId("total"), [`= ${number(total)}`]);

    const bonusLines = Object.entries(byCards ? bonuses : {}).map(([kind, added]) => [
      keypad.bonusLabels[kind],
      added,
    ]);
    const notes = [...bonusLines, ...after]
      .filter(([, added]) => added)
      .map(([label, added]) => `${label} ${signed(Number(added))}`);
    const sideways = !digits && swappedIfSideways(keypad, draft.cards) !== null;
    byId("swap").hidden = !sideways;
    if (sideways) notes.unshift(words.sideways);
    if (!digits && !notes.length && columns.some((column) => column.matches(".jokers")))
      notes.push(words.jokers);
    if (!notes.length && aside) notes.push(aside);
    update(
      byId("notes"),
      alert
        ? [make("li", { role: "alert" }, alert)]
        : notes.map((note) => make("li", note === aside ? { class: "aside" } : {}, note)),
    );
  }

  /** @param {(keypad: Keypad, draft: Draft) => Draft} change */
  #edit(change) {
    if (!this.#shown) return;
    const { keypad, draft } = this.#shown;
    const edited = change(keypad, draft);
    this.#afterOne = false;
    if (edited === draft) return;
    this.#onEdit(edited);
    byId("spoken").textContent = spoken(keypad, draft, edited);
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const elsewhere = byId("entry").hidden || document.querySelector("dialog[open]");
    if (!this.#shown || elsewhere || event.ctrlKey || event.metaKey || event.altKey) return;
    const edited = afterKey(this.#shown.keypad, this.#shown.draft, event, this.#afterOne);
    if (edited) {
      const placedCard = edited !== this.#shown.draft;
      event.preventDefault();
      // So that Enter now saves, rather than pressing whichever button was clicked last.
      byId("entry").focus();
      this.#edit(() => edited);
      this.#afterOne = placedCard && event.key === "1";
    } else if (event.key === "Enter" && !document.activeElement?.matches("button, a")) {
      event.preventDefault();
      byId("save").click();
    }
  }
}

/**
 * A touch counts as the finger lifts. The click that the browser would make of it comes later,
 * and not at all when two thumbs overlap.
 * @param {HTMLElement} keys
 * @param {(key: HTMLElement) => void} press
 */
function onTap(keys, press) {
  onClick(keys, "button", press);
  keys.addEventListener("touchend", (event) => {
    // A touch that scrolled the page cannot be cancelled.
    if (!event.cancelable) return;
    event.preventDefault();
    for (const { target, clientX, clientY } of event.changedTouches) {
      if (!(target instanceof HTMLButtonElement)) continue;
      const { left, right, top, bottom } = target.getBoundingClientRect();
      const slidAway =
        Math.max(left - clientX, clientX - right, top - clientY, clientY - bottom) > SLIP_PX;
      if (!slidAway) press(target);
    }
  });
}

/**
 * @param {string} key
 * @param {string} face
 */
function keyButton(key, face, name = face) {
  return make("button", { type: "button", "data-key": key, "aria-label": name }, face);
}

/** @param {Keypad} keypad */
function cardKeys(keypad) {
  return [
    ...keypad.keys.map(([rank, face]) => keyButton(rank, rank === "*" ? words.joker : face)),
    keyButton("repeat", `×${keypad.rows}`, `×${keypad.rows}, ${words.repeat}`),
    keyButton("erase", "⌫", words.erase),
  ];
}

function digitKeys() {
  return [
    ...[..."123456789"].map((digit) => keyButton(digit, digit)),
    keyButton("minus", "−", words.minus),
    keyButton("0", "0"),
    keyButton("erase", "⌫", words.erase),
  ];
}

/**
 * @param {Keypad} keypad
 * @param {Draft} draft
 * @param {number} cell
 * @param {boolean} cancelled
 */
function cardButton(keypad, draft, cell, cancelled) {
  return make("button", {
    type: "button",
    "data-cell": String(cell),
    "aria-label": cellName(keypad, draft, cell) + (cancelled ? `, ${words.cancelled}` : ""),
    "aria-current": String(cell === draft.cursor),
  });
}

/**
 * @param {Keypad} keypad
 * @param {Draft} draft
 * @param {number} cell
 */
function cellName(keypad, draft, cell) {
  const place = { column: (cell % keypad.columns) + 1, row: Math.floor(cell / keypad.columns) + 1 };
  return `${fill(words.cell, place)}: ${keyOf(keypad, draft.cards[cell])?.[2] ?? words.empty}`;
}

/**
 * What a screen reader says after a key.
 * @param {Keypad} keypad
 * @param {Draft} before
 * @param {Draft} after
 */
function spoken(keypad, before, after) {
  if (takesDigits(after)) return byId("typed").textContent ?? "";
  const changed = after.cards.findIndex((rank, cell) => rank !== before.cards[cell]);
  if (changed < 0) return after.cursor === null ? "" : cellName(keypad, after, after.cursor);
  const { points, columnPoints } = preview(keypad, after.cards);
  const column = changed % keypad.columns;
  const said = [cellName(keypad, after, changed)];
  if (after.cards.every((rank, cell) => rank !== null || cell % keypad.columns !== column)) {
    said.push(fill(words.columnPoints, { column: column + 1, points: columnPoints[column] }));
  }
  if (!after.cards.includes(null))
    said.push(
      fill(words.points, { points }),
      ...[...byId("notes").querySelectorAll(":not(.aside)")].map((note) => note.textContent ?? ""),
    );
  return said.filter(Boolean).join(". ");
}
