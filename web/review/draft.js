// The record in the text box, and what of it was last reviewed. Both outlive a reload.

import { catalogue, latestRules } from '../lib/catalogue.js';
import { load, save } from '../lib/storage.js';

/** A line that names the game, in any of a record's forms. */
const GAME_LINE = /^[\s{]*"?(?:rules|ruleset|règles?|game|jeu)"?\s*:\s*"?([\w-]*).*/im;

/**
 * `rules` is the reader's choice, which overrides the record's own.
 * @typedef {{text: string, rules?: Rules, reviewed?: string}} Draft
 */

/** @returns {Draft} */
export function loadDraft() {
  const text = load('record', '');
  const { rules, reviewed } = load('review', /** @type {{rules?: Rules, reviewed?: string | true}} */ ({}));
  // House rules may have been edited since.
  return { text, rules: rules && latestRules(rules), reviewed: reviewed === true ? text : reviewed };
}

/** @param {Draft} draft */
export function saveDraft({ text, rules, reviewed }) {
  save('record', text);
  save('review', { rules, reviewed: reviewed === text || reviewed });
}

/** The built-in game that a text names. @param {string} text */
export function gameNamedIn(text) {
  const named = GAME_LINE.exec(text)?.[1].toLowerCase();
  return catalogue.games.find(({ name }) => name === named)?.name;
}

/** A text that newly names its game ends the reader's choice. @param {Draft} draft @param {string} text @returns {Draft} */
export function withText(draft, text) {
  const named = GAME_LINE.exec(text)?.[0];
  const isNew = named && named !== GAME_LINE.exec(draft.text)?.[0];
  return { ...draft, text, rules: isNew ? undefined : draft.rules };
}
