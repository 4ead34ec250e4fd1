// Exports and imports all that the page stores as one file, and moves any entries in local storage to IndexedDB.

import { keysFrom, saveAll, textAt } from '../lib/shelf.js';
import { LOCAL, entryOf } from '../lib/storage.js';
import { merge } from './merge.js';
import { convertOldRules, hasSoundOldRules } from './old_rules.js';

const KIND = 'yatz-backup';
const FORMAT = 1;
const OLD_PREFIX = 'yatz.';

/** The message of this error is a wording key, to be passed to `t`. */
export class BadBackup extends Error {}

/** Entries are copied as text, so that even one that this version can't read is kept. */
export function exportAll(keys = keysFrom('').filter((key) => !key.startsWith(LOCAL))) {
  const entries = Object.fromEntries(keys.sort().map((key) => [key, textAt(key)]));
  return JSON.stringify({ kind: KIND, format: FORMAT, entries }, null, 1);
}

/** @param {string} text @returns {Record<string, string>} */
function entriesOf(text) {
  const file = /** @type {{kind?: string, format: number, entries?: Record<string, string>} | undefined} */ (entryOf(text));
  if (file?.kind !== KIND) throw new BadBackup(text.includes(`"${KIND}"`) ? 'pad.import_damaged' : 'pad.import_foreign');
  if (file.format > FORMAT) throw new BadBackup('pad.import_newer');
  const { entries } = file;
  if (entries?.constructor !== Object || Object.values(entries).some((entry) => typeof entry !== 'string') || !hasSoundOldRules(entries))
    throw new BadBackup('pad.import_damaged');
  return entries;
}

/** Gives the keys that changed. @param {Record<string, string>} entries */
async function takeIn({ 'house-rules': played, 'house-draft': draft, ...entries }) {
  const changed = Object.entries(entries).map(([key, text]) => merge(key, text)).flatMap(({ key, isNews }) => (isNews ? [key] : []));
  return [...changed, ...(await convertOldRules(played, draft))];
}

/** Gives the keys that changed. Throws BadBackup, having changed nothing. @param {string} file */
export const importAll = (file) => takeIn(entriesOf(file));

/** @returns {Record<string, string>} */
function oldEntries() {
  try {
    const found = Object.entries(localStorage).filter(([key]) => key.startsWith(OLD_PREFIX));
    return Object.fromEntries(found.map(([key, text]) => [key.slice(OLD_PREFIX.length), text]));
  } catch {
    // Some browsers forbid access to local storage.
    return {};
  }
}

/** Moves entries to IndexedDB. They are removed from local storage only once they have been saved. */
export async function leaveLocalStorage() {
  const entries = oldEntries();
  if (!hasSoundOldRules(entries)) for (const key of ['house-rules', 'house-draft']) delete entries[key];
  if (Object.keys(entries).length === 0) return;
  await takeIn(entries);
  if (await saveAll()) for (const key in entries) localStorage.removeItem(OLD_PREFIX + key);
}
