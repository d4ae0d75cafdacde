// The games on this phone. Where the browser refuses storage or runs out, they last as long as
// the page does, and `unkept` says so until `mend` has stored them.
/** @import { Copy } from "./types.js" */
import { Refusal } from "../golf/messages.js";
import { withUnsentOf } from "./copy.js";
import { connect, transact } from "./database.js";

export class Shelf {
  /** @type {Map<string, Copy>} */
  copies = new Map();
  /** @type {Set<string>} The ids of the copies whose latest state is only in this page. */
  unkept = new Set();
  /** Whether the last try at reading them failed, so that some may be missing from `copies`. */
  isUnread = false;
  /** Called after each change, with the id of the copy. @type {(id: string) => void} */
  onChange = () => {};
  /** @type {IDBDatabase | undefined} */
  #database;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #name;

  /** @param {string} name */
  constructor(name) {
    this.#name = name;
  }

  /** The oldest first. */
  get all() {
    return [...this.copies.values()].sort((one, other) => one.createdAt - other.createdAt);
  }

  /** By its id or its key. @param {string} name */
  find(name) {
    return this.copies.get(name) ?? this.all.findLast((copy) => copy.key === name);
  }

  /** Read them all, since another tab may have changed some. */
  load() {
    return this.#inTurn(async () => {
      const stored = await this.#transact("readonly", (store) => store.getAll()).catch(() => null);
      this.isUnread = !stored;
      for (const id of stored ? this.copies.keys() : [])
        if (!this.unkept.has(id)) this.copies.delete(id);
      for (const copy of stored ?? [])
        if (!this.unkept.has(copy.id)) this.copies.set(copy.id, copy);
    });
  }

  /** Try again whatever storage refused. */
  async mend() {
    if (this.isUnread) await this.load();
    for (const id of [...this.unkept]) await this.change(id, (same) => same);
  }

  /**
   * Change a copy as it is stored now. `edit` gives null to remove it, and may refuse.
   * @param {string} id
   * @param {(copy: Copy) => Copy | null} edit
   * @param {Copy} [fresh] What to start from if there is none.
   */
  change(id, edit, fresh) {
    return this.#inTurn(async () => {
      /** @type {{copy?: Copy | null, over?: number, refusal?: unknown}} */
      const outcome = {};
      const apply = (/** @type {Copy | undefined} */ stored) => {
        const before = this.#latest(id, stored) ?? fresh;
        const after = before ? edit(before) : null;
        outcome.over = before?.stamp;
        return (outcome.copy = after && { ...after, stamp: Math.random() });
      };
      try {
        await this.#transact("readwrite", (store) => {
          store.get(id).onsuccess = ({ target }) => {
            try {
              const copy = apply(/** @type {IDBRequest} */ (target).result);
              return copy ? store.put(copy) : store.delete(id);
            } catch (error) {
              if (error instanceof Refusal) outcome.refusal = error;
              else store.transaction.abort();
            }
          };
        });
        if (!outcome.refusal) this.unkept.delete(id);
      } catch {
        if (outcome.copy === undefined) apply(undefined);
        outcome.copy &&= { ...outcome.copy, stamp: outcome.over };
        this.unkept.add(id);
      }
      if (outcome.refusal) throw outcome.refusal;
      if (outcome.copy) this.copies.set(id, outcome.copy);
      else for (const all of [this.copies, this.unkept]) all.delete(id);
      this.onChange(id);
    });
  }

  /** @type {(id: string, stored?: Copy) => Copy | undefined} */
  #latest(id, stored) {
    // This page's own object, unless another has written since: it is already scored.
    const own = this.copies.get(id);
    if (!own || !stored || own.stamp === stored.stamp) return own ?? stored;
    return this.unkept.has(id) ? { ...withUnsentOf(own, stored), stamp: stored.stamp } : stored;
  }

  /** @type {(work: () => Promise<void>) => Promise<void>} */
  #inTurn(work) {
    const done = this.#queue.then(work);
    this.#queue = done.catch(() => {});
    return done;
  }

  /** @type {(mode: IDBTransactionMode, work: (store: IDBObjectStore) => IDBRequest | void) => Promise<any>} */
  async #transact(mode, work) {
    const open = () =>
      connect(this.#name, (database) => database.createObjectStore("games", { keyPath: "id" }));
    try {
      return await transact((this.#database ??= await open()), mode, work);
    } catch {
      // Phones close the connection of a page that has been asleep.
      return transact((this.#database = await open()), mode, work);
    }
  }
}
