// The words around the entry screen's grid: whose hand it is, what became of the last one, and
// what each button would do.
/** @import { Draft, Spot, Words } from "./types.js" */
/** @import { LastChange } from "./last-change.js" */
/** @import { Table } from "./table.js" */
import { byId, fill, make, update } from "./dom.js";
import { handOf, isSameHand } from "./draft.js";
import { shownScore } from "./preview.js";
import { roundOf, seatOf } from "./table.js";

const SHORT_NAME = 8;

/**
 * @param {Table} table
 * @param {LastChange} changes
 * @param {Words} words
 * @param {Spot} spot
 * @param {Draft} draft
 * @param {boolean} isTouched
 */
export function drawLabels(table, changes, words, spot, draft, isTouched) {
  const { keypad, playsToLimit, finalRound } = table.game;
  const [hand, stored, name] = [handOf(draft), table.handAt(spot), table.nameAt(spot)];
  const [round, spots] = [roundOf(spot), table.spotsIn(roundOf(spot))];
  const texts = {
    "who-name": name,
    "who-count": `${spots.indexOf(spot) + 1}/${spots.length}`,
    round: fill(playsToLimit ? words.round : words.roundOf, { round, last: finalRound }),
    mode: draft.mode === "cards" ? words.pointsOnly : words.cards,
    adjust: draft.adjusting ? words.done : words.adjust,
  };
  for (const [id, text] of Object.entries(texts)) update(byId(id), [text]);
  byId("who").classList.toggle("long", name.length > SHORT_NAME);
  byId("went-out").hidden = !keypad.asksWhoWentOut;
  byId("went-out").setAttribute("aria-pressed", String(Boolean(draft.wentOut ?? stored?.wentOut)));
  // Over a stored hand, Undo reads as "cancel", so it never reaches for another player's.
  const canUndo = changes.undoableSpot !== null && (!stored || changes.undoableSpot === spot);
  byId("undo").toggleAttribute("disabled", !isTouched && !canUndo);

  const nothingToSave = stored !== null && (hand ? isSameHand(hand, stored) : !isTouched);
  const missing = draft.cards.filter((rank) => rank === null).length;
  let action = draft.mode === "cards" ? fill(words.toGo, { count: missing }) : words.typePoints;
  if (nothingToSave) action = table.spotAfter(spot) ? words.next : words.backToScores;
  else if (hand) action = fill(words.save, { points: shownScore(keypad, hand), name });
  update(byId("save"), [make("span", {}, action)]);
  byId("save").setAttribute("aria-disabled", String(!hand && !nothingToSave));

  let status = changes.status();
  const points = stored ? shownScore(keypad, stored) : "";
  if (draft.revision !== table.revisionAt(spot)) {
    status = {
      state: "held",
      spot,
      pieces: [fill(stored ? words.enteredElsewhere : words.clearedElsewhere, { points })],
    };
  } else if (stored && status?.state !== "held" && (status?.spot !== spot || isTouched)) {
    status = {
      state: "",
      spot,
      pieces: [fill(isTouched ? words.was : words.alreadyEntered, { points })],
    };
  }
  const previous = table.handAt(`${round - 1}/${table.ownSeat}`);
  if (!status && previous && seatOf(spot) === table.ownSeat) {
    // Someone else may have entered it, and it must not be entered again as this round's.
    const what = shownScore(keypad, previous);
    status = { state: "", spot, pieces: [fill(words.previous, { round: round - 1, what })] };
  }
  byId("status").className = status?.state ?? "";
  update(byId("status"), status?.pieces ?? []);
}
