// IndexedDB, as promises.

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
export const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/**
 * Gives a function that does some work in one transaction over all the stores, and throws unless it completes.
 * @param {string} name @param {Record<string, IDBObjectStoreParameters>} stores
 */
export function database(name, stores) {
  /** @type {Promise<IDBDatabase> | undefined} */
  let connection;
  const names = Object.keys(stores);
  function open() {
    const opening = indexedDB.open(name, 1);
    opening.onupgradeneeded = () => names.forEach((store) => opening.result.createObjectStore(store, stores[store]));
    return resultOf(opening);
  }
  /** @template T @param {IDBTransactionMode} mode @param {(...opened: IDBObjectStore[]) => Promise<T>} work */
  return async (mode, work) => {
    try {
      const transaction = (await (connection ??= open())).transaction(names, mode);
      const ended = new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = () => reject(transaction.error);
      });
      const worked = work(...names.map((store) => transaction.objectStore(store))).catch((error) => {
        // Without the abort, what was written before the error would be committed.
        if (!transaction.error) transaction.abort();
        throw error;
      });
      return (await Promise.all([worked, ended]))[0];
    } catch (error) {
      // Safari drops the connection of a page that was in the background.
      connection?.then((broken) => broken.close(), () => {});
      connection = undefined;
      throw error;
    }
  };
}
