// The ready-made blank sheets of the pocket edition.
/** @import { Page } from "./types.js" */
import { staticUrl } from "../lib/site.js";
import { h } from "../lib/view.js";
import { _, voice } from "../lib/words.js";
import { button, choices } from "../ui/fields.js";
import { handOver } from "../ui/hand-over.js";

/** @returns {Page} */
export function sheetsPage() {
  let paper = /-(US|CA|MX)\b/.test(navigator.language) ? "letter" : "a4";
  return {
    title: () => _("Print a score sheet"),
    view() {
      const kinds = {
        totals: _("A box for each score"),
        cards: _("A box for each card"),
        rules: _("The rules on one page"),
      };
      /** A link to download would go past the service worker. @param {string} kind */
      async function save(kind) {
        const sheet = await fetch(staticUrl(`ready/${kind}-${voice.language}-${paper}.pdf`));
        await handOver(
          new File([await sheet.blob()], `golf-${kind}.pdf`, { type: "application/pdf" }),
        );
      }
      const link = (/** @type {[string, string]} */ [kind, label]) =>
        button([label, h("small", "PDF")], () => save(kind));
      return [
        h(
          "fieldset",
          h("legend", _("Paper")),
          choices(
            "paper",
            [
              ["a4", "A4"],
              ["letter", _("Letter")],
            ],
            paper,
            (one) => (paper = one),
          ),
        ),
        h("nav.menu", { "aria-label": _("Print a score sheet") }, Object.entries(kinds).map(link)),
      ];
    },
  };
}
