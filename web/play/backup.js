// One file with everything that the page stores. Importing it only ever adds.

import { forget, keysFrom, loadText, saveText } from '../lib/storage.js';
import { gameKey } from './game.js';

const KIND = 'yatz-backup';
const FORMAT = 1;

/** Its message is the key of the words that explain it. */
export class BadBackup extends Error {}

/** Entries are copied as text, so that even one that this version can't read is kept. */
export function exportAll(keys = keysFrom('')) {
  const entries = Object.fromEntries(keys.sort().map((key) => [key, loadText(key)]));
  return JSON.stringify({ kind: KIND, format: FORMAT, entries }, null, 1);
}

/** @param {string} text */
function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** @param {string} text @returns {Options} */
function entriesOf(text) {
  const file = parsed(text);
  if (file?.kind !== KIND) throw new BadBackup(text.includes(`"${KIND}"`) ? 'pad.import_damaged' : 'pad.import_foreign');
  if (file.format > FORMAT) throw new BadBackup('pad.import_newer');
  const entries = file.entries?.constructor === Object ? Object.entries(file.entries) : null;
  if (!entries?.every(([, entry]) => typeof entry === 'string')) throw new BadBackup('pad.import_damaged');
  return entries;
}

/** The lines of a record that are not play, in format 1 and in format 2. */
const OLD_MARGIN = /^(#.*|(format|detail):.*|sheet[^:\n]*:)(\n|$)/gm;
const MARGIN = /^(#.*|(format|date|seed|seats|history|helped( .*)?):.*|sheet[^:\n]*:)(\n|$)/gm;

/** @param {string} record */
const playOf = (record) => record.replace(/^format: 1$/m.test(record) ? OLD_MARGIN : MARGIN, '').trim();

/** Whether a game holds all the play of another. @param {Partial<Game>} game @param {Partial<Game>} other */
function continues({ record }, other) {
  if (typeof record !== 'string' || typeof other.record !== 'string') return false;
  const [turns, fewer] = [record, other.record].map(playOf);
  return turns.startsWith(fewer) && /^[\s,]?$/.test(turns.charAt(fewer.length));
}

/** The same text always gives the same id, so that importing twice adds nothing. @param {string} text */
const fingerprint = (text) => [...text].reduce((sum, sign) => (sum * 31 + sign.charCodeAt(0)) % 2 ** 40, 0).toString(36);

/**
 * What to store for an entry that both sides have, in different states.
 * Lists are joined, whatever has an id is kept twice, and a setting stays as it is here.
 * @param {string} key @param {string} ownText @param {string} text
 * @returns {[string, string] | undefined}
 */
function merged(key, ownText, text) {
  const [own, theirs] = [ownText, text].map(parsed);
  if (theirs?.value === undefined || theirs.value === null) return undefined;
  if (Array.isArray(own?.value) && Array.isArray(theirs.value) && own.format === theirs.format) {
    const items = new Map([...own.value, ...theirs.value].map((item) => [JSON.stringify(item), item]));
    return [key, JSON.stringify({ ...own, value: [...items.values()] })];
  }
  const { id } = theirs.value;
  if (typeof id !== 'string' || !key.endsWith(`.${id}`)) return undefined;
  if (key === gameKey(id) && own?.value) {
    // Converting an older format keeps the date.
    const isConverted = own.format !== theirs.format && own.value.played === theirs.value.played;
    if (isConverted || continues(own.value, theirs.value)) return undefined;
    if (continues(theirs.value, own.value)) return [key, text];
  }
  const suffix = `-${fingerprint(text)}`;
  const copy = JSON.stringify({ ...theirs, value: { ...theirs.value, id: id + suffix } });
  return loadText(key + suffix) === null ? [key + suffix, copy] : undefined;
}

/** Returns the key that changed, if any. @param {[string, string]} entry */
function add([key, text]) {
  const own = loadText(key);
  const entry = own === null ? [key, text] : own === text ? undefined : merged(key, own, text);
  if (!entry || loadText(entry[0]) === entry[1]) return [];
  saveText(entry[0], entry[1]);
  return [entry[0]];
}

/**
 * Returns the keys that changed. Throws BadBackup, having changed nothing.
 * @param {string} file
 * @param {() => void} check throws if the page could not start from what is then stored
 */
export function importAll(file, check) {
  const entries = entriesOf(file);
  const before = new Map(keysFrom('').map((key) => [key, loadText(key) ?? '']));
  try {
    const changed = entries.flatMap(add);
    check();
    return changed;
  } catch {
    for (const key of keysFrom('')) if (!before.has(key)) forget(key);
    for (const [key, text] of before) saveText(key, text);
    throw new BadBackup('pad.import_damaged');
  }
}
