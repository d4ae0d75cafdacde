// Counting one hand, with no game.
/** @import { Desk } from "../keypad/pad.js" */
/** @import { Page } from "./types.js" */
import { readRulesParameter, rulesParameter } from "../golf/rules/plain-data.js";
import { rulesTitle } from "../golf/rules/wording.js";
import { Pad } from "../keypad/pad.js";
import { to } from "../lib/address.js";
import { h } from "../lib/view.js";
import { _, say } from "../lib/words.js";
import * as camera from "../photo/camera.js";
import { newDraft } from "../session/draft.js";
import { button } from "../ui/fields.js";

/** @type {(query: URLSearchParams) => Page} */
export function calculatorPage(query) {
  const rules = readRulesParameter(query.get("rules"));
  let [draft, previous] = [newDraft(rules), newDraft(rules)];
  /** @type {Desk} */
  const desk = {
    ...{ place: "calculator", table: "calculator", rules: () => rules, draft: () => draft },
    ...{ edit: (edited) => (draft = edited), others: () => [previous.cards] },
  };
  const pad = new Pad(desk);
  function another() {
    [previous, draft] = [draft, newDraft(rules)];
    desk.place += "+";
    camera.arrive(desk, true);
  }
  return {
    title: () => _("Count one hand"),
    isBare: true,
    onKey: (event) => pad.onKey(event),
    view: () =>
      pad.view({
        bar: [
          h("a.button.back", to("/"), _("Home")),
          h("h1", _("Count one hand")),
          h(
            "a.button",
            to(`/rules?${new URLSearchParams({ rules: rulesParameter(rules) })}`),
            _("Rules"),
          ),
        ],
        camera: camera.partsFor(desk),
        status: say(rulesTitle(rules)),
        aside: _("Fill down each column. A column points at its player."),
        save: button(_("Another hand"), another, { class: "main", id: "save" }),
      }),
  };
}
