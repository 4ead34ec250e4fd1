// What the service finds wrong with a draft. It stops at the first fault, so that field is taken out and it is asked again.

import { Refusal, ask } from '../lib/api.js';
import { boxesOf, locate } from './draft.js';
import { fromDraft } from './reader.js';

/** A draft also counts its removed boxes, and has one field for a whole list. @param {Draft} draft @param {string} path */
const pathInDraft = (draft, path) =>
  path
    .replace(/(boxes.*)\.points\[[1-9]\]$/, '$1.later')
    .replace(/(groups|any_of|sum|times|points)\[\d+\]$/, '$1')
    .replace(/^boxes\[(\d+)\]/, (_, place) => `boxes[${draft.boxes.indexOf(boxesOf(draft)[place])}]`);

/** The message for each faulty field, by its path in the draft. @param {Draft} draft */
export async function faultsOf(draft) {
  const rules = fromDraft(draft);
  /** @type {Map<string, string>} */
  const faults = new Map();
  for (;;) {
    try {
      await ask('rules', { rules });
      return faults;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const { path = '', message } = error.fault;
      const place = pathInDraft(draft, path);
      // What lacks a field that was taken out is not at fault a second time.
      if (![...faults.keys()].some((earlier) => earlier.startsWith(place))) faults.set(place, message);
      const [part, field] = locate(rules, path.replace(/(groups|any_of|sum|times|points)\[\d+\]$/, '$1'));
      if (Array.isArray(part) || !(field in part)) return faults;
      delete part[field];
    }
  }
}
