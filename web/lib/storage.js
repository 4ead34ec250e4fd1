// What the browser remembers. Each entry carries its format, and one of another format is left untouched.

const FIRST_FORMAT = 1;
const PREFIX = 'yatz.';

/** Stands in when the browser's storage is full or forbidden. @type {Map<string, string>} */
const unsaved = new Map();

export const isSaving = () => unsaved.size === 0;

/** @template T @param {string} key @param {T} otherwise @returns {T} */
export function load(key, otherwise, format = FIRST_FORMAT) {
  try {
    const entry = JSON.parse(unsaved.get(key) ?? localStorage.getItem(PREFIX + key) ?? '{}');
    return entry.format === format ? entry.value : otherwise;
  } catch {
    return otherwise;
  }
}

/** @param {string} key @param {unknown} value */
export function save(key, value, format = FIRST_FORMAT) {
  const text = JSON.stringify({ format, value });
  try {
    localStorage.setItem(PREFIX + key, text);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, text);
  }
}

/** @param {string} key */
export function forget(key) {
  if (!unsaved.delete(key)) localStorage.removeItem(PREFIX + key);
}

/** @param {string} start */
export function keysFrom(start) {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(PREFIX + start))
      .map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

/** @param {string} key @param {() => void} react @param {AbortSignal} signal */
export function whenAnotherTabSaves(key, react, signal) {
  addEventListener('storage', (event) => event.key === PREFIX + key && react(), { signal });
}

/** Not `randomUUID`, which a page reached over a home network lacks. */
export const newId = () => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
