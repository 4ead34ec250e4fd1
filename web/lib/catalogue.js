// The games on offer: the server's, and the house rules kept in this browser.

import { ask } from './api.js';
import { load, save } from './storage.js';

/** @type {{default: Rules, games: {name: string, description: string}[], levels: string[]}} */
export let catalogue = { default: '', games: [], levels: [] };

export async function loadCatalogue() {
  catalogue = await ask('games');
}

/** @returns {Ruleset[]} */
export const houseRules = () => load('house-rules', []);

/** Replaces any of the same name. @param {Ruleset} ruleset */
export function keepHouseRules(ruleset) {
  save('house-rules', [ruleset, ...houseRules().filter((other) => other.name !== ruleset.name)]);
}

/** @param {Rules} rules */
export const nameOf = (rules) => (typeof rules === 'string' ? rules : rules.name);

/** @param {Rules} rules @param {AbortSignal} signal @returns {Promise<RulesView>} */
export const describe = (rules, signal) => ask('describe', { rules }, signal);
