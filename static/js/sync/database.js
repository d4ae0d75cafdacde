// IndexedDB, which survives a killed browser where localStorage does not.

/** @type {(name: string, create: (database: IDBDatabase) => void) => Promise<IDBDatabase>} */
export const connect = (name, create) =>
  new Promise((resolve, reject) => {
    const request = indexedDB.open(name, 1);
    request.onupgradeneeded = () => create(request.result);
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/**
 * Run `work` on the database's one store, and give its request's result once it is on disk.
 * @type {(database: IDBDatabase, mode: IDBTransactionMode, work: (store: IDBObjectStore) => IDBRequest | void) => Promise<any>}
 */
export const transact = (database, mode, work) =>
  new Promise((resolve, reject) => {
    const [name] = database.objectStoreNames;
    const transaction = database.transaction(name, mode, { durability: "strict" });
    const request = work(transaction.objectStore(name));
    transaction.oncomplete = () => resolve(request?.result);
    transaction.onabort = () => reject(transaction.error);
  });
