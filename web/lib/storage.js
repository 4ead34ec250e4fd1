// What the browser remembers. Each entry carries its format, and one of another format is left untouched.

const FIRST_FORMAT = 1;
const PREFIX = 'yatz.';

/** Stands in when the browser's storage is full or forbidden. @type {Map<string, string>} */
const unsaved = new Map();

export const isSaving = () => unsaved.size === 0;

/** An entry as it is stored, whatever its format. @param {string} key */
export function loadText(key) {
  try {
    return unsaved.get(key) ?? localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/** @template T @param {string} key @param {T} otherwise @returns {T} */
export function load(key, otherwise, format = FIRST_FORMAT) {
  try {
    const entry = JSON.parse(loadText(key) ?? '{}');
    return entry.format === format ? entry.value : otherwise;
  } catch {
    return otherwise;
  }
}

/** @param {string} key @param {unknown} value */
export function save(key, value, format = FIRST_FORMAT) {
  saveText(key, JSON.stringify({ format, value }));
}

/** @param {string} key @param {string} text */
export function saveText(key, text) {
  try {
    localStorage.setItem(PREFIX + key, text);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, text);
  }
}

/** @param {string} key */
export function forget(key) {
  unsaved.delete(key);
  if (loadText(key) !== null) localStorage.removeItem(PREFIX + key);
}

function storedKeys() {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(PREFIX))
      .map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

/** @param {string} start */
export const keysFrom = (start) =>
  [...new Set([...storedKeys(), ...unsaved.keys()])].filter((key) => key.startsWith(start));

/** @param {string} key @param {() => void} react @param {AbortSignal} signal */
export function whenAnotherTabSaves(key, react, signal) {
  addEventListener('storage', (event) => event.key === PREFIX + key && react(), { signal });
}

/** Not `randomUUID`, which a page reached over a home network lacks. */
export const newId = () => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
