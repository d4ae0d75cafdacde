// The game's page for those who play: it moves between the scoreboard and the entry screen
// without navigating, and keeps the outbox flowing.
/** @import { Spot, Words } from "./types.js" */
import { ConflictDialog } from "./conflict.js";
import { byId, onClick } from "./dom.js";
import { newDraft } from "./draft.js";
import { Entry } from "./entry.js";
import { LastChange } from "./last-change.js";
import { Live } from "./live.js";
import { keepScreenAwake } from "./offline.js";
import { Outbox } from "./outbox.js";
import { drawSeats, seatsDialog } from "./seats.js";
import { sendAll } from "./sender.js";
import { roundOf, seatOf, Table } from "./table.js";
import { drawOutbox, markBoard } from "./unsent.js";

/** @type {Words} */
const words = JSON.parse(byId("entry").dataset.words ?? "");
const live = new Live();
const outbox = new Outbox(live.game.id);
const table = new Table(live, outbox, Number(byId("live").dataset.ownSeat));
const changes = new LastChange(table, words);
const entry = new Entry(table, changes, words, (next) => {
  go(next);
  live.wake();
});
const conflicts = new ConflictDialog(table, changes, words, changed);
/** @type {string | null} */
let stuck = null;

function draw() {
  if (entry.spot) {
    entry.draw();
    if (seatsDialog.open) drawSeats(table, entry.spot);
  } else {
    live.draw((board) => markBoard(board, table, words));
    drawOutbox(table, changes, words, stuck);
  }
  if (!entry.isTouched) conflicts.offer();
}

function changed() {
  draw();
  live.wake();
}

/** @param {Spot | null} spot Null for the scoreboard, which is always one Back away. */
function go(spot) {
  for (const notice of document.querySelectorAll("[data-passing]")) notice.remove();
  if (!spot && history.state?.overBoard) {
    entry.spot = null;
    history.back();
    return;
  }
  const address = location.pathname + (spot ? `#${spot}` : "");
  if (spot && !location.hash) history.pushState({ overBoard: true }, "", address);
  else history.replaceState(history.state, "", address);
  followAddress();
}

function followAddress() {
  const spot = location.hash.slice(1);
  const exists =
    roundOf(spot) <= live.game.finalRound && table.spotsIn(roundOf(spot)).includes(spot);
  const wasOpen = !byId("entry").hidden;
  entry.spot = exists ? spot : null;
  byId("entry").hidden = !exists;
  byId("page").hidden = exists;
  seatsDialog.close();
  draw();
  if (exists) byId("entry").focus();
  else if (wasOpen) {
    byId("enter")?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }
}

/** An empty grid that the game has moved away from gives way. One being filled never does. */
function leaveIfPointless() {
  const { spot } = entry;
  if (!spot || entry.isTouched || table.handAt(spot)) return;
  const isOver = live.game.finished || roundOf(spot) > live.game.finalRound;
  const own = seatOf(spot) === table.ownSeat && table.firstMissing(table.ownSeat);
  if (isOver || !table.spotsIn(roundOf(spot)).includes(spot)) go(null);
  else if (own && roundOf(own) < roundOf(spot)) go(own);
}

async function exchange() {
  keepScreenAwake(!live.game.finished);
  const seen = () => JSON.stringify([live.board.dataset.etag, outbox.items, stuck]);
  const before = seen();
  await outbox.reload();
  stuck = await sendAll(outbox, draw);
  const sent = outbox.items.filter((item) => item.state === "sent");
  // A sent hand stays on the phone until a board that has it is here, so that it never blinks out.
  if (!document.hidden && (await live.poll()) && sent.length) await outbox.change([], sent);
  if (seen() === before) return;
  leaveIfPointless();
  draw();
}

async function undo() {
  const { spot, undone } = (await changes.undo()) ?? {};
  if (!spot) return;
  if (undone && !table.handAt(spot)) {
    // Back on the grid, unsaved: most undos are for one wrong card.
    const draft = newDraft(live.game.keypad, undone, "cards", table.revisionAt(spot));
    entry.keepDraft(spot, { ...draft, wentOut: undone.wentOut || null });
  }
  if (entry.spot) go(spot);
}

/** @type {Record<string, (spot: Spot) => unknown>} */
const actions = {
  undo,
  compare: (spot) => conflicts.open(spot),
  discard: (spot) => changes.discard(spot),
  retry: (spot) =>
    outbox.change(table.itemsAt(spot).map((item) => ({ ...item, state: "waiting" }))),
  clear: async (spot) => {
    seatsDialog.close();
    await changes.make(spot, null, table.revisionAt(spot));
    entry.keepDraft(spot, null);
  },
};
let acting = false;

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

const ready = Promise.all([outbox.open(), live.start(exchange)]);
onClick(document, "[data-spot]", ({ dataset }, event) => {
  event.preventDefault();
  ready.then(() => go(dataset.spot ?? null));
});
onClick(byId("outbox"), "[data-action]", ({ dataset }) =>
  act(dataset.action ?? "", dataset.for ?? ""),
);
for (const name of ["undo", "clear"])
  byId(name).addEventListener("click", () => act(name, entry.spot ?? ""));
byId("to-board").addEventListener("click", () => entry.spot && go(null));
byId("who").addEventListener("click", () => {
  drawSeats(table, entry.spot ?? "");
  seatsDialog.showModal();
});

history.scrollRestoration = "manual";
await ready;
addEventListener("popstate", followAddress);
followAddress();
// A player's phone opens on their own grid, unless they asked for the scores.
const arriving =
  !location.hash && !location.search && !history.state && !document.querySelector("[data-passing]");
if (!location.hash) history.replaceState({ seenBoard: true }, "");
const own = table.ownSeat && table.firstMissing(table.ownSeat);
if (own && arriving) go(own);
live.wake();
