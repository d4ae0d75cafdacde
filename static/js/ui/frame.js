// The masthead around a screen, as in templates/base.html.
/** @import { View } from "../lib/view.js" */
/** @import { Play } from "../session/play.js" */
import { here, to } from "../lib/address.js";
import { h } from "../lib/view.js";
import { choose, LANGUAGES } from "../lib/voice.js";
import { _, LETTERS, voice } from "../lib/words.js";
import { waitingNotices } from "./waiting.js";

/** Another `key` makes the content afresh. @type {(content: unknown, key: object, play: Play | null, notices: string[]) => View} */
export function framed(content, key, play, notices) {
  const path = here().split("?")[0];
  const isInGame = play && path !== play.path;
  const back = isInGame
    ? h("a.back", to(play.path), _("Scores"))
    : h("a.back", to("/"), "Scorekeeper");
  return h(
    "#page",
    h(
      "header.masthead",
      path === "/" ? h("span.brand", "Scorekeeper") : back,
      h(
        "details.voice",
        h(
          "summary",
          h("span.unseen", _("Language and cards")),
          `${LANGUAGES[voice.language]} · ${lettersOf(voice.letters)}`,
        ),
        h(".panel.stack", switchFor("language", _("Language"), LANGUAGES), lettersSwitch()),
      ),
    ),
    h(
      "main",
      { tabindex: -1, key },
      h(
        ".stack#waiting",
        notices.map((text) => h("p.notice", text)),
        waitingNotices(to, play?.copy.id),
      ),
      content,
    ),
  );
}

/** @type {(code: string) => string} */
const lettersOf = (code) => Object.values(LETTERS[code]).join(" ");

export function lettersSwitch() {
  const options = Object.keys(LETTERS).map((code) => [code, lettersOf(code)]);
  return switchFor("letters", _("The letters on your cards"), Object.fromEntries(options));
}

/** @type {(name: "language" | "letters", label: string, options: Record<string, string>) => View} */
function switchFor(name, label, options) {
  const buttons = Object.entries(options).map(([code, text]) =>
    h(
      "button",
      {
        ...{ type: "button", lang: name === "language" && code },
        ...{ "aria-pressed": voice[name] === code, onclick: () => choose(name, code) },
      },
      text,
    ),
  );
  return h("fieldset.switch", h("legend", label), buttons);
}
