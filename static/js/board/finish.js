// The end of a game: the podium, the best hand, and the story of how it went.
/** @import { Standing, Tally } from "../golf/types.js" */
/** @import { View } from "../lib/view.js" */
/** @import { Play } from "./play.js" */
import { readNote, MAX_NOTE_LENGTH } from "../golf/game/checks.js";
import { columnsOf } from "../golf/hand/scoring.js";
import { bestHands, changesOfLead } from "../golf/history/moments.js";
import { message } from "../golf/messages.js";
import { share } from "../lib/files.js";
import { once } from "../lib/once.js";
import { h } from "../lib/view.js";
import { _, say } from "../lib/words.js";
import { button, field, form, input, Problem } from "../pages/fields.js";
import { ownRematch, startRematch } from "../pages/starting.js";
import { chartView } from "./chart.js";
import { workingView } from "./hand.js";
import { colourOf, emblem } from "./looks.js";
import { resultPicture } from "./picture.js";

/** What the scoreboard gains once the game is finished. @param {Play} play */
export function finishParts(play) {
  const { tally } = play;
  const isStarted = play.copy.base.rematch || ownRematch(play);
  return {
    podium: podiumView(tally),
    bestHand: bestHandView(tally),
    story: [play.canPlay && noteForm(play), storyView(tally)],
    actions: [
      button(_("Share"), () => share(resultPicture(tally)), {
        id: "picture-of-result",
        "aria-label": _("Share a picture of the result"),
      }),
      button(isStarted ? _("Join the rematch") : _("Rematch"), () => startRematch(play), {
        id: "rematch",
        class: "main",
      }),
    ],
  };
}

/** @type {(tally: Tally) => View} */
function podiumView({ standings }) {
  /** @param {Standing} standing */
  const step = ({ player, place, settled }) =>
    h(
      "li",
      { class: [`place-${place}`, colourOf(player)] },
      emblem(player),
      h("bdi", player.name),
      h("span.step", h("small", place), h("b", say(settled))),
    );
  // A tie for the last step would leave someone off it, so then nobody stands there.
  const top = standings.slice(0, 3).filter(({ place }) => place && place !== standings[3]?.place);
  return h("ol.podium", { "aria-hidden": true, hidden: !top.length }, top.map(step));
}

/** @type {(tally: Tally) => View | false} */
export function bestHandView(tally) {
  const best = bestHands(tally);
  const whose = best
    .slice(0, 3)
    .map(({ player, round }) =>
      h("p", emblem(player), " ", _("{name}, round {round}", { name: player.name, round })),
    );
  return (
    best.length > 0 &&
    h(
      "section.panel.best-hand",
      h("", h("h2", `${_("Best hand")} · ${say(best[0].scored.score)}`), whose),
      workingView((best.find(({ scored }) => scored.working) ?? best[0]).scored, "small"),
    )
  );
}

/** @type {(tally: Tally) => any[]} */
export function storyView(tally) {
  const cancelled = tally.game.players.map(
    ({ seat }) =>
      tally.rounds.flatMap(({ hands }) => {
        const working = hands.get(seat)?.working;
        return working
          ? columnsOf(working).filter((cells) => cells.every((cell) => working.cancelled.has(cell)))
          : [];
      }).length,
  );
  const most = Math.max(...cancelled);
  const names = tally.game.players
    .filter((_player, at) => cancelled[at] === most)
    .map(({ name }) => name);
  const moments = [
    ...changesOfLead(tally)
      .slice(-4)
      .map(({ round, player }) =>
        _("{name} took the lead in round {round}.", { name: player.name, round }),
      ),
    ...(most ? [_("Most columns cancelled: {names}, with {count}.", { names, count: most })] : []),
  ];
  return [
    chartView(tally),
    moments.length > 0 &&
      h(
        "ul.sentences.moments",
        moments.map((text) => h("li", text)),
      ),
  ];
}

/** @type {(play: Play) => {text: string | null, problem: Problem}} */
const typedNote = once(() => ({ text: null, problem: new Problem() }));

/** It is saved on leaving the box, so that Share and Rematch do not lose it. @type {(play: Play) => View} */
export function noteForm(play) {
  const typed = typedNote(play);
  const save = () =>
    typed.problem.guard(async () => {
      const note = readNote(typed.text ?? play.game.note);
      const said = note ? message("Note: {note}", { note }) : message("The note is gone.");
      if (
        note === play.game.note ||
        (await play.act([{ kind: "details", details: { note } }], said))
      )
        typed.text = null;
    }, "note");
  const props = {
    name: "note",
    maxlength: MAX_NOTE_LENGTH,
    placeholder: _("Christmas at the chalet"),
    enterkeyhint: "done",
    onchange: save,
  };
  return form(
    save,
    field(
      _("A note on this game"),
      input(typed.text ?? play.game.note, (text) => (typed.text = text), props),
    ),
    typed.problem.at("note"),
  );
}
