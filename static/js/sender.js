// Sending the outbox through the API, in order. Each item's id makes a repeat harmless.
/** @import { Item } from "./types.js" */
/** @import { Outbox } from "./outbox.js" */
import { byId } from "./dom.js";
import { ask } from "./live.js";

/** The server's last word on a request. After any other answer, the item waits and goes again. */
const FINAL = { 200: "sent", 409: "conflict", 403: "refused", 413: "refused", 422: "refused" };

/**
 * @param {Outbox} outbox
 * @param {() => void} onProgress
 * @returns {Promise<string | null>} Null if nothing is left to send, or else any reason given.
 */
export async function sendAll(outbox, onProgress) {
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
    if (!state || (state === "sent" && answer.id !== item.game)) return answer.error?.message ?? "";
    await outbox.change([{ ...item, state, reason: answer.error?.message }]);
    onProgress();
  }
  return null;
}

/** @param {Item} item */
export function isHeld(item) {
  return item.state === "conflict" || item.state === "refused";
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
  if (undoes) return sendJson("POST", `${game}/undo`, { undoes, request_id: id });
  if (!hand) return ask(`${address}?revision=${revision}&request_id=${id}`, { method: "DELETE" });
  return sendJson("PUT", address, {
    cards: hand.cards
      ?.map((rank, cell) => (cell && cell % columns === 0 ? `/ ${rank}` : rank))
      .join(" "),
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
