// The game's page for those who play: it wires the parts together and keeps the outbox flowing.
/** @import { Item, Spot, Words } from "./types.js" */
import { ConflictDialog } from "./conflict.js";
import { byId, ignoreTaps, onClick } from "./dom.js";
import { newDraft } from "./draft.js";
import { keepDraft, rebaseDraft } from "./drafts.js";
import { Entry } from "./entry.js";
import { LastChange } from "./last-change.js";
import { Live } from "./live.js";
import { isHeld, Outbox } from "./outbox.js";
import { Screens } from "./screens.js";
import { drawSeats, seatsDialog } from "./seats.js";
import { sendAll } from "./sender.js";
import { Table } from "./table.js";
import { drawOutbox, markBoard } from "./unsent.js";
import { keepScreenAwake } from "./wake-lock.js";

/** @type {Words} */
const words = JSON.parse(byId("entry").dataset.words ?? "");
const live = new Live();
const outbox = new Outbox(live.game.id);
const table = new Table(live, outbox, Number(byId("live").dataset.ownSeat));
const changes = new LastChange(table, words);
const entry = new Entry(table, changes, words, (next) => {
  screens.go(next);
  live.wake();
});
const screens = new Screens(table, entry, draw);
const conflicts = new ConflictDialog(table, changes, words, changed);
/** @type {string | null} */
let stuck = null;
let acting = false;

function draw() {
  if (entry.spot) {
    entry.draw();
    if (seatsDialog.open) drawSeats(table, entry.spot, words);
  } else {
    live.draw((board) => markBoard(board, table, words));
    drawOutbox(table, changes, words, stuck);
  }
  if (!entry.isTouched) conflicts.offer();
}

function changed() {
  screens.followGame(live.quietFor);
  draw();
  live.wake();
}

/** @param {Item} item */
function answered(item) {
  if (isHeld(item)) rebaseDraft(live.game, item.spot, item.revision);
  if (isHeld(item) && item.undoes && entry.spot === item.spot) entry.open(item.spot);
  draw();
}

async function exchange() {
  keepScreenAwake(!live.game.finished);
  const seen = () => JSON.stringify([live.board.dataset.etag, outbox.items, stuck]);
  const before = seen();
  // If the phone's storage fails, the board must go on, and the items go again: that is harmless.
  stuck = await sendAll(outbox, answered).catch(() => "");
  const sent = outbox.items.filter((item) => item.state === "sent");
  if (!document.hidden && (await live.poll())) {
    // A sent hand stays on the phone until a board that has it is here, so it never blinks out.
    if (sent.length) await outbox.change([], sent).catch(() => {});
    entry.noteIfEmpty();
    screens.followGame(live.quietFor);
  }
  if (seen() !== before) draw();
}

/** What was tapped in and not saved goes first; then this phone's last change. */
async function undo() {
  for (const button of document.querySelectorAll("#undo, [data-action=undo]"))
    ignoreTaps(button, 400);
  if (entry.spot && entry.isTouched) return keepDraft(live.game, entry.spot, null);
  const undone = await changes.undo();
  if (!undone) return;
  const { spot, before, after } = undone;
  keepDraft(live.game, spot, null);
  if (after && !before) {
    // Back on the grid, unsaved: most undos are for one wrong card.
    const draft = newDraft(live.game.keypad, after, "cards", table.revisionAt(spot));
    keepDraft(live.game, spot, { ...draft, wentOut: after.wentOut || null });
  }
  if (entry.spot) screens.go(spot);
}

/** @type {Record<string, (spot: Spot) => unknown>} */
const actions = {
  undo,
  compare: (spot) => conflicts.open(spot),
  discard: (spot) => changes.discard(spot),
  retry: (spot) =>
    outbox.change(table.unsentAt(spot).map((item) => ({ ...item, state: "waiting" }))),
  clear: async (spot) => {
    await changes.make(spot, null, table.revisionAt(spot));
    keepDraft(live.game, spot, null);
    screens.go(spot);
  },
};

/**
 * @param {string} name
 * @param {Spot} spot
 */
async function act(name, spot) {
  if (acting) return;
  acting = true;
  try {
    await actions[name](spot);
  } finally {
    acting = false;
    changed();
  }
}

const ready = Promise.all([outbox.open(), live.start(exchange)]).then(() => screens.start());
onClick(document, "[data-spot]", ({ dataset }, event) => {
  event.preventDefault();
  ready.then(() => screens.go(dataset.spot ?? null));
});
onClick(byId("outbox"), "[data-action]", ({ dataset }) =>
  act(dataset.action ?? "", dataset.for ?? ""),
);
for (const name of ["undo", "clear"]) {
  byId(name).addEventListener("click", () => act(name, entry.spot ?? ""));
}
byId("to-board").addEventListener("click", () => entry.spot && screens.go(null));
byId("who").addEventListener("click", () => {
  drawSeats(table, entry.spot ?? "", words);
  seatsDialog.showModal();
});

await ready;
document.addEventListener("visibilitychange", () => outbox.reload().then(changed, () => {}));
live.wake();
