// Two people entered one hand differently: both are shown, and the second person chooses.
/** @import { Hand } from "../golf/types.js" */
/** @import { View } from "../lib/view.js" */
/** @import { Play } from "../session/play.js" */
import { handFrom } from "../golf/game/hands.js";
import { roundOf } from "../golf/game/state.js";
import { counted } from "../golf/game/tally.js";
import { cellsOf, fits } from "../golf/hand/cards.js";
import { message, Refusal } from "../golf/messages.js";
import { shield } from "../lib/taps.js";
import { h } from "../lib/view.js";
import { _, say, signed } from "../lib/words.js";
import { chosen, isOfAHand, spotOf } from "../sync/copy.js";
import { dialog } from "./dialog.js";
import { handView } from "./hand.js";

let shownBefore = "";

/** It opens by itself, once for each conflict. @type {(play: Play, mayOpen?: boolean) => View | false} */
export function conflictDialog(play, mayOpen = true) {
  const { game, copy } = play;
  const conflicts = copy.unsent
    .filter(isOfAHand)
    .filter(({ held, move }) => held === "conflict" && spotOf(game, move));
  const unsent =
    conflicts.find(({ id }) => id === play.comparing) ??
    conflicts.find(({ id }) => mayOpen && !play.offered.has(id));
  play.comparing = unsent?.id ?? null;
  if (!unsent) return false;
  play.offered.add(unsent.id);
  const spot = `${spotOf(game, unsent.move)}`;
  const mine = unsent.move.hand && handFrom(game, spot, unsent.move.hand);
  const theirs = game.hands[spot] ?? null;
  const shown = JSON.stringify([unsent.id, theirs]);
  // It can open or change under a finger that was aimed at something else.
  if (shown !== shownBefore) queueMicrotask(() => shield(true));
  shownBefore = shown;
  const title = message("{name}, round {round}", {
    name: play.playerAt(spot).name,
    round: roundOf(spot),
  });

  /** @type {(id: string, heading: string, label: string, hand: Hand | null, other: Hand | null) => View} */
  function version(id, heading, label, hand, other) {
    const said = hand === theirs ? message("{what}: theirs kept", { what: title }) : title;
    const onclick = () =>
      play
        .change((now) => chosen(now, `${unsent?.id}`, hand, theirs, title), said, spot)
        .catch((error) => {
          if (!(error instanceof Refusal)) throw error;
          Object.assign(play, { news: error.said, comparing: null });
        });
    const keep = h(`button#keep-${id}`, { type: "button", onclick }, label);
    return h("section", h("h3", heading), h(`#${id}`, handOrNone(play, hand, other)), keep);
  }

  const close = () => (play.comparing = null);
  const cause = theirs
    ? _("Someone else entered this hand differently.")
    : _("This hand was cleared in the meantime, perhaps for a misdeal.");
  return dialog(
    "conflict",
    say(title),
    close,
    h("p", cause, " ", _("Which one is right?")),
    h(
      ".versions",
      version("theirs", _("Theirs"), _("Keep theirs"), theirs, mine),
      version("mine", _("Yours"), _("Keep mine"), mine, theirs),
    ),
    h("button.quiet", { type: "button", onclick: close }, _("Decide later")),
  );
}

/** @type {(play: Play, hand: Hand | null, other: Hand | null) => unknown} */
function handOrNone({ game }, hand, other) {
  if (!hand || hand.sat_out) return h("p", hand ? _("Sat out") : _("No hand"));
  if (hand.cards && !fits(hand.cards, game.rules)) return h("p", hand.cards);
  const { working, score } = counted(hand, game.rules);
  const others = other?.cards ? cellsOf(other.cards) : working?.cards;
  const notes = [
    hand.adjustment && `${_("Adjustment")} ${signed(hand.adjustment)}`,
    hand.went_out && _("Went out"),
  ];
  return [
    working &&
      handView(working, "", (cell) => ({
        class: others?.[cell] !== working.cards[cell] && "differs",
      })),
    h("p.muted", notes.filter(Boolean).join(" · ")),
    h("p.total", h("b", `= ${say(score)}`)),
  ];
}
