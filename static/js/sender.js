// Sending the outbox through the API, in order. Each item's id makes a repeat harmless.
/** @import { Item } from "./types.js" */
/** @import { Outbox } from "./outbox.js" */
import { byId } from "./dom.js";
import { ask } from "./network.js";
import { isHeld } from "./outbox.js";

/** The server's last word on a request. After any other answer, the item waits and goes again. */
const FINAL = { 200: "sent", 409: "conflict", 403: "refused", 413: "refused", 422: "refused" };

/**
 * @param {Outbox} outbox
 * @param {(item: Item) => void} onAnswer
 * @returns {Promise<string | null>} Null if nothing is left to send, or else any reason given.
 */
export async function sendAll(outbox, onAnswer) {
  for (let item; (item = nextToSend(outbox.items));) {
    let status, answer;
    try {
      const response = await request(item);
      [status, answer] = [response.status, await response.json()];
    } catch {
      return "";
    }
    const state = /** @type {Record<number, Item["state"]>} */ (FINAL)[status];
    // A Wi-Fi's login page also answers 200.
    if (!state || (state === "sent" && !answer.keys)) return answer.error?.message ?? "";
    const answered = { ...item, state, reason: answer.error?.message };
    await outbox.change([answered]);
    onAnswer(answered);
  }
  return null;
}

/**
 * @param {string[]} cards
 * @param {number} columns
 */
export function written(cards, columns) {
  return cards.map((rank, cell) => (cell && cell % columns === 0 ? `/ ${rank}` : rank)).join(" ");
}

/**
 * A later change to a hand that is held waits with it: its revision would overwrite the other's.
 * @param {Item[]} items
 */
function nextToSend(items) {
  const held = new Set(items.filter(isHeld).map((item) => item.spot));
  return items.find((item) => item.state === "waiting" && !held.has(item.spot));
}

/** @param {Item} item */
function request({ id, spot, revision, hand, columns, undoes }) {
  const game = byId("live").dataset.api;
  const [round, seat] = spot.split("/");
  const address = `${game}/rounds/${round}/hands/${seat}`;
  if (undoes) return sendJson("POST", `${game}/undo`, { undoes, revision, request_id: id });
  if (!hand) return ask(`${address}?revision=${revision}&request_id=${id}`, { method: "DELETE" });
  return sendJson("PUT", address, {
    cards: hand.cards && written(hand.cards, columns),
    points: hand.points,
    adjustment: hand.adjustment,
    went_out: hand.wentOut,
    revision,
    request_id: id,
  });
}

/**
 * @param {string} method
 * @param {string} address
 * @param {object} body
 */
function sendJson(method, address, body) {
  return ask(address, {
    method,
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
  });
}
