// The games on offer: the server's, and the house rules kept in this browser.

import { keptRules } from '../house/store.js';
import { ask } from './api.js';

/** @type {import('yatz').Catalogue} */
export let catalogue;

export async function loadCatalogue() {
  catalogue = await ask('games');
}

/** Each is valid, and has a name of its own. @returns {Ruleset[]} */
export const houseRules = () => keptRules().flatMap(({ ruleset }) => ruleset ?? []);

/** A house rule that a screen remembered, as it has been edited or renamed since. @param {Rules} rules @returns {Rules} */
export function latestRules(rules) {
  if (typeof rules === 'string') return rules;
  const named = houseRules().find(({ name }) => name === rules.name);
  return named ?? keptRules().find(({ formerNames }) => formerNames?.includes(rules.name))?.ruleset ?? rules;
}

/** @param {Rules} rules */
export const nameOf = (rules) => (typeof rules === 'string' ? rules : rules.name);

/** @param {Rules} rules @param {AbortSignal} [signal] @returns {Promise<RulesView>} */
export const describe = (rules, signal) => ask('describe', { rules }, signal);
