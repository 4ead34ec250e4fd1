// Chooses a game by the name that people use for it: a family or a house rule first, and then one of the family's variants.

import { catalogue, houseRules } from '../lib/catalogue.js';
import { h } from '../lib/dom.js';
import { t } from '../lib/words.js';
import { field } from './fields.js';

/** A built-in game's title in the reader's language, or a house rule's own name. @param {Rules} rules */
export const titleOf = (rules) =>
  typeof rules === 'string' ? (catalogue.games.find(({ name }) => name === rules)?.title ?? rules) : rules.name;

/** @param {Rules} [rules] */
const keyOf = (rules) => JSON.stringify(rules);

/** @param {Rules} [chosen] @returns {Rules[]} */
function ownGames(chosen) {
  // The server's default or the chosen game may be a ruleset that is not stored in this browser.
  const own = [...houseRules(), catalogue.default, chosen ?? catalogue.default].filter((rules) => !catalogue.games.some(({ name }) => name === rules));
  return [...new Map(own.map((rules) => [keyOf(rules), rules])).values()];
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
  const own = ownGames(chosen);
  const family = catalogue.families.find(({ games }) => games.some((name) => name === chosen));
  const families = catalogue.families.map((each) => h('option', { value: keyOf(each.games[0]), selected: each === family }, each.title));
  return h(
    'div.picker',
    field(
      label,
      h(
        'select',
        { onchange },
        none && h('option', { value: '' }, none.label),
        own.length > 0 && h('optgroup', { label: t('pad.house_rules') }, own.map(option)),
        h('optgroup', { label: t('page.built_in') }, families),
      ),
    ),
    family && family.games.length > 1 && field(t('page.variant'), h('select', { onchange, 'data-key': family.id }, family.games.map(option))),
  );
}
