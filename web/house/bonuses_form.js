// The rules that span boxes. One that is unticked, or can't apply for now, keeps its settings.

import { h } from '../lib/dom.js';
import { t } from '../lib/words.js';
import { button, checkbox } from '../parts/fields.js';
import { NUMERIC, boxField, choiceField, faultAt, textField, worded } from './controls.js';
import { pauses } from './draft.js';

const JOKERS = ['none', 'free', 'forced', 'maximum', 'matching'];
const PRODUCT_ROLES = /** @type {const} */ (['high', 'low', 'times']);
const STEP_GAP = 10;

/** @param {import('./editing.js').Editing} editing */
function drawSteps(editing) {
  const bonus = editing.draft.upper_bonus;
  const { steps = [] } = bonus;
  const last = steps.at(-1) ?? bonus;
  const next = { threshold: String(Number(last.threshold) + STEP_GAP), points: String(Number(last.points) + STEP_GAP) };
  return [
    steps.map((step, place) => [
      h('strong', {}, t('house.step_n', place + 2)),
      /** @type {const} */ (['points', 'threshold']).map((name) =>
        textField(editing, `upper_bonus.steps[${place}].${name}`, step[name], (text) => editing.set(step, { [name]: text }), NUMERIC),
      ),
    ]),
    faultAt(editing, 'upper_bonus.steps'),
    h(
      'div.buttons',
      { 'data-once': true },
      button(t('house.add_step'), () => editing.set(bonus, { steps: [...steps, next] })),
      steps.length > 0 && button(t('house.remove_step'), () => editing.set(bonus, { steps: steps.slice(0, -1) })),
    ),
  ];
}

/** @param {import('./editing.js').Editing} editing */
export function drawBonuses(editing) {
  const { draft } = editing;
  const { upper_bonus: bonus, extra_yahtzee: extra, ordered_pair: pair } = draft;
  const paused = pauses(draft);
  const spare = draft.spare_rolls ?? { isOn: false, start: '', save: true };
  const product = draft.product ?? { isOn: false, high: pair.high, low: pair.low, times: draft.boxes[0].id };

  /** @param {keyof typeof paused} name @param {{isOn: boolean}} rule @param {Child[]} settings */
  const option = (name, rule, ...settings) =>
    h(
      'div',
      {},
      checkbox(t(`house.${name}`), rule.isOn, (isOn) => editing.set(draft, { [name]: Object.assign(rule, { isOn }) })),
      rule.isOn && h('div.house-settings', {}, paused[name] && h('p.house-notice', {}, t(paused[name])), settings),
      faultAt(editing, name),
    );

  /** @param {string} path @param {string} chosen @param {(id: string) => void} change */
  const boxChoice = (path, chosen, change) => boxField(editing, path, chosen, change);

  return h(
    'section.panel',
    {},
    h('h2', {}, t('house.bonuses')),
    option(
      'upper_bonus',
      bonus,
      textField(editing, 'upper_bonus.points', bonus.points, (points) => editing.set(bonus, { points }), {
        ...NUMERIC,
        placeholder: '0',
      }),
      textField(
        editing,
        'upper_bonus.threshold',
        bonus.threshold,
        (threshold) => editing.set(bonus, { threshold }),
        NUMERIC,
      ),
      checkbox(t('house.excess'), bonus.add_excess, (on) => editing.set(bonus, { add_excess: on })),
      drawSteps(editing),
    ),
    option(
      'extra_yahtzee',
      extra,
      boxChoice('extra_yahtzee.box', extra.box, (box) => editing.set(extra, { box })),
      textField(editing, 'extra_yahtzee.points', extra.points, (points) => editing.set(extra, { points }), {
        ...NUMERIC,
        placeholder: '0',
      }),
      textField(editing, 'extra_yahtzee.limit', extra.limit, (limit) => editing.set(extra, { limit }), {
        ...NUMERIC,
        placeholder: t('house.no_limit'),
      }),
      choiceField(editing, 'extra_yahtzee.joker', worded('house.joker_', JOKERS), extra.joker, (joker) =>
        editing.set(extra, { joker }),
      ),
      h('p.note', {}, t(`house.about_joker_${extra.joker}`)),
    ),
    // Choosing the other one's box swaps the two.
    option(
      'ordered_pair',
      pair,
      boxChoice('ordered_pair.high', pair.high, (high) =>
        editing.set(pair, { high, low: high === pair.low ? pair.high : pair.low }),
      ),
      boxChoice('ordered_pair.low', pair.low, (low) =>
        editing.set(pair, { low, high: low === pair.high ? pair.low : pair.high }),
      ),
    ),
    option(
      'product',
      product,
      PRODUCT_ROLES.map((role) => boxChoice(`product.${role}`, product[role], (id) => editing.set(product, { [role]: id }))),
    ),
    option(
      'spare_rolls',
      spare,
      textField(editing, 'spare_rolls.start', spare.start, (start) => editing.set(spare, { start }), { ...NUMERIC, placeholder: '0' }),
      checkbox(t('house.spare_save'), spare.save, (save) => editing.set(spare, { save })),
    ),
  );
}
