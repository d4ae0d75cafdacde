// The changes that this phone has made and the server's board does not show yet.
// They are in IndexedDB, which survives a killed browser.
/** @import { Item } from "./types.js" */

/** @param {Item} item Whether the server would not take it, and it waits for a decision. */
export function isHeld(item) {
  return item.state === "conflict" || item.state === "refused";
}

export class Outbox {
  /** @type {Item[]} In the order they were made. */
  items = [];
  /** @type {IDBDatabase | null} */
  #database = null;
  #game;

  /** @param {string} game */
  constructor(game) {
    this.#game = game;
  }

  /** False where the browser refuses storage: the items then last as long as the page. */
  get isDurable() {
    return this.#database !== null;
  }

  async open() {
    this.#database = await connect().catch(() => null);
    await this.reload().catch(() => {});
  }

  /** Another tab may have changed them. */
  async reload() {
    if (this.#database) await this.#transact("readonly", () => {});
  }

  /**
   * Store some items and remove others, all or nothing.
   * @param {Item[]} stored An item without an `order` goes last.
   * @param {Item[]} removed
   */
  async change(stored, removed = []) {
    if (this.#database) {
      await this.#transact("readwrite", (store) => {
        for (const item of removed) store.delete(item.order ?? 0);
        for (const item of stored) store.put(item);
      });
    } else {
      const all = new Map([...this.items, ...stored].map((item) => [item.id, item]));
      for (const item of removed) all.delete(item.id);
      this.items = [...all.values()];
    }
  }

  /**
   * @param {IDBTransactionMode} mode
   * @param {(store: IDBObjectStore) => void} work
   */
  async #transact(mode, work) {
    const begin = () =>
      /** @type {IDBDatabase} */ (this.#database).transaction("outbox", mode, {
        durability: "strict",
      });
    let transaction;
    try {
      transaction = begin();
    } catch {
      // Phones close the connection of a page that has been asleep.
      this.#database = await connect();
      transaction = begin();
    }
    const store = transaction.objectStore("outbox");
    work(store);
    const all = store.index("game").getAll(this.#game);
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    this.items = all.result;
  }
}

/** @returns {Promise<IDBDatabase>} */
function connect() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open("golf", 1);
    request.onupgradeneeded = () => {
      request.result
        .createObjectStore("outbox", { keyPath: "order", autoIncrement: true })
        .createIndex("game", "game");
    };
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}
