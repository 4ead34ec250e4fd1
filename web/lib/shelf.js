// A key-value store of texts in IndexedDB. The page reads a copy in memory, which shows each change at once.
//
// A change is a function of the text, and runs again on the stored text inside its transaction. So two tabs that
// change one entry at the same instant both take effect, and a change that could not be saved can be tried again.

import { database, resultOf } from './database.js';

/** @typedef {(text: string | undefined) => string | undefined} Change */

const RETRY_MS = 2000;

const transact = database('yatz', { entries: {} });
const tabs = new BroadcastChannel('yatz');

/** @type {Map<string, string>} */
const texts = new Map();
/** @type {Map<string, Change[]>} */
const unsaved = new Map();
/** @type {Set<(key: string) => void>} */
const watchers = new Set();
/** Reads and writes go one at a time. */
let queue = Promise.resolve();
/** @type {ReturnType<typeof setTimeout> | undefined} */
let retry;

/** Why some changes are not saved. @type {'' | 'full' | 'refused'} */
export let trouble = '';

/** @param {string} key */
export const textAt = (key) => texts.get(key);

/** @param {string} start */
export const keysFrom = (start) => [...texts.keys()].filter((key) => key.startsWith(start));

/**
 * Calls `react` with the key of each entry that another tab or an import changes, and with '' when `trouble` changes.
 * @param {(key: string) => void} react @param {AbortSignal} [signal]
 */
export function watch(react, signal) {
  watchers.add(react);
  signal?.addEventListener('abort', () => watchers.delete(react));
}

/** @param {string} key */
export const tellWatchers = (key) => watchers.forEach((react) => react(key));

/** @param {string | undefined} text @param {Change[]} changes */
const after = (text, changes) => changes.reduce((changed, step) => step(changed), text);

/** Updates the copy in memory, and returns whether it changed. @param {string} key @param {string | undefined} text */
function show(key, text) {
  if (text === texts.get(key)) return false;
  if (text === undefined) texts.delete(key);
  else texts.set(key, text);
  return true;
}

/** @param {string[]} keys @param {(string | undefined)[]} stored */
function showStored(keys, stored) {
  keys.filter((key, place) => show(key, after(stored[place], unsaved.get(key) ?? []))).forEach(tellWatchers);
}

/** Saves the unsaved changes of these keys in one transaction. @param {string[]} keys */
async function write(keys) {
  const changes = keys.map((key) => unsaved.get(key) ?? []);
  const stored = await transact('readwrite', (store) =>
    Promise.all(
      keys.map(async (key, place) => {
        const text = after(await resultOf(store.get(key)), changes[place]);
        if (text === undefined) store.delete(key);
        else store.put(text, key);
        return text;
      }),
    ),
  );
  for (const [place, key] of keys.entries()) {
    const later = unsaved.get(key)?.slice(changes[place].length);
    if (later?.length) unsaved.set(key, later);
    else unsaved.delete(key);
  }
  tabs.postMessage(keys);
  showStored(keys, stored);
}

async function writeAll() {
  if (unsaved.size === 0) return;
  clearTimeout(retry);
  /** @type {typeof trouble} */
  let cause = '';
  await write([...unsaved.keys()]).catch(async () => {
    // If saving them together fails, each entry is tried alone. Deletions go first, since they make room.
    for (const key of [...unsaved.keys()].sort((a, b) => Number(texts.has(a)) - Number(texts.has(b))))
      await write([key]).catch((error) => (cause = cause === 'full' || error?.name === 'QuotaExceededError' ? 'full' : 'refused'));
  });
  if (cause) retry = setTimeout(saveAll, RETRY_MS);
  if (cause === trouble) return;
  trouble = cause;
  tellWatchers('');
}

/** Saves the unsaved changes, and resolves to whether all of them were saved. */
export const saveAll = () => (queue = queue.then(writeAll)).then(() => !trouble);

/** Changes that are made together are saved together. @param {string} key @param {Change} change */
export function changeText(key, change) {
  if (!show(key, change(texts.get(key)))) return;
  unsaved.set(key, [...(unsaved.get(key) ?? []), change]);
  void saveAll();
}

/** @param {string[]} [keys] the keys to read; all of them if omitted */
function read(keys) {
  const reading = () =>
    transact('readonly', async (store) => {
      const wanted = keys ?? [...new Set([...texts.keys(), ...(await resultOf(store.getAllKeys())).map(String)])];
      showStored(wanted, await Promise.all(wanted.map((key) => resultOf(store.get(key)))));
    });
  // A failed read is tried once more and then ignored. The next write will fail too, and sets `trouble`.
  return (queue = queue.then(() => reading().catch(reading).catch(() => {})));
}

export function openShelf() {
  tabs.onmessage = ({ data }) => read(data);
  // A page in the background may have been frozen, and missed the messages of other tabs.
  document.addEventListener('visibilitychange', () => document.hidden || read());
  addEventListener('beforeunload', (event) => {
    if (unsaved.size > 0) event.preventDefault();
  });
  return read();
}
