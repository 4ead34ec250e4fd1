// Training for a sheet too large to solve. It outlasts edits and visits to other screens: only Stop ends it.

import { ask, reasonFor } from '../lib/api.js';
import { h, redraw, update } from '../lib/dom.js';
import { number, t } from '../lib/words.js';
import { button, problem, segments } from '../parts/fields.js';
import { meaningOf } from './draft.js';
import { forgetScore } from './score.js';
import { ruleAt, ruleName } from './store.js';

const SECONDS = [30, 120, 300];

const chosen = { seconds: SECONDS[0] };
/**
 * The last one started. `outcome` is worded when drawn, as the language may change meanwhile.
 * @type {{id: string, ruleset: Ruleset, stopper: AbortController, outcome?: () => string, failure?: string} | undefined}
 */
let training;

/** @param {Editing} editing */
async function train({ rule: { id, ruleset } }) {
  if (!ruleset) return;
  /** @type {NonNullable<typeof training>} */
  const started = { id, ruleset, stopper: new AbortController() };
  training = started;
  redraw();
  try {
    const { value, untrained, in_use: inUse } = await ask('train', { rules: ruleset, seconds: chosen.seconds }, started.stopper.signal);
    started.outcome = () => (inUse ? t('house.trained', { trained: number(value), untrained: number(untrained) }) : t('house.trained_weaker'));
  } catch (error) {
    started.failure = reasonFor(error);
    started.outcome = () => t('house.stopped');
  }
  forgetScore(ruleset);
  redraw();
}

const stopButton = () => button(t('house.stop'), () => training?.stopper.abort(), { 'data-once': true });

/** The training under way, seen from anywhere but its own rule. */
export function drawOtherTraining() {
  const rule = training && !training.outcome && ruleAt(training.id);
  return rule && h('div.house-notice', h('p', t('house.training', { name: ruleName(rule) })), stopButton());
}

/** @param {Editing} editing */
export function drawTraining(editing) {
  const { rule, view } = editing;
  const own = training?.id === rule.id ? training : undefined;
  const isRunning = training && !training.outcome;
  if (view?.solvable !== false && !(own && isRunning)) return null;
  const isOutdated = own && rule.ruleset && meaningOf(own.ruleset) !== meaningOf(rule.ruleset);
  return h(
    'section.panel',
    h('h2', t('house.too_large')),
    h('p.note', t('house.train_help')),
    h(
      'p',
      { role: 'status', class: !own && 'unseen' },
      own && (own.outcome?.() ?? t('house.training', { name: ruleName(rule) })),
      isOutdated && ` ${t('house.training_outdated')}`,
    ),
    problem(own?.failure ?? ''),
    !isRunning &&
      segments(
        t('house.train_for'),
        SECONDS.map((time) => [String(time), time < 60 ? t('house.seconds', { count: time }) : t('house.minutes', { count: time / 60 })]),
        String(chosen.seconds),
        (time) => update(chosen, { seconds: Number(time) }),
      ),
    isRunning && (own ? stopButton() : drawOtherTraining()),
    !isRunning && button(t('house.train'), () => train(editing), { disabled: editing.faults.size > 0, 'data-once': true }),
  );
}
