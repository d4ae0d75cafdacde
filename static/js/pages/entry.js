// The entry screen: one hand at a time, from its first card to its place in the game.
/** @import { Entered, Message, Spot } from "../golf/types.js" */
/** @import { View } from "../lib/view.js" */
/** @import { Play } from "../session/play.js" */
/** @import { Page } from "./types.js" */
import { roundOf, seatOf, spotsIn } from "../golf/game/state.js";
import { message, Refusal } from "../golf/messages.js";
import { goingOutCounts } from "../golf/rules/deck.js";
import { tapped } from "../keypad/keys.js";
import { asideFor, notesFor, saveLabel, statusLine } from "../keypad/labels.js";
import { Pad } from "../keypad/pad.js";
import { pointsList, seatList } from "../keypad/seats.js";
import { go, to } from "../lib/address.js";
import { keep } from "../lib/kept.js";
import { shield } from "../lib/taps.js";
import { DRAWN, h, redraw } from "../lib/view.js";
import { _ } from "../lib/words.js";
import * as camera from "../photo/camera.js";
import { OpenHand } from "../session/open-hand.js";
import { repeatsLastRound, save, spotAfter } from "../session/saving.js";
import { handsChangedBy, undoStep } from "../session/undo.js";
import { undoable } from "../sync/copy.js";
import { conflictDialog } from "../ui/conflict.js";
import { dialog } from "../ui/dialog.js";
import { lettersSwitch } from "../ui/frame.js";
import { colourOf, emblem } from "../ui/looks.js";

/** By then the cards have been gathered, and the next ones tapped in are the next round's. */
const ROUND_IS_PAST_MS = 60_000;

/** @type {(id: string, label: any, onclick: () => unknown, props?: object) => View} */
const button = (id, label, onclick, props) =>
  h(`button#${id}`, { type: "button", onclick, ...props }, label);

/** @type {(play: Play, spot: Spot) => Page} */
export function entryPage(play, spot) {
  const [open, round] = [new OpenHand(play, spot), roundOf(spot)];
  const desk = {
    place: `${play.copy.id}/${spot}`,
    table: `${play.copy.id}/${round}`,
    rules: () => play.game.rules,
    draft: () => open.draft,
    edit: (/** @type {any} */ draft) => open.keep(draft),
    others: () =>
      spotsIn(play.game, round).flatMap((at) =>
        at === spot ? [] : [play.scoredAt(at)?.working?.cards ?? []],
      ),
  };
  const pad = new Pad(desk);
  play.visited.add(spot);
  /** @type {"" | "seats" | "repeat"} */
  let asking = "";
  let [isWorking, filledAt] = [false, 0];
  const close = () => (asking = "");
  const goTo = (/** @type {Spot | null | undefined} */ next) =>
    go(next ? play.pathTo(next) : play.path, true);
  const isOnTheTable = round === play.tally.current?.number;
  if (play.isOpen(spot) && !open.stored && !open.begun && open.draft.mode === "cards")
    camera.arrive(desk, isOnTheTable);

  /** Do something to the game, and go on if it was done. @type {(work: () => Promise<boolean>, next?: () => Spot | null) => Promise<unknown>} */
  async function working(work, next = () => spotAfter(play, spot)) {
    if (isWorking) return;
    [isWorking, asking] = [true, ""];
    try {
      if (!(await work())) return;
      open.wasEmpty = !open.stored;
      goTo(next());
      return DRAWN;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      play.news = error.said;
    } finally {
      isWorking = false;
    }
  }

  function onSave() {
    const { text, isReady } = saveLabel(open);
    if (!isReady) return pad.announce(text);
    if (repeatsLastRound(open)) return (asking = "repeat");
    return working(() => save(open));
  }

  /** @type {(hand: Entered | null, label: Message) => Promise<boolean>} */
  async function replaceWith(hand, label) {
    const isDone = await play.act([open.moveWith(hand)], label, spot);
    if (isDone) open.putAside();
    return isDone;
  }

  /** What was tapped in goes first, and can be brought back. Then this phone's steps, in turn. */
  function undoButton() {
    const step = undoable(play.copy);
    const isOfHands = step && !step.change.details.length && !step.change.players.length;
    const spots = isOfHands ? handsChangedBy(step).map(([at]) => at) : [];
    // Over a stored hand, Undo reads as "cancel", so it never reaches for another player's.
    const canUndo = spots.length > 0 && (!open.stored || spots.includes(spot));
    const onclick = () =>
      open.begun
        ? (shield(), open.putAside())
        : working(
            () => undoStep(play, step),
            () => spots[0],
          );
    const whose = () =>
      spots.length > 1
        ? _("Round {round}", { round: roundOf(spots[0]) })
        : play.playerAt(spots[0]).name;
    const what = open.begun ? _("this entry") : canUndo && whose();
    return button("undo", [_("Undo"), what && h("small", what)], onclick, { disabled: !what });
  }

  /** @param {Spot} other */
  function choose(other) {
    asking = "";
    const [draft, theirs] = [open.begun, new OpenHand(play, other)];
    // A hand read from a photo goes with the choice, since the photo cannot say whose it is.
    if (
      draft &&
      !theirs.stored &&
      !theirs.begun &&
      camera.handOver(desk, `${play.copy.id}/${other}`)
    ) {
      theirs.adopt(draft);
      open.keep(null);
    }
    goTo(other);
  }

  function seatsDialog() {
    const gaps = { name: open.name, round };
    function sitOut() {
      // They have no cards on the table, so a hand from a photo is the next player's.
      camera.handOver(desk, "");
      return replaceWith({ sat_out: true }, message("{name}, round {round}: sat out", gaps));
    }
    const clear = () => replaceWith(null, message("{name}, round {round}: cleared", gaps));
    return dialog(
      "seats",
      _("Whose hand?"),
      close,
      !open.stored?.sat_out &&
        button("sit-out", ["💤 ", _("{name} sits this round out", gaps)], () => working(sitOut)),
      seatList(open, choose),
      open.stored && button("clear", _("Clear this hand"), () => working(clear, () => spot)),
      lettersSwitch(),
      play.copy.key &&
        h("a.button.quiet", to(`${play.path}/join?again`), _("Whose phone is this?")),
      button("close", _("Close"), close, { class: "main" }),
    );
  }

  function repeatDialog() {
    const gaps = { name: open.name, round, previous: round - 1 };
    const drop = async () => (open.putAside(), true);
    return dialog(
      "repeat",
      _("The same hand again?"),
      close,
      h("p", _("{name} already has this hand in round {previous}.", gaps)),
      button("already-in", _("It is already in"), () => working(drop, () => null), {
        class: "main",
      }),
      button("save-anyway", _("Save it as round {round} too", gaps), () =>
        working(() => save(open)),
      ),
    );
  }

  /** Only one can go out, so the mark also leaves a hand that is not yet saved. @param {boolean} wentOut */
  function markWentOut(wentOut) {
    open.keep({ ...open.draft, wentOut });
    play.news = null;
    for (const other of wentOut ? spotsIn(play.game, round) : []) {
      const theirs = new OpenHand(play, other);
      if (other === spot || !theirs.begun?.wentOut) continue;
      theirs.keep({ ...theirs.begun, wentOut: null });
      play.news = message("This takes the mark from {name}.", { name: theirs.name });
    }
  }

  function buttons() {
    const { draft, stored } = open;
    const mode = draft.mode === "cards" ? "points" : "cards";
    const wentOut = Boolean(draft.wentOut ?? stored?.went_out);
    function switchMode() {
      const isBegun = open.begun || stored;
      if (!stored) keep(`${play.copy.id}/mode`, mode);
      if (isBegun) open.keep({ ...draft, mode, adjusting: false, isTyping: false });
    }
    return [
      button("mode", mode === "points" ? _("Points only") : _("Cards"), switchMode),
      goingOutCounts(play.game.rules) &&
        button("went-out", _("Went out"), () => markWentOut(!wentOut), {
          "aria-pressed": wentOut,
        }),
      button("adjust", draft.adjusting ? _("Done") : _("Adjust ±"), () =>
        open.keep({ ...draft, adjusting: !draft.adjusting, isTyping: false }),
      ),
    ];
  }

  function bar() {
    const [spots, player] = [spotsIn(play.game, round), play.playerAt(spot)];
    const name = open.nameIn(14);
    const who = [
      emblem(player),
      h("bdi#who-name", name),
      h("span#who-count", `${spots.indexOf(spot) + 1}/${spots.length}`),
    ];
    const props = {
      "aria-haspopup": "dialog",
      class: [colourOf(player), name.length > 6 && "long"],
    };
    return [
      button("to-board", _("Scores"), () => goTo(null), { class: "back" }),
      h(
        "h1",
        button("who", who, () => (asking = "seats"), props),
      ),
      undoButton(),
    ];
  }

  return {
    title: () => _("{name}, round {round}", { name: open.name, round }),
    isBare: true,
    onKey: (event) => pad.onKey(event),
    view() {
      const [{ text, isReady }, { aside }] = [saveLabel(open), open];
      const bringBack =
        aside &&
        !open.begun &&
        button("bring-back", _("Bring back what was tapped in"), () => open.adopt(aside), {
          class: "link",
        });
      const parts = {
        ...{ bar: bar(), status: statusLine(open), buttons: buttons(), scored: open.scored },
        list: open.draft.mode === "points" && pointsList(open, choose),
        notes: [bringBack, ...notesFor(open)],
        aside: asideFor(open),
        camera: camera.partsFor(desk),
        save: button("save", h("span", text), onSave, {
          class: "main",
          "aria-disabled": !isReady,
          ontouchend: (/** @type {TouchEvent} */ event) => tapped(event).length && onSave(),
        }),
      };
      const asked = asking && { seats: seatsDialog, repeat: repeatDialog }[asking]();
      const [screen, liveView] = pad.view(parts);
      return [screen, asked || liveView || conflictDialog(play, !open.begun)];
    },
    /** An empty grid that the game has moved away from gives way. One being filled does not. */
    redirect() {
      const own = seatOf(spot) === play.ownSeat && play.ownSpot;
      if (!play.isOpen(spot) || !play.canPlay) return own ? play.pathTo(own) : play.path;
      if (isWorking || open.begun || (open.stored && !open.isOvertaken)) return;
      const isRoundIn = !play.missingIn(round).length;
      if (isRoundIn && !filledAt) setTimeout(redraw, ROUND_IS_PAST_MS + 100);
      filledAt = isRoundIn ? filledAt || Date.now() : 0;
      const hasMovedOn = spotsIn(play.game, round + 1).some((at) => play.game.hands[at]);
      if (!play.tally.current) return play.path;
      if (own && roundOf(own) < round) return play.pathTo(own);
      if (isRoundIn && (hasMovedOn || Date.now() - filledAt > ROUND_IS_PAST_MS))
        return own ? play.pathTo(own) : play.path;
    },
  };
}
