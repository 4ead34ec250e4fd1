// The house rules in this browser, and the ways to get another.

import { catalogue, latestRules } from '../lib/catalogue.js';
import { h, redraw, update } from '../lib/dom.js';
import { t } from '../lib/words.js';
import { button, field, fileButton, problem, textInput } from '../parts/fields.js';
import { gamePicker, titleOf } from '../parts/picker.js';
import { fromDraft } from './reader.js';
import { deletedRules, keptRules, restoreRule, ruleName } from './store.js';
import { drawOtherTraining } from './training.js';

/**
 * @typedef {object} Shelf
 * @property {string} justDeleted a rule's id
 * @property {Partial<Record<'page' | 'base' | 'link' | 'file', string>>} failures
 * @property {(base: Rules) => unknown} create
 * @property {(link: string) => unknown} openLink
 * @property {(file: File) => unknown} openFile
 */

/**
 * What the user has entered in the list's forms. It is kept while they visit another screen.
 * @type {{base?: Rules, link: string}}
 */
export const entered = { link: '' };

/** @param {HouseRule} rule */
const shownName = (rule) => ruleName(rule) || t('house.unnamed');

/** @param {HouseRule} rule */
function drawRule(rule) {
  const isFaulty = JSON.stringify(fromDraft(rule.draft)) !== JSON.stringify(rule.ruleset);
  return h(
    'li',
    h(
      'a.house-rule',
      { href: `#rules?id=${rule.id}`, 'data-once': true },
      h('strong', shownName(rule)),
      rule.base && h('small', t('house.based_on', { game: titleOf(rule.base) })),
      isFaulty && h('small.faulty', t(rule.ruleset ? 'house.unfinished' : 'house.unplayable')),
    ),
  );
}

/** @param {HouseRule} rule */
function restoreButton(rule) {
  const restore = () => {
    restoreRule(rule);
    redraw();
  };
  return button(t('house.restore'), restore, {
    'aria-label': `${t('house.restore')} ${shownName(rule)}`,
    'data-once': true,
  });
}

/** @param {Shelf} shelf */
function drawReceiving({ failures, openLink, openFile }) {
  return h(
    'form.panel',
    { onsubmit: () => openLink(entered.link) },
    h('h2', t('house.receive')),
    h(
      'div.row',
      field(
        t('house.paste_link'),
        textInput(entered.link, (link) => (entered.link = link), {
          inputmode: 'url',
          autocapitalize: 'none',
          'aria-invalid': Boolean(failures.link),
        }),
      ),
      h('button.button', { 'data-once': true }, t('house.open_link')),
    ),
    problem(failures.link ?? ''),
    fileButton(t('house.open_file'), openFile),
    problem(failures.file ?? ''),
  );
}

/** @param {Shelf} shelf */
export function drawList(shelf) {
  const rules = keptRules();
  const deleted = deletedRules();
  const last = deleted.find(({ id }) => id === shelf.justDeleted);
  const base = latestRules(entered.base ?? catalogue.default);
  return h(
    'div.house.house-list',
    { 'data-key': 'list' },
    h('h1', t('house.house_title')),
    problem(shelf.failures.page ?? ''),
    last &&
      h('div.house-notice', h('p', { role: 'status' }, t('house.deleted', { name: shownName(last) })), restoreButton(last)),
    drawOtherTraining(),
    rules.length > 0 ? h('ul.stack', rules.map(drawRule)) : h('p.note', t('house.intro')),
    h(
      'section.panel',
      h('h2', t('house.new_rules')),
      gamePicker(t('house.start_from'), base, (chosen) => update(entered, { base: chosen })),
      button(t('house.create'), () => shelf.create(base), { class: 'primary', 'data-once': true }),
      problem(shelf.failures.base ?? ''),
    ),
    drawReceiving(shelf),
    deleted.length > 0 &&
      h(
        'details.house-deleted',
        h('summary', t('house.deleted_rules', { count: deleted.length })),
        h(
          'ul.stack',
          deleted.map((rule) => h('li.house-line', h('span', shownName(rule)), restoreButton(rule))),
        ),
      ),
  );
}
