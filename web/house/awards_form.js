// The awards of a house rule that is played for match points.

import { catalogue } from '../lib/catalogue.js';
import { h } from '../lib/dom.js';
import { t } from '../lib/words.js';
import { NUMERIC, button } from '../parts/fields.js';
import { boxOptions, choiceField, faultAt, textField } from './controls.js';
import { awardsOf, draftAward } from './draft.js';

/** @param {Editing} editing @param {DraftAwards} awards */
export function drawAwards(editing, awards) {
  const { list } = awards;
  /** @param {DraftAward} award @param {number} place */
  function drawAward(award, place) {
    const path = `awards.list[${place}]`;
    const name = t('house.award_n', { number: place + 1 });
    return h(
      'div.stack',
      { role: 'group', 'aria-label': name },
      h(
        'div.house-line',
        h('strong', name),
        button(t('house.remove'), () => editing.set(awards, { list: list.toSpliced(place, 1) }), { 'data-once': true }),
      ),
      !awardsOf(editing.draft).includes(award) && h('p.house-notice', t('house.paused_box')),
      choiceField(editing, `${path}.box`, [['', t('house.award_sheet')], ...boxOptions(editing, award.box)], (box) => ({ box, kind: box ? award.kind : 'total' })),
      award.box && choiceField(editing, `${path}.kind`, [['total', t('house.award_total')], ['count', t('house.award_count')]]),
      h(
        'div.fields',
        textField(editing, `${path}.${award.kind}`, NUMERIC),
        // A phone's number pad has no minus sign.
        textField(editing, `${path}.points`, award.box ? NUMERIC : {}),
      ),
    );
  }
  return [
    h('p.note', t('house.about_awards')),
    list.map(drawAward),
    list.length < catalogue.limits.awards &&
      button(t('house.add_award'), () => editing.set(awards, { list: [...list, draftAward()] }), { 'data-once': true }),
    list.map((_, place) => faultAt(editing, `awards.list[${place}]`)),
  ];
}
