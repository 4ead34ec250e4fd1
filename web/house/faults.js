// Finds all the errors in a draft. The service reports only the first, so that field is removed and the request is
// repeated.

import { Refusal, ask } from '../lib/api.js';
import { awardsOf, boxesOf, locate } from './draft.js';
import { fromDraft } from './reader.js';

/**
 * Converts a path in the ruleset to one in the draft. Their indexes differ, because the draft still holds removed boxes
 * and their awards.
 * @param {Draft} draft @param {string} path
 */
const pathInDraft = (draft, path) =>
  path
    .replace(/^boxes\[(\d+)\]/, (_, place) => `boxes[${draft.boxes.indexOf(boxesOf(draft)[place])}]`)
    .replace(/^awards\[(\d+)\]/, (_, place) => `awards.list[${draft.awards?.list.indexOf(awardsOf(draft)[place])}]`);

/** The message for each faulty field, by its path in the draft and in the form's order. @param {Draft} draft */
export async function faultsOf(draft) {
  const rules = fromDraft(draft);
  /** @type {Map<string, string>} */
  const faults = new Map();
  const fields = Object.keys(rules);
  /** @param {string} path */
  const rank = (path) => `${fields.indexOf(path.split(/\W/)[0])} ${path}`;
  for (;;) {
    try {
      await ask('rules', { rules });
      break;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const { path = '', message } = error.fault;
      // The draft holds each list in one field, so the index is dropped. A list of points is split in two: `points` for
      // the first roll, and `later` for the others.
      const whole = path.replace(/(odd_die|groups|any_of|sum|times|points)\[\d+\]$/, '$1');
      const [part, field] = locate(rules, whole);
      const isLater = Array.isArray(part[field]) && !path.endsWith('[0]');
      const place = pathInDraft(draft, isLater ? whole.replace(/points$/, 'later') : whole);
      // Removing a field can make the service refuse the object that held it. That is not a new error.
      if (![...faults.keys()].some((earlier) => earlier.startsWith(place))) faults.set(place, message);
      if (Array.isArray(part) || !(field in part)) break;
      delete part[field];
    }
  }
  return new Map([...faults].sort(([a], [b]) => rank(a).localeCompare(rank(b), undefined, { numeric: true })));
}
