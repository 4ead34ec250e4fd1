// The expected score of a rule being edited, beside that of the game it started from.

import { Lesson } from '../learn/lesson.js';
import { advise, ask, latestOnly, reasonFor } from '../lib/api.js';
import { h, redraw } from '../lib/dom.js';
import { number, t } from '../lib/words.js';
import { button } from '../parts/fields.js';
import { titleOf } from '../parts/picker.js';
import { meaningOf } from './draft.js';

const PAUSE_MS = 1200;
const QUICK_BOXES = 13;

/** Caches advice by `keyOf` its rules, so that reverting an edit needs no new solve. @type {Map<string, Advice>} */
const known = new Map();

/**
 * Caches the service's comparisons. Where a score is only an estimate, the service measures both games in the same way,
 * since subtracting the two scores would mislead.
 * @type {Map<string, Comparison>}
 */
const compared = new Map();

/** @param {Rules} rules */
const keyOf = (rules) => (typeof rules === 'string' ? rules : meaningOf(rules));

/** Larger sheets keep a phone busy for long, so they are solved only on request. @param {Ruleset} ruleset */
const isQuick = ({ dice, boxes, columns, ordered_pair: pair, faces, odd_die: odd, awards }) =>
  dice === 5 && boxes.length <= QUICK_BOXES && (columns?.length ?? 1) === 1 && !pair && !faces && !odd && !awards;

/** Drops a ruleset's cached score and the comparisons, because training changes them. @param {Ruleset} ruleset */
export function forgetScore(ruleset) {
  known.delete(keyOf(ruleset));
  compared.clear();
}

export class Score {
  /** @type {Ruleset | undefined} */
  ruleset;
  isWorking = false;
  failure = '';

  /** @param {Rules | undefined} base @param {AbortSignal} signal */
  constructor(base, signal) {
    this.base = base;
    this.comparison = new Lesson(signal);
    this.nextSignal = latestOnly(signal);
  }

  /** @param {Ruleset} ruleset */
  follow(ruleset) {
    const isSame = this.ruleset && keyOf(this.ruleset) === keyOf(ruleset);
    this.ruleset = ruleset;
    if (isSame) return;
    const signal = this.nextSignal();
    this.comparison.clear();
    this.failure = '';
    this.isWorking = isQuick(ruleset);
    if (this.isWorking) setTimeout(() => signal.aborted || void this.work(signal), PAUSE_MS);
  }

  async work(signal = this.nextSignal()) {
    this.isWorking = true;
    this.failure = '';
    redraw();
    let failure = '';
    for (const rules of [this.ruleset, this.base]) {
      const had = rules && known.get(keyOf(rules));
      if (!rules || failure || (had && !had.provisional)) continue;
      await advise({ rules, sheet: {} }, signal, (advice) => {
        known.set(keyOf(rules), advice);
        redraw();
      }).catch((error) => (failure = reasonFor(error)));
      if (signal.aborted) return;
    }
    if (!failure) await this.#compare(signal).catch((error) => (failure = reasonFor(error)));
    if (signal.aborted) return;
    this.isWorking = false;
    this.failure = failure;
    redraw();
  }

  get #pair() {
    return [this.base, this.ruleset].map((rules) => rules && keyOf(rules)).join('\n');
  }

  /** @param {AbortSignal} signal */
  async #compare(signal) {
    const { base, ruleset } = this;
    if (!base || !ruleset || compared.has(this.#pair) || [base, ruleset].every((rules) => known.get(keyOf(rules))?.exact)) return;
    compared.set(this.#pair, await ask('compare', { rules: base, other: ruleset }, signal));
  }

  /** @param {Advice} advice */
  #remark(advice) {
    if (advice.provisional) return t('house.provisional');
    const other = this.base && known.get(keyOf(this.base));
    if (!this.base || !other || other.provisional) return '';
    const game = titleOf(this.base);
    const measured = compared.get(this.#pair);
    if (!measured && !(advice.exact && other.exact)) return this.isWorking ? t('house.working') : '';
    if (measured && !measured.clear) return t('house.unclear', { game });
    const gain = measured?.difference ?? advice.value - other.value;
    const size = number(Math.abs(gain), 1);
    if (!/[1-9]/.test(size)) return t('house.same_as', { game });
    const gap = measured ? t('house.gap_estimated', { gap: size, error: number(measured.difference_stderr, 1) }) : size;
    return t(gain > 0 ? 'house.more_than' : 'house.less_than', { gap, game });
  }

  draw() {
    const advice = this.ruleset && known.get(keyOf(this.ruleset));
    if (!this.isWorking && (!advice || advice.provisional))
      return h(
        'div.house-score',
        this.failure && h('small', { role: 'alert' }, this.failure),
        button(t('house.work_out'), () => this.work()),
      );
    const isExact = advice?.exact && !advice.provisional;
    return h(
      'p.house-score',
      { 'aria-live': 'polite' },
      h(
        'span',
        t(advice && !isExact ? 'house.estimated' : 'house.expected'),
        ' ',
        advice && h('b', number(advice.value, isExact ? 1 : 0)),
      ),
      h('small', advice ? this.#remark(advice) : t('house.working')),
    );
  }
}
