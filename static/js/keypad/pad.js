// The grid and the keys, which the entry screen and the calculator share.
/** @import { Cells, Rules, Scored } from "../golf/types.js" */
/** @import { View } from "../lib/view.js" */
/** @import { Draft } from "../session/draft.js" */
import { bonusLines, roundLines, standInNotes } from "../golf/game/wording.js";
import { score } from "../golf/hand/scoring.js";
import { deckOf, isNumbered } from "../golf/rules/deck.js";
import { h, redraw } from "../lib/view.js";
import { _, say, signed, voice } from "../lib/words.js";
import { pressed, swappedIfSideways, takesDigits } from "../session/draft.js";
import { valueOf } from "../session/number-pad.js";
import { columnViews } from "../ui/hand.js";
import { afterKey } from "./keyboard.js";
import { keysView } from "./keys.js";

/**
 * @typedef {object} Desk What a pad works on.
 * @property {string} place Names the hand.
 * @property {string} table Names the hands that one photo can show.
 * @property {() => Rules} rules
 * @property {() => Draft} draft
 * @property {(draft: Draft) => void} edit
 * @property {() => Cells[]} others The hands that are already in at that table.
 *
 * @typedef {object} Parts What a screen puts around the pad.
 * @property {any} bar
 * @property {any} status
 * @property {View} save
 * @property {{button: any, notes: any[], picture: any, dialog: any}} camera
 * @property {any} [buttons]
 * @property {any} [list] Shown in place of the grid, for points only.
 * @property {Scored | null} [scored] The hand as its round would score it.
 * @property {any[]} [notes]
 * @property {any} [aside] Shown when there is no note.
 */

export class Pad {
  #spoken = "";
  #isAfterOne = false;
  #desk;
  /** @type {{layout: string, view: View} | null} */
  #keys = null;

  /** @param {Desk} desk */
  constructor(desk) {
    this.#desk = desk;
  }

  /** @param {Parts} parts */
  view({ bar, status, save, buttons, list, scored, notes = [], aside, camera }) {
    const [rules, draft] = [this.#desk.rules(), this.#desk.draft()];
    const [areDigits, byCards] = [takesDigits(draft), draft.mode === "cards"];
    const working = score(byCards ? draft.cards : draft.cards.map(() => null), rules);
    const adjustment = valueOf(draft.adjustment) ?? 0;
    const total =
      scored?.score ?? (byCards ? working.points : (valueOf(draft.points) ?? 0)) + adjustment;
    const lines = [...bonusLines(working), ...(scored ? roundLines(scored) : [])];
    const photo = areDigits ? undefined : camera;
    const swapped = !areDigits && swappedIfSideways(draft.cards, rules);
    const swap = () =>
      swapped && this.#edit({ ...draft, cards: swapped, last: null, cursor: null, unsure: [] });
    const said = [
      ...(photo?.notes ?? []),
      ...(swapped && !photo?.picture
        ? [
            h(
              "button.link#swap",
              { type: "button", onclick: swap },
              _("Sideways? Swap rows and columns"),
            ),
          ]
        : []),
      ...notes,
      ...lines.map(([label, added]) => `${say(label)} ${signed(added)}`),
      adjustment !== 0 && `${_("Adjustment")} ${signed(adjustment)}`,
      ...standInNotes(working).map(say),
    ].filter(Boolean);
    const hasJokers = working.columnPoints.some(
      (points, at) =>
        points < 0 &&
        draft.cards.every((card, cell) => card === "*" || cell % rules.columns !== at),
    );
    const usual = photo?.picture ? _("Compare with the photo, then save.") : aside;
    const quiet = hasJokers ? _("A column of jokers!") : usual;
    const typed = h(
      "#typed",
      h("span#typed-label", _("Penalty points, or a bonus with −")),
      h("b#typed-number", draft.adjustment.replaceAll("-", "−")),
    );
    const grid = h(
      ".hand#grid",
      { role: "group", "aria-label": _("Cards") },
      columnViews(
        working,
        (cell) => this.#cell(draft, cell, working.cancelled.has(cell)),
        draft.cursor ?? -1,
      ),
    );
    return [
      h(
        "main.entry#entry",
        { tabindex: -1, class: [areDigits && "by-digits", photo?.picture && "with-photo"] },
        h(".bar", bar),
        h("p.status", status),
        h(".felt", draft.adjusting ? typed : byCards ? grid : list, photo?.picture),
        h(".beside", buttons, h("p#total", `= ${say(total)}`)),
        h(
          "ul#notes",
          said.length ? said.map((note) => h("li", note)) : quiet && h("li.aside", quiet),
        ),
        this.#keysFor(rules, areDigits),
        h(".last-row", byCards && !isNumbered(rules) && camera.button, save),
        h("p.unseen#spoken", { role: "status" }, this.#spoken),
      ),
      photo?.dialog,
    ];
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    if (document.querySelector("dialog") || event.ctrlKey || event.metaKey || event.altKey) return;
    const draft = this.#desk.draft();
    const edited = afterKey(this.#desk.rules(), draft, event.key, this.#isAfterOne);
    if (edited) {
      event.preventDefault();
      // So that Enter now saves, rather than pressing whichever button was clicked last.
      document.getElementById("entry")?.focus();
      this.#edit(edited);
      this.#isAfterOne = edited !== draft && event.key === "1";
      redraw();
    } else if (event.key === "Enter" && !document.activeElement?.matches("button, a")) {
      event.preventDefault();
      document.getElementById("save")?.click();
    }
  }

  /** Have a screen reader say something. @param {string} text */
  announce(text) {
    this.#spoken = text;
  }

  /** The same view from key to key, so that it is not gone through again. @param {Rules} rules @param {boolean} areDigits */
  #keysFor(rules, areDigits) {
    const layout = String([
      deckOf(rules).keys,
      rules.rows,
      areDigits,
      voice.language,
      voice.letters,
    ]);
    const press = (/** @type {string} */ key) => this.#edit(pressed(this.#desk.draft(), key));
    if (this.#keys?.layout !== layout)
      this.#keys = { layout, view: keysView(rules, areDigits, press) };
    return this.#keys.view;
  }

  /** @param {Draft} edited */
  #edit(edited) {
    const before = this.#desk.draft();
    this.#isAfterOne = false;
    if (JSON.stringify(edited) === JSON.stringify(before)) return;
    this.#desk.edit(edited);
    this.#spoken = spoken(this.#desk.rules(), before, edited);
  }

  /** @param {Draft} draft @param {number} cell @param {boolean} isCancelled */
  #cell(draft, cell, isCancelled) {
    const isUnsure = draft.unsure?.includes(cell);
    const said = [cellName(draft, cell), isCancelled && _("cancelled"), isUnsure && _("to check")];
    return {
      ...{ type: "button", "data-cell": cell, class: isUnsure && "unsure" },
      ...{ "aria-label": said.filter(Boolean).join(", "), "aria-current": cell === draft.cursor },
      onclick: () => this.#edit({ ...draft, cursor: cell }),
    };
  }
}

/** @type {(draft: Draft, cell: number) => string} */
function cellName({ cards, columns }, cell) {
  const place = { column: (cell % columns) + 1, row: Math.floor(cell / columns) + 1 };
  return `${_("Column {column}, card {row}", place)}: ${cards[cell] ? say({ card: cards[cell] }) : _("empty")}`;
}

/** What a screen reader says after a key. @type {(rules: Rules, before: Draft, after: Draft) => string} */
function spoken(rules, before, after) {
  if (takesDigits(after))
    return (after.adjusting ? after.adjustment : after.points).replaceAll("-", "−");
  const changed = after.cards.findIndex((card, cell) => card !== before.cards[cell]);
  if (changed < 0) return after.cursor === null ? "" : cellName(after, after.cursor);
  const { points, columnPoints } = score(after.cards, rules);
  const column = changed % rules.columns;
  const isColumnFull = after.cards.every((card, cell) => card || cell % rules.columns !== column);
  return [
    cellName(after, changed),
    isColumnFull &&
      _("Column {column}: {points}", { column: column + 1, points: columnPoints[column] }),
    !after.cards.includes(null) && _("Points: {points}", { points }),
    swappedIfSideways(after.cards, rules) && _("Sideways? Swap rows and columns"),
  ]
    .filter(Boolean)
    .join(". ");
}
