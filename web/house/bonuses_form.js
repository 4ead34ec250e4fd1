// The rules that span boxes. One that is unticked, or can't apply for now, keeps its settings.

import { h } from '../lib/dom.js';
import { t } from '../lib/words.js';
import { checkbox } from '../parts/fields.js';
import { NUMERIC, choiceField, textField, worded } from './controls.js';
import { pauses } from './draft.js';

/** @param {import('./editing.js').Editing} editing */
export function drawBonuses(editing) {
  const { draft } = editing;
  const { upper_bonus: bonus, extra_yahtzee: extra, ordered_pair: pair } = draft;
  const paused = pauses(draft);

  /** @param {keyof typeof paused} name @param {Child[]} settings */
  const option = (name, ...settings) =>
    h(
      'div',
      {},
      checkbox(t(`house.${name}`), draft[name].isOn, (isOn) => editing.set(draft[name], { isOn })),
      draft[name].isOn &&
        h('div.house-settings', {}, paused[name] && h('p.house-notice', {}, t(paused[name])), settings),
    );

  /** @param {string} path @param {string} chosen @param {(id: string) => void} change */
  const boxChoice = (path, chosen, change) =>
    choiceField(
      editing,
      path,
      draft.boxes.filter((box) => !box.isRemoved || box.id === chosen).map((box) => [box.id, editing.labelOf(box)]),
      chosen,
      change,
    );

  return h(
    'section.panel',
    {},
    h('h2', {}, t('house.bonuses')),
    option(
      'upper_bonus',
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
    ),
    option(
      'extra_yahtzee',
      boxChoice('extra_yahtzee.box', extra.box, (box) => editing.set(extra, { box })),
      textField(editing, 'extra_yahtzee.points', extra.points, (points) => editing.set(extra, { points }), {
        ...NUMERIC,
        placeholder: '0',
      }),
      textField(editing, 'extra_yahtzee.limit', extra.limit, (limit) => editing.set(extra, { limit }), {
        ...NUMERIC,
        placeholder: t('house.no_limit'),
      }),
      choiceField(editing, 'extra_yahtzee.joker', worded('house.joker_', ['none', 'free', 'forced']), extra.joker, (joker) =>
        editing.set(extra, { joker }),
      ),
      h('p.note', {}, t(`house.about_joker_${extra.joker}`)),
    ),
    // Choosing the other one's box swaps the two.
    option(
      'ordered_pair',
      boxChoice('ordered_pair.high', pair.high, (high) =>
        editing.set(pair, { high, low: high === pair.low ? pair.high : pair.low }),
      ),
      boxChoice('ordered_pair.low', pair.low, (low) =>
        editing.set(pair, { low, high: low === pair.high ? pair.low : pair.high }),
      ),
    ),
  );
}
