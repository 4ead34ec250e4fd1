// Merges entries from a file, a link or local storage into this browser's, without losing any that it has.

import { changeText, tellWatchers, textAt } from '../lib/shelf.js';
import { LOCAL, clockOf, entryOf } from '../lib/storage.js';
import { withoutHistory } from '../play/game.js';

/** @typedef {import('../lib/storage.js').Entry} Entry */

/**
 * Whether the clocks show that `entry` is `other` or a later version of it.
 * @param {Entry} entry @param {Entry} other
 */
function follows(entry, other) {
  const times = Object.entries(clockOf(other));
  return times.length > 0 && times.every(([browser, time]) => clockOf(entry)[browser] >= time);
}

/**
 * Whether the game in `entry` has every move of the game in `other`. The undo history is ignored.
 * @param {Entry} entry @param {Entry} other
 */
function goesOnFrom(entry, other) {
  const [moves, earlier] = [entry, other].map(({ value }) => typeof value?.record === 'string' && withoutHistory(value.record).replace(/[\s,]+|$/g, ' '));
  return Boolean(moves && earlier && moves.startsWith(earlier.trimEnd() + ' '));
}

/**
 * Merges one entry. If one version was made from the other, the later one is kept. If both have changed, a game or a
 * house rule is kept twice, a quiz record with more answers wins, and a setting keeps this browser's value.
 * @param {string} key @param {string} text
 * @returns {{key: string, isNews: boolean}} the key that now holds the entry, and whether anything changed
 */
export function merge(key, text) {
  const ownText = textAt(key);
  const [own, theirs] = [ownText, text].map(entryOf);
  if (key.startsWith(LOCAL) || ownText === text || (own && theirs && follows(own, theirs))) return { key, isNews: false };
  if (own && theirs && !follows(theirs, own) && (goesOnFrom(own, theirs) || JSON.stringify(own.value) === JSON.stringify(theirs.value))) return { key, isNews: false };
  if (ownText === undefined || (own && theirs && (follows(theirs, own) || goesOnFrom(theirs, own) || theirs.value?.asked > own.value?.asked))) {
    changeText(key, (stored) => (stored === ownText ? text : stored));
    queueMicrotask(() => tellWatchers(key));
    return { key, isNews: true };
  }
  const id = theirs?.value?.id;
  if (!theirs || !key.endsWith(`.${id}`)) return { key, isNews: false };
  // The copy always gets the same key, so that a later version of it merges with it and makes no third copy.
  return merge(`${key}-2`, JSON.stringify({ ...theirs, value: { ...theirs.value, id: `${id}-2` } }));
}
