// The games on offer: the server's, and the house rules kept in this browser.

import { keptRules } from '../house/store.js';
import { ask } from './api.js';

/** @type {import('yatz').Catalogue} */
export let catalogue;

/**
 * The usual game of the user's language is listed first. It is also the default, unless the server was started with a
 * default of its own.
 */
export async function loadCatalogue() {
  /** @type {import('yatz').Catalogue} */
  const all = await ask('games');
  /** @param {{games: string[]}} family */
  const rank = ({ games }) => Number(!games.includes(all.regional));
  const families = [...all.families].sort((a, b) => rank(a) - rank(b));
  catalogue = { ...all, families, default: all.default === all.games[0].name ? all.regional : all.default };
}

/** The house rules that can be played. Each is valid and has a unique name. @returns {Ruleset[]} */
export const houseRules = () => keptRules().flatMap(({ ruleset }) => ruleset ?? []);

/**
 * Returns the current version of a house rule that a screen stored, even if it has been edited or renamed.
 * @param {Rules} rules @returns {Rules}
 */
export function latestRules(rules) {
  if (typeof rules === 'string') return rules;
  const named = houseRules().find(({ name }) => name === rules.name);
  return named ?? keptRules().find(({ formerNames }) => formerNames?.includes(rules.name))?.ruleset ?? rules;
}

/** @param {Rules} rules */
export const nameOf = (rules) => (typeof rules === 'string' ? rules : rules.name);

/** @param {Rules} rules @param {AbortSignal} [signal] @returns {Promise<RulesView>} */
export const describe = (rules, signal) => ask('describe', { rules }, signal);
