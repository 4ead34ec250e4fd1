// What the service finds wrong with a draft. It stops at the first fault, so that field is taken out and it is asked again.

import { Refusal, ask } from '../lib/api.js';
import { awardsOf, boxesOf, locate } from './draft.js';
import { fromDraft } from './reader.js';

/** A draft also counts its removed boxes, and their awards. @param {Draft} draft @param {string} path */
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
      // A draft has one field for a whole list; but two for points, the first roll's and the later ones'.
      const whole = path.replace(/(odd_die|groups|any_of|sum|times|points)\[\d+\]$/, '$1');
      const [part, field] = locate(rules, whole);
      const isLater = Array.isArray(part[field]) && !path.endsWith('[0]');
      const place = pathInDraft(draft, isLater ? whole.replace(/points$/, 'later') : whole);
      // What lacks a field that was taken out is not at fault a second time.
      if (![...faults.keys()].some((earlier) => earlier.startsWith(place))) faults.set(place, message);
      if (Array.isArray(part) || !(field in part)) break;
      delete part[field];
    }
  }
  return new Map([...faults].sort(([a], [b]) => rank(a).localeCompare(rank(b), undefined, { numeric: true })));
}
