// What the scoreboard says of the hands that are still on this phone.
/** @import { Item, Words } from "./types.js" */
/** @import { LastChange } from "./last-change.js" */
/** @import { Table } from "./table.js" */
import { byId, fill, make, update } from "./dom.js";
import { keyOf } from "./hand-view.js";
import { shownScore } from "./preview.js";
import { isHeld } from "./sender.js";
import { roundOf, seatOf } from "./table.js";

/**
 * Put their points beside the server's totals, and aim the main button at the next hand.
 * @param {HTMLElement} board
 * @param {Table} table
 * @param {Words} words
 */
export function markBoard(board, table, words) {
  const latest = new Map(table.outbox.items.map((item) => [item.spot, item]));
  const unsent = [...latest.values()].filter((item) => item.state === "waiting");
  for (const item of unsent) {
    const points = make("b", { class: "unsent" }, item.hand ? what(table, item, words) : "–");
    board.querySelector(`.rounds [data-spot="${item.spot}"]`)?.replaceChildren(points);
  }
  for (const { seat } of table.game.players) {
    const own = unsent.filter(
      (item) => seatOf(item.spot) === seat && (item.hand || table.game.hands[item.spot]),
    );
    const said = own.map(
      (item) => `${fill(words.round, { round: roundOf(item.spot) })}: ${what(table, item, words)}`,
    );
    if (said.length) {
      board
        .querySelector(`#standing-${seat}`)
        ?.append(make("span", { class: "pending" }, `${said.join(" · ")} (${words.onThisPhone})`));
    }
  }
  const [enter, next] = [board.querySelector("#enter"), table.nextSpot()];
  enter?.toggleAttribute("hidden", !next);
  if (enter && next) {
    enter.setAttribute("data-spot", next);
    enter.textContent = fill(seatOf(next) === table.ownSeat ? words.enterOwn : words.enterRound, {
      round: roundOf(next),
    });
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
  if (stuck !== null && isDurable && items.some((item) => item.state === "waiting")) {
    sections.push(
      make(
        "section",
        { class: "warning" },
        make("b", {}, words.waitingTitle),
        make("p", {}, stuck || words.waitingHelp),
      ),
    );
  } else if (status && status.state !== "held") {
    const undo = changes.canUndo ? [action("undo", "", words.undo)] : [];
    sections.push(
      make("div", { class: "notice" }, make("span", { role: "status" }, ...status.pieces), ...undo),
    );
  }
  update(byId("outbox"), sections);
}

/**
 * @param {Table} table
 * @param {Item} item
 * @param {Words} words
 */
function heldSection(table, item, words) {
  const { spot, state, undoes, reason, hand, columns } = item;
  const canCompare = state === "conflict" && !undoes;
  const actions = canCompare ? ["compare"] : undoes ? ["discard"] : ["retry", "discard"];
  const cards = (hand?.cards ?? []).map(
    (rank, cell) =>
      `${cell && cell % columns === 0 ? "/ " : ""}${keyOf(table.game.keypad, rank)?.[1] ?? rank}`,
  );
  return make(
    "section",
    { class: "problem", role: "alert" },
    make(
      "b",
      {},
      `${fill(words.entryOf, { name: table.nameAt(spot), round: roundOf(spot) })} · ${undoes ? words.undo : what(table, item, words)}`,
    ),
    make("p", {}, undoes ? "" : cards.join(" ")),
    make("p", {}, canCompare ? words.conflict : (reason ?? "")),
    make("div", { class: "actions" }, ...actions.map((name) => action(name, spot, words[name]))),
  );
}

/**
 * @param {string} name
 * @param {string} spot
 * @param {string} label
 */
function action(name, spot, label) {
  return make(
    "button",
    { type: "button", class: "small", "data-action": name, "data-for": spot },
    label,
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
