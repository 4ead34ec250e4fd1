// Chooses a game by the name that people use for it.

import { catalogue, houseRules } from '../lib/catalogue.js';
import { h } from '../lib/dom.js';
import { t } from '../lib/words.js';
import { field } from './fields.js';

/** A built-in game's title in the reader's language, or a house rule's own name. @param {Rules} rules */
export const titleOf = (rules) =>
  typeof rules === 'string' ? (catalogue.games.find(({ name }) => name === rules)?.title ?? rules) : rules.name;

/** @param {Rules} [rules] */
const keyOf = (rules) => JSON.stringify(rules);

/** House rules first, then each family. @param {Rules} [chosen] @returns {{title: string, games: Rules[]}[]} */
function groups(chosen) {
  const { games, families } = catalogue;
  // The server's default, or a game in hand, may be a ruleset that this browser doesn't keep.
  const own = [...houseRules(), catalogue.default, chosen ?? catalogue.default].filter((rules) => !games.some(({ name }) => name === rules));
  const distinct = [...new Map(own.map((rules) => [keyOf(rules), rules])).values()];
  return [{ title: t('pad.house_rules'), games: distinct }, ...families].filter((group) => group.games.length > 0);
}

/**
 * @param {string} label
 * @param {Rules | undefined} chosen
 * @param {(rules: Rules) => void} change
 * @param {{label: string, choose: () => void}} [none] a first option, for choosing no game
 */
export function gamePicker(label, chosen, change, none) {
  /** @param {Event} event */
  function onchange(event) {
    const { value } = /** @type {HTMLSelectElement} */ (event.target);
    if (value) change(JSON.parse(value));
    else none?.choose();
  }
  /** @param {Rules} rules */
  const option = (rules) => h('option', { value: keyOf(rules), selected: keyOf(rules) === keyOf(chosen) }, titleOf(rules));
  const offered = groups(chosen).map(({ title, games }) => h('optgroup', { label: title }, games.map(option)));
  return field(label, h('select', { onchange }, none && h('option', { value: '' }, none.label), offered));
}
