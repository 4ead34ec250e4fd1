// The text in the Review screen's box, and the text that was last reviewed. Both survive a reload.

import { latestRules } from '../lib/catalogue.js';
import { load, save } from '../lib/storage.js';

/**
 * `rules` and `ways` are the reader's choices for this text, which override what the importer would find.
 * @typedef {{text: string, rules?: Rules, ways?: string[], reviewed?: string}} Draft
 */

/** @returns {Draft} */
export function loadDraft() {
  const text = load('record', '');
  const { rules, ways, reviewed } = load('review', /** @type {{rules?: Rules, ways?: string[], reviewed?: string | true}} */ ({}));
  // House rules may have been edited since.
  return { text, rules: rules && latestRules(rules), ways, reviewed: reviewed === true ? text : reviewed };
}

/** @param {Draft} draft */
export function saveDraft({ text, rules, ways, reviewed }) {
  save('record', text);
  save('review', { rules, ways, reviewed: reviewed === text || reviewed });
}

/**
 * Starts a draft with new text. The chosen rules carry over only if the text box was empty, since they were then chosen
 * for the text to come.
 * @param {Draft} draft @param {string} text @returns {Draft}
 */
export const withNewText = (draft, text) => ({ text, rules: draft.text.trim() ? undefined : draft.rules });

/**
 * Returns a function that maps a line's number before an edit to its number afterwards. Lines count from 1, and 0 means
 * that the line was deleted.
 * @param {string} before @param {string} after
 * @returns {(line: number, original?: string) => number} `original` is what the line held when it was reviewed
 */
export function movedLines(before, after) {
  const [old, now] = [before.split('\n'), after.split('\n')];
  const shared = Math.min(old.length, now.length);
  let [head, tail] = [0, 0];
  while (head < shared && old[head] === now[head]) ++head;
  while (head + tail < shared && old.at(-1 - tail) === now.at(-1 - tail)) ++tail;
  const changed = now.slice(head, now.length - tail);
  const places = new Map(changed.map((text, place) => [text, head + place + 1]));
  const isSplit = changed.length === 2 && old.length === head + tail + 1;
  return (line, original = '') => {
    if (line <= head) return line;
    if (line > old.length - tail) return line + now.length - old.length;
    // A line that was split in two maps to the half with the original text, or else to the longer half.
    const weight = (/** @type {string} */ half) => (original && half.includes(original) ? Infinity : half.length);
    if (isSplit) return weight(changed[1]) > weight(changed[0]) ? line + 1 : line;
    return places.get(old[line - 1]) ?? (changed.length > 0 ? Math.min(line, head + changed.length) : 0);
  };
}
