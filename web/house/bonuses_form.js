// The form for rules that involve several boxes, such as the bonus. A rule keeps its settings while it is unticked or
// can't apply.

import { h } from '../lib/dom.js';
import { t } from '../lib/words.js';
import { NUMERIC, button, checkbox } from '../parts/fields.js';
import { drawAwards } from './awards_form.js';
import { OR_ZERO, boxOptions, choiceField, faultAt, folded, textField, tickField } from './controls.js';
import { draftAward, pauses } from './draft.js';

const JOKERS = ['none', 'free', 'forced', 'maximum', 'matching'];
const PRODUCT_ROLES = /** @type {const} */ (['high', 'low', 'times']);
const STEP_GAP = 10;

/** @param {Editing} editing */
function drawSteps(editing) {
  const bonus = editing.draft.upper_bonus;
  const { steps = [] } = bonus;
  const last = steps.at(-1) ?? bonus;
  const next = { threshold: String(Number(last.threshold) + STEP_GAP), points: String(Number(last.points) + STEP_GAP) };
  return [
    steps.map((_, place) => [
      h('strong', t('house.step_n', { number: place + 2 })),
      ['points', 'threshold'].map((name) => textField(editing, `upper_bonus.steps[${place}].${name}`, NUMERIC)),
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

/** @param {Editing} editing */
export function drawBonuses(editing) {
  const { draft } = editing;
  const { upper_bonus: bonus, extra_yahtzee: extra, ordered_pair: pair } = draft;
  const paused = pauses(draft);
  const spare = draft.spare_rolls ?? { isOn: false, start: '', save: true };
  const awards = draft.awards ?? { isOn: false, list: [draftAward()] };
  const served = draft.served_win ?? { isOn: false, box: extra.box };
  const product = draft.product ?? { isOn: false, high: pair.high, low: pair.low, times: draft.boxes[0].id };

  /** @param {keyof typeof paused} name @param {string} label @param {{isOn: boolean}} rule @param {() => Child} drawSettings */
  const option = (name, label, rule, drawSettings) =>
    h(
      'div',
      checkbox(label, rule.isOn, (isOn) => editing.set(draft, { [name]: Object.assign(rule, { isOn }) })),
      rule.isOn && h('div.house-settings', paused[name] && h('p.house-notice', t(paused[name])), drawSettings()),
      faultAt(editing, name),
    );

  return h(
    'section.panel',
    h('h2', t('house.bonuses')),
    option('upper_bonus', t('house.upper_bonus'), bonus, () => [
      textField(editing, 'upper_bonus.points', OR_ZERO),
      textField(editing, 'upper_bonus.threshold', NUMERIC),
      folded(bonus.add_excess || bonus.steps?.length, tickField(editing, 'upper_bonus.add_excess'), drawSteps(editing)),
    ]),
    option('extra_yahtzee', t('house.extra_yahtzee'), extra, () => [
      choiceField(editing, 'extra_yahtzee.box', boxOptions(editing, extra.box)),
      textField(editing, 'extra_yahtzee.points', OR_ZERO),
      textField(editing, 'extra_yahtzee.limit', { ...NUMERIC, placeholder: t('house.no_limit') }),
      choiceField(editing, 'extra_yahtzee.joker', JOKERS.map((joker) => [joker, t(`house.joker_${joker}`)])),
      h('p.note', t(`house.about_joker_${extra.joker}`)),
    ]),
    folded(
      pair.isOn || product.isOn || spare.isOn || served.isOn || awards.isOn,
      // Choosing the low box as the high one, or the reverse, swaps the two.
      option('ordered_pair', t('house.ordered_pair'), pair, () => [
        choiceField(editing, 'ordered_pair.high', boxOptions(editing, pair.high), (high) => ({ high, low: high === pair.low ? pair.high : pair.low })),
        choiceField(editing, 'ordered_pair.low', boxOptions(editing, pair.low), (low) => ({ low, high: low === pair.high ? pair.low : pair.high })),
      ]),
      option('product', t('house.product'), product, () =>
        PRODUCT_ROLES.map((role) => choiceField(editing, `product.${role}`, boxOptions(editing, product[role]))),
      ),
      option('spare_rolls', t('house.spare_rolls'), spare, () => [
        textField(editing, 'spare_rolls.start', OR_ZERO),
        tickField(editing, 'spare_rolls.save'),
        !spare.save && textField(editing, 'spare_rolls.per_turn', { ...NUMERIC, placeholder: t('house.no_limit') }),
      ]),
      option('served_win', t('house.served_win'), served, () => choiceField(editing, 'served_win.box', boxOptions(editing, served.box))),
      option('awards', t('house.awards'), awards, () => drawAwards(editing, awards)),
    ),
  );
}
