// Stores values in the browser. Each entry is JSON with a value, a format number and a clock. `load` ignores an entry
// of another format, but does not delete it.

import { changeText, textAt } from './shelf.js';

/**
 * A clock holds the time of the entry's last change in each browser. A merge uses it to tell an older copy from one
 * that was changed separately.
 * @typedef {{format: number, value: any, clock?: Record<string, number>}} Entry
 */

const FIRST_FORMAT = 1;
/** Keys with this prefix apply only to this browser, and are never exported. */
export const LOCAL = 'local.';

/** `randomUUID` is avoided, because a page served by plain HTTP on a home network lacks it. */
export const newId = () => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);

/**
 * Parses an entry. Returns undefined if it is missing or damaged.
 * @param {string | undefined} text @returns {Entry | undefined}
 */
export function entryOf(text) {
  try {
    return JSON.parse(text ?? 'null') ?? undefined;
  } catch {
    return undefined;
  }
}

/**
 * If an entry has no clock, a game's `played` time stands in for one. Other entries get an empty clock.
 * @param {Entry | undefined} entry @returns {Record<string, number>}
 */
export const clockOf = (entry) => entry?.clock ?? (entry?.value?.played ? { '': entry.value.played } : {});

function browserId() {
  const [key, id] = [`${LOCAL}browser`, newId()];
  changeText(key, (text) => text ?? id);
  return String(textAt(key));
}

/** @template T @param {string} key @param {T} otherwise @returns {T} */
export function load(key, otherwise, format = FIRST_FORMAT) {
  const entry = entryOf(textAt(key));
  return entry?.format === format ? entry.value : otherwise;
}

/**
 * `update` may run again later, on what another tab has stored. It gives the new value, or nothing to leave the entry alone.
 * @param {string} key @param {(value: any, format?: number) => unknown} update
 */
export function amend(key, update, format = FIRST_FORMAT) {
  const [browser, now] = [browserId(), Date.now()];
  changeText(key, (text) => {
    const entry = entryOf(text);
    const value = update(entry?.value, entry?.format);
    if (value === undefined || JSON.stringify(value) === JSON.stringify(entry?.value)) return text;
    const clock = clockOf(entry);
    return JSON.stringify({ format, value, clock: { ...clock, [browser]: Math.max(now, (clock[browser] ?? 0) + 1) } });
  });
}

/** @param {string} key @param {unknown} value */
export function save(key, value, format = FIRST_FORMAT) {
  const copy = structuredClone(value);
  amend(key, () => copy, format);
}

/** @param {string} key */
export const forget = (key) => changeText(key, () => undefined);
