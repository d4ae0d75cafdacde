// What the scoreboard says of the hands that are still on this phone.
/** @import { Item, Spot, Words } from "./types.js" */
/** @import { LastChange } from "./last-change.js" */
/** @import { Table } from "./table.js" */
import { byId, fill, make, update } from "./dom.js";
import { keyOf } from "./hand-view.js";
import { isHeld } from "./outbox.js";
import { shownScore } from "./preview.js";
import { written } from "./sender.js";
import { roundOf, seatOf } from "./table.js";

/**
 * Put their points beside the server's totals, and aim the main button at the next hand.
 * @param {HTMLElement} board
 * @param {Table} table
 * @param {Words} words
 */
export function markBoard(board, table, words) {
  const latest = new Map(table.outbox.items.map((item) => [item.spot, item]));
  const unsent = [...latest.values()].filter(
    ({ state, hand, spot }) => state === "waiting" && (hand || table.game.hands[spot]),
  );
  for (const item of unsent) {
    const points = make("b", { class: "unsent" }, item.hand ? what(table, item, words) : "–");
    board.querySelector(`.rounds [data-spot="${item.spot}"]`)?.replaceChildren(points);
  }
  for (const { seat } of table.game.players) {
    const said = unsent
      .filter((item) => seatOf(item.spot) === seat)
      .map((item) =>
        fill(words.inRound, { round: roundOf(item.spot), what: what(table, item, words) }),
      );
    const note = make("span", { class: "pending" }, `${said.join(" · ")} (${words.onThisPhone})`);
    if (said.length) board.querySelector(`#standing-${seat}`)?.append(note);
  }
  const [enter, next] = [board.querySelector("#enter"), table.nextSpot()];
  enter?.toggleAttribute("hidden", !next);
  if (enter && next) {
    const label = seatOf(next) === table.ownSeat ? words.enterOwn : words.enterRound;
    enter.setAttribute("data-spot", next);
    enter.textContent = fill(label, { round: roundOf(next) });
  }
}

/**
 * @param {Table} table
 * @param {LastChange} changes
 * @param {Words} words
 * @param {string | null} stuck Why the outbox could not be sent, if it could not.
 */
export function drawOutbox(table, changes, words, stuck) {
  const { items, isDurable } = table.outbox;
  const sections = items.filter(isHeld).map((item) => heldSection(table, item, words));
  const status = changes.status();
  const undo = changes.undoableSpot ? [action("undo", "", words)] : [];
  if (stuck !== null && isDurable && items.some((item) => item.state === "waiting")) {
    const said = [make("b", {}, words.waitingTitle), " ", stuck || words.waitingHelp];
    sections.push(
      make("div", { class: "notice warning" }, make("span", { role: "status" }, ...said), ...undo),
    );
  } else if (status && status.state !== "held") {
    sections.push(
      make("div", { class: "notice" }, make("span", { role: "status" }, ...status.pieces), ...undo),
    );
  }
  update(byId("outbox"), sections);
}

/**
 * @param {Table} table
 * @param {Item} held
 * @param {Words} words
 */
function heldSection(table, held, words) {
  const { spot } = held;
  // What waits behind it for the same hand is this phone's last word on it.
  const last = table.unsentAt(spot).pop() ?? held;
  const canCompare = table.isDisputed(spot);
  const actions = canCompare ? ["compare"] : last.undoes ? ["discard"] : ["retry", "discard"];
  const title = fill(words.entryOf, { name: table.nameAt(spot), round: roundOf(spot) });
  const faces = last.hand?.cards?.map((rank) => keyOf(table.game.keypad, rank)?.[1] ?? rank);
  const dispute = table.game.hands[spot] ? words.conflict : words.conflictCleared;
  return make(
    "section",
    { class: "problem", role: "alert" },
    make("b", {}, `${title} · ${last.undoes ? words.undo : what(table, last, words)}`),
    make("p", {}, faces && !last.undoes ? written(faces, last.columns) : ""),
    make("p", {}, canCompare ? dispute : (held.reason ?? "")),
    make("div", { class: "actions" }, ...actions.map((name) => action(name, spot, words))),
  );
}

/**
 * @param {string} name
 * @param {Spot} spot
 * @param {Words} words
 */
function action(name, spot, words) {
  return make(
    "button",
    { type: "button", class: "small", "data-action": name, "data-for": spot },
    words[name],
  );
}

/**
 * @param {Table} table
 * @param {Item} item
 * @param {Words} words
 */
function what(table, { hand }, words) {
  return hand ? shownScore(table.game.keypad, hand) : words.cleared;
}
