// Where the static site and the npm package keep solved tables and trained weights.

import { database, resultOf } from '../lib/database.js';

const MOST_BYTES = 300e6;
/** The files are listed again after this delay, so that the listing does not slow down the current answer. */
const RELIST_MS = 200;

/** @typedef {{name: string, size: number, used: number}} Entry */

/**
 * The least recently used tables, which must go to stay within `mostBytes`. Weights are never dropped, because they are
 * small and take minutes to train.
 * @param {Entry[]} entries
 */
export function surplus(entries, mostBytes = MOST_BYTES) {
  let total = 0;
  return entries
    .filter(({ name }) => !name.includes('-weights'))
    .sort((a, b) => b.used - a.used)
    .filter(({ size }, place) => (total += size) > mostBytes && place > 0);
}

/** Files that last as long as the page or the program. @implements {FileStore} */
export class MemoryStore {
  /** Oldest first. @type {Map<string, ArrayBuffer>} */
  #files = new Map();

  constructor(mostBytes = MOST_BYTES) {
    this.mostBytes = mostBytes;
  }

  names = async () => [...this.#files.keys()];
  load = async (/** @type {string} */ name) => this.#files.get(name);
  remove = (/** @type {string} */ name) => this.#files.delete(name);

  /** @param {string} name @param {ArrayBuffer} bytes */
  save(name, bytes) {
    this.remove(name);
    this.#files.set(name, bytes);
    const entries = Array.from(this.#files, ([each, { byteLength: size }], used) => ({ name: each, size, used }));
    for (const old of surplus(entries, this.mostBytes)) this.remove(old.name);
  }
}

/**
 * Wraps a store so that it falls back on the weights and statistics that come with yatz. Weights trained from shipped
 * ones are stored under `key`, which changes when a new version ships different weights.
 * @param {FileStore} store @param {Record<string, {key: string, load: () => Promise<ArrayBuffer | undefined>}>} shipped
 * @returns {FileStore}
 */
export function withShipped(store, shipped) {
  /** @param {string} name */
  const keyOf = (name) => shipped[name]?.key ?? name;
  return {
    names: async () => [...(await store.names()), ...Object.keys(shipped)],
    load: async (name) => (await store.load(keyOf(name))) ?? shipped[name]?.load(),
    save: (name, bytes) => store.save(keyOf(name), bytes),
    remove: (name) => store.remove(keyOf(name)),
  };
}

/** Files in IndexedDB. Where the browser stores nothing, they last until the page is closed. @implements {FileStore} */
export class BrowserStore {
  #transact = database('yatz-solver', { entries: { keyPath: 'name' }, contents: {} });
  /** Files on their way to the database, or refused by it. */
  #unsaved = new MemoryStore(MOST_BYTES / 4);
  /** @type {Set<string>} */
  #names = new Set();
  /** @type {Promise<void> | undefined} */
  #listed;

  /**
   * Lists the files, though some may have been deleted since. Only the first call waits for the database, so a file
   * that another tab adds appears one call later.
   */
  async names() {
    if (this.#listed) setTimeout(() => this.#list(), RELIST_MS);
    await (this.#listed ??= this.#list());
    return [...this.#names];
  }

  #list() {
    return this.#inStores('readonly', async (entries) => {
      for (const key of await resultOf(entries.getAllKeys())) this.#names.add(String(key));
    });
  }

  /** @param {string} name @returns {Promise<ArrayBuffer | undefined>} */
  async load(name) {
    const unsaved = await this.#unsaved.load(name);
    return unsaved ?? this.#inStores('readwrite', async (entries, contents) => {
      const bytes = await resultOf(contents.get(name));
      if (bytes) entries.put({ name, size: bytes.byteLength, used: Date.now() });
      return bytes;
    });
  }

  /** @param {string} name @param {ArrayBuffer} bytes */
  async save(name, bytes) {
    this.#names.add(name);
    this.#unsaved.save(name, bytes);
    const isSaved = await this.#inStores('readwrite', async (entries, contents) => {
      entries.put({ name, size: bytes.byteLength, used: Date.now() });
      for (const old of surplus(await resultOf(entries.getAll()))) {
        entries.delete(old.name);
        contents.delete(old.name);
      }
      contents.put(bytes, name);
      return true;
    });
    if (isSaved && (await this.#unsaved.load(name)) === bytes) this.#unsaved.remove(name);
  }

  /** @param {string} name */
  async remove(name) {
    this.#unsaved.remove(name);
    await this.#inStores('readwrite', async (...stores) => stores.forEach((store) => store.delete(name)));
  }

  /**
   * Runs a transaction. Resolves to undefined if the browser refuses it or storage is full.
   * @template T
   * @param {IDBTransactionMode} mode
   * @param {(entries: IDBObjectStore, contents: IDBObjectStore) => Promise<T>} work
   */
  #inStores(mode, work) {
    return this.#transact(mode, work).catch(() => undefined);
  }
}
