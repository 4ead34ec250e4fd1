// Takes in entries from elsewhere: a file, a link, or an earlier release. Nothing that is here is lost.

import { changeText, tellWatchers, textAt } from '../lib/shelf.js';
import { LOCAL, clockOf, entryOf } from '../lib/storage.js';

/** @typedef {import('../lib/storage.js').Entry} Entry */

/** Whether an entry is known to come from another, or to be it. @param {Entry} entry @param {Entry} other */
function follows(entry, other) {
  const times = Object.entries(clockOf(other));
  return times.length > 0 && times.every(([browser, time]) => clockOf(entry)[browser] >= time);
}

/** A game's play, or all of anything else. @param {Entry} entry */
const substanceOf = ({ value }) => JSON.stringify(value?.record ?? value);

/** The same text always gives the same id, so that importing twice adds nothing. @param {string} text */
const fingerprint = (text) => [...text].reduce((sum, sign) => (sum * 31 + sign.charCodeAt(0)) % 2 ** 40, 0).toString(36);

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
  if (ownText === undefined || (own && theirs && (follows(theirs, own) || theirs.value?.asked > own.value?.asked))) {
    changeText(key, (stored) => (stored === ownText ? text : stored));
    queueMicrotask(() => tellWatchers(key));
    return { key, isNews: true };
  }
  const id = theirs?.value?.id;
  if (!theirs || !key.endsWith(`.${id}`) || (own && substanceOf(own) === substanceOf(theirs))) return { key, isNews: false };
  const suffix = `-${fingerprint(text)}`;
  if (textAt(key + suffix)) return { key: key + suffix, isNews: false };
  return merge(key + suffix, JSON.stringify({ ...theirs, value: { ...theirs.value, id: id + suffix } }));
}
