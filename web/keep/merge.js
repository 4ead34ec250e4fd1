// Takes in entries from elsewhere: a file, a link, or an earlier release. Nothing that is here is lost.

import { changeText, tellWatchers, textAt } from '../lib/shelf.js';
import { LOCAL, clockOf, entryOf } from '../lib/storage.js';
import { withoutHistory } from '../play/game.js';

/** @typedef {import('../lib/storage.js').Entry} Entry */

/** Whether an entry is known to come from another, or to be it. @param {Entry} entry @param {Entry} other */
function follows(entry, other) {
  const times = Object.entries(clockOf(other));
  return times.length > 0 && times.every(([browser, time]) => clockOf(entry)[browser] >= time);
}

/** Whether a game has every move of another. What can be undone doesn't count. @param {Entry} entry @param {Entry} other */
function goesOnFrom(entry, other) {
  const [moves, earlier] = [entry, other].map(({ value }) => typeof value?.record === 'string' && withoutHistory(value.record).replace(/[\s,]+|$/g, ' '));
  return Boolean(moves && earlier && moves.startsWith(earlier.trimEnd() + ' '));
}

/**
 * Of two versions, the later stays. If each went its own way, a game or a rule is kept twice, the quiz with more
 * answers stays, and a setting stays as it is here.
 * @param {string} key @param {string} text
 * @returns {{key: string, isNews: boolean}} where it now is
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
  // Always the same place, so that later versions of that copy find it.
  return merge(`${key}-2`, JSON.stringify({ ...theirs, value: { ...theirs.value, id: `${id}-2` } }));
}
