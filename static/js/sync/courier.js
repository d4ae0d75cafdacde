// Sending this phone's games and moves to the server, in order, and fetching what changed there.
// Its calls must not overlap, so that answers cannot arrive out of order.
/** @import { Shelf } from "./shelf.js" */
/** @import { Copy, Shape, Unsent } from "./types.js" */
import { moveKept } from "../lib/kept.js";
import { answered, canPlay, newCopy, withBase } from "./copy.js";

/**
 * @typedef {{status: number, body: any, etag: string}} Answer
 * @typedef {(path: string, body?: object, etag?: string) => Promise<Answer | null>} Ask
 *   Posts `body` if there is one. Null if nothing came that is the server's own.
 */

export class Courier {
  /** @type {string | null} Null while all is well, or else what the server said, if anything. */
  trouble = null;
  /** The version of the app that the server runs. An ETag ends with it. */
  build = "";
  #shelf;
  #ask;

  /** @param {Shelf} shelf @param {Ask} ask */
  constructor(shelf, ask) {
    this.#shelf = shelf;
    this.#ask = ask;
  }

  /** @returns {Promise<boolean>} Whether everything that could be sent has been. */
  async sendAll() {
    await this.#rescueStranded();
    const hasWork = this.#shelf.all.some((copy) => copy.start || nextToSend(copy));
    for (const { id } of this.#shelf.all) {
      if (this.#shelf.copies.get(id)?.start && !(await this.#start(id))) return false;
      for (let copy, next; (copy = this.#shelf.copies.get(id)) && (next = nextToSend(copy));)
        if (!(await this.#send(copy, next))) return false;
    }
    if (hasWork) this.trouble = null;
    return true;
  }

  /** Fetch a game, unless it has not changed. @param {string} key */
  async refresh(key) {
    const copy = this.#shelf.find(key);
    const answer = await this.ask(`api/games/${key}`, undefined, copy?.isGone ? "" : copy?.etag);
    if (answer?.status === 200) await this.take(key, answer.body, answer.etag);
    if (answer?.status === 404 && copy && !copy.isGone) await this.#lose(copy.id);
    return answer;
  }

  /**
   * Keep a game as the server gave it. A move still to be sent may or may not be in it already, so
   * a copy with one waits for that move's answer instead.
   * @param {string} key @param {Shape} shape
   */
  take(key, shape, etag = "") {
    const id = this.#shelf.find(key)?.id ?? key;
    // When a game's links were replaced, what was half entered under the old one is still wanted.
    if (!this.#shelf.find(key) && shape.keys?.play === key)
      for (const old of this.#shelf.all.filter((copy) => copy.key && copy.base.id === shape.id))
        moveKept(old.id, key);
    const edit = (/** @type {Copy} */ copy) =>
      nextToSend(copy) ? copy : withBase(copy, shape, etag);
    return this.#shelf.change(id, edit, newCopy(key, shape, { key }));
  }

  /** @type {Ask} */
  async ask(path, body, etag) {
    const answer = await this.#ask(path, body, etag);
    const isFinal = answer && answer.status < 500 && answer.status !== 429;
    // After a move, more may be waiting: `sendAll` says when the trouble is over.
    if (!isFinal || !body) this.trouble = isFinal ? null : (answer?.body.error.message ?? "");
    this.build = answer?.etag.match(/-(\w+)"$/)?.[1] ?? this.build;
    return isFinal ? answer : null;
  }

  /** @param {string} id */
  async #start(id) {
    const { base, start, createdAt } = /** @type {Copy} */ (this.#shelf.copies.get(id));
    const parent = this.#shelf.copies.get(start?.rematchOf ?? "");
    if (parent?.start) return true;
    const answer = await this.ask("sync/games", {
      request_id: id,
      seconds_ago: Math.max(0, Math.round((Date.now() - createdAt) / 1000)),
      ...{ id: base.id, date: base.date, rules: base.rules, first_dealer: base.first_dealer },
      players: base.players.map(({ name, carry, look }) => ({
        name,
        carry,
        look,
      })),
      ...{
        rematch_of: parent && { key: parent.key, id: parent.base.id },
        rules_name: start?.rulesName,
      },
    });
    if (!answer) return false;
    const { body, etag } = answer;
    if (body.error && body.error.message === start?.reason) return true;
    // The phone may have come to the same rematch by its link.
    const twin = body.keys && this.#shelf.find(body.keys.play);
    await this.#shelf.change(id, (copy) => {
      if (body.error) return { ...copy, start: { ...start, reason: body.error.message } };
      const unsent = [...(twin?.unsent ?? []), ...copy.unsent];
      return { ...withBase({ ...copy, unsent }, body, etag), key: body.keys.play, start: null };
    });
    if (twin && twin.id !== id) {
      moveKept(twin.id, id);
      await this.#shelf.change(twin.id, () => null);
    }
    return true;
  }

  /** @param {Copy} copy @param {Unsent} unsent */
  async #send({ id, key }, { id: request_id, move }) {
    const answer = await this.ask(`sync/games/${key}/moves`, { request_id, move });
    if (!answer) return false;
    const { status, body, etag } = answer;
    if (status === 404) await this.#lose(id);
    else {
      const taken = body.changed ? "changed" : "already";
      const outcome = status === 200 ? taken : status === 409 ? "conflict" : "refused";
      await this.#shelf.change(id, (copy) => {
        const after = answered(copy, request_id, outcome, body.error?.message);
        return body.game ? withBase(after, body.game, etag) : after;
      });
    }
    return true;
  }

  /** @param {string} id */
  #lose(id) {
    return this.#shelf.change(id, (copy) => ({ ...copy, isGone: true }));
  }

  /** When a game's links were replaced, what waited under the old one goes by the new. */
  async #rescueStranded() {
    const playable = this.#shelf.all.filter((copy) => copy.key && canPlay(copy));
    for (const old of playable.filter((copy) => copy.isGone)) {
      const heir = playable.find((copy) => !copy.isGone && copy.base.id === old.base.id);
      if (!heir) continue;
      await this.#shelf.change(heir.id, (copy) => {
        const stranded = old.unsent.filter(({ id }) => !copy.unsent.some((one) => one.id === id));
        const { seat, seatName } = copy.seat === null ? old : copy;
        return { ...copy, unsent: [...stranded, ...copy.unsent], seat, seatName };
      });
      await this.#shelf.change(old.id, () => null);
    }
  }
}

/** @type {(copy: Copy) => Unsent | undefined} */
export const nextToSend = (copy) =>
  copy.key && !copy.isGone ? copy.unsent.find((one) => !one.held) : undefined;
