// The solver's files on a static site: solved tables and trained weights in IndexedDB, and those shipped.
// Where the browser stores nothing, they last until the page is closed.

import { load, save } from '../lib/storage.js';

const HAS_FILES = 'solved';
const MOST_BYTES = 300e6;
/** Late enough to leave the page's thread to the answer. */
const RELIST_MS = 200;

/** @typedef {{name: string, size: number, used: number}} Entry */

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** The tables to drop, unused for longest. Weights took minutes to train, and are small. @param {Entry[]} entries */
export function surplus(entries, mostBytes = MOST_BYTES) {
  let total = 0;
  return entries
    .filter(({ name }) => !name.includes('-weights'))
    .sort((a, b) => b.used - a.used)
    .filter(({ size }, place) => (total += size) > mostBytes && place > 0);
}

export class SolverFiles {
  /** @type {Promise<IDBDatabase> | undefined} */
  #database;
  /** Files on their way to the database, or refused by it. @type {Map<string, ArrayBuffer>} */
  #unsaved = new Map();
  /** @type {Set<string>} */
  #names = new Set();
  /** @type {Promise<void> | undefined} */
  #listed;
  #shipped;

  /** @param {SiteFiles['shipped']} shipped */
  constructor(shipped) {
    this.#shipped = shipped;
  }

  /** Some may be gone. At most the first call waits for the database: what another tab adds shows a call later. */
  async names() {
    if (this.#listed) setTimeout(() => this.#list(), RELIST_MS);
    this.#listed ??= this.#list();
    // Creating the database is slow, and a new one holds nothing.
    if (load(HAS_FILES, false)) await this.#listed;
    return [...this.#names, ...Object.keys(this.#shipped)];
  }

  #list() {
    return this.#inStores('readonly', async (entries) => {
      for (const key of await resultOf(entries.getAllKeys())) this.#names.add(String(key));
    });
  }

  /** @param {string} name @returns {Promise<ArrayBuffer | undefined>} */
  async load(name) {
    const key = this.#keyOf(name);
    const own =
      this.#unsaved.get(key) ??
      (await this.#inStores('readwrite', async (entries, contents) => {
        const bytes = await resultOf(contents.get(key));
        if (bytes) entries.put({ name: key, size: bytes.byteLength, used: Date.now() });
        return bytes;
      }));
    if (own || !this.#shipped[name]) return own;
    const response = await fetch(this.#shipped[name]).catch(() => undefined);
    return response?.ok ? response.arrayBuffer().catch(() => undefined) : undefined;
  }

  /** @param {string} name @param {ArrayBuffer} bytes */
  async save(name, bytes) {
    const key = this.#keyOf(name);
    save(HAS_FILES, true);
    this.#names.add(key);
    this.#unsaved.set(key, bytes);
    const isSaved = await this.#inStores('readwrite', async (entries, contents) => {
      entries.put({ name: key, size: bytes.byteLength, used: Date.now() });
      for (const old of surplus(await resultOf(entries.getAll()))) {
        entries.delete(old.name);
        contents.delete(old.name);
      }
      contents.put(bytes, key);
      return true;
    });
    if (isSaved && this.#unsaved.get(key) === bytes) this.#unsaved.delete(key);
    const held = [...this.#unsaved].map(([other, { byteLength }], used) => ({ name: other, size: byteLength, used }));
    for (const old of surplus(held, MOST_BYTES / 4)) this.#unsaved.delete(old.name);
  }

  /** @param {string} name */
  async remove(name) {
    const key = this.#keyOf(name);
    this.#unsaved.delete(key);
    await this.#inStores('readwrite', async (...stores) => stores.forEach((store) => store.delete(key)));
  }

  /** Weights trained on from shipped ones give way when a new version ships others. @param {string} name */
  #keyOf(name) {
    return this.#shipped[name] ? `${name} ${this.#shipped[name]}` : name;
  }

  /**
   * Undefined if the browser refuses, or is full.
   * @template T @param {IDBTransactionMode} mode @param {(entries: IDBObjectStore, contents: IDBObjectStore) => Promise<T>} work
   */
  async #inStores(mode, work) {
    try {
      const transaction = (await (this.#database ??= this.#open())).transaction(['entries', 'contents'], mode);
      const ended = new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = reject;
      });
      const worked = work(transaction.objectStore('entries'), transaction.objectStore('contents'));
      return (await Promise.all([worked, ended]))[0];
    } catch {
      // Safari drops the connection of a page that was in the background.
      this.#database = undefined;
      return undefined;
    }
  }

  #open() {
    const opening = indexedDB.open('yatz-solver', 1);
    opening.onupgradeneeded = () => {
      opening.result.createObjectStore('entries', { keyPath: 'name' });
      opening.result.createObjectStore('contents');
    };
    return resultOf(opening);
  }
}
