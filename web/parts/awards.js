// Draws the match points that a sheet's awards have earned.

import { h } from '../lib/dom.js';
import { t } from '../lib/words.js';

/**
 * What a row has earned, and how far it is from its next award.
 * @param {RulesView} rules @param {Totals | undefined} totals @param {string} [box] its id; none for the sheet's total
 */
export function drawAward(rules, totals, box) {
  const own = rules.awards
    .map((award, place) => ({ ...award, progress: 0, earned: false, ...totals?.awards?.[place] }))
    .filter((_, place) => rules.ruleset.awards?.[place].box === box);
  if (own.length === 0) return h('td.award');
  const points = own.reduce((sum, award) => sum + (award.earned ? award.points : 0), 0);
  const [next] = own.filter(({ earned }) => !earned).sort((a, b) => a.threshold - b.threshold);
  return h(
    'td.award',
    { class: points > 0 && 'earned', title: next && t('page.next_award', { award: next.label, count: next.points }) },
    h('b', points),
    ' ',
    h('small', next ? `${next.progress}/${next.threshold} +${next.points}` : '✓'),
  );
}
