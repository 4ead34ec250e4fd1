// Training for a sheet too large to solve. It outlasts edits and visits to other screens: only Stop ends it.

import { ask, reasonFor } from '../lib/api.js';
import { h, redraw, update } from '../lib/dom.js';
import { LOCAL, load, save } from '../lib/storage.js';
import { number, t } from '../lib/words.js';
import { button, problem, segments } from '../parts/fields.js';
import { meaningOf } from './draft.js';
import { forgetScore } from './score.js';
import { ruleAt, ruleName } from './store.js';

const SECONDS = [30, 120, 300];

const chosen = { seconds: SECONDS[0] };
/** The last one started. @type {{id: string, ruleset: Ruleset, stopper: AbortController, isOver?: boolean, failure?: string} | undefined} */
let training;

/**
 * How a rule's last training ended. It has no figures if the training was stopped. It is left out of exports, because
 * the trained weights are too.
 * @typedef {{meaning: string, value?: number, untrained?: number, inUse?: boolean}} Outcome
 */

/** @param {string} id */
const outcomeKey = (id) => `${LOCAL}trained.${id}`;

/** @param {Outcome} outcome */
function wordsFor({ value, untrained, inUse }) {
  if (value === undefined) return t('house.stopped');
  return inUse ? t('house.trained', { trained: number(value), untrained: number(Number(untrained)) }) : t('house.trained_weaker');
}

/** @param {Editing} editing */
async function train({ rule: { id, ruleset } }) {
  if (!ruleset) return;
  /** @type {NonNullable<typeof training>} */
  const started = { id, ruleset, stopper: new AbortController() };
  training = started;
  const meaning = meaningOf(ruleset);
  // The outcome is saved as "stopped" first, because a reload would end the training without warning.
  save(outcomeKey(id), { meaning });
  redraw();
  try {
    const { value, untrained, in_use: inUse } = await ask('train', { rules: ruleset, seconds: chosen.seconds }, started.stopper.signal);
    save(outcomeKey(id), { meaning, value, untrained, inUse });
  } catch (error) {
    started.failure = reasonFor(error);
  }
  started.isOver = true;
  forgetScore(ruleset);
  redraw();
}

const stopButton = () => button(t('house.stop'), () => training?.stopper.abort(), { 'data-once': true });

/** Draws a notice of the running training, for the list of rules and for the editors of other rules. */
export function drawOtherTraining() {
  const rule = training && !training.isOver && ruleAt(training.id);
  return rule && h('div.house-notice', h('p', t('house.training', { name: ruleName(rule) })), stopButton());
}

/** @param {Editing} editing */
export function drawTraining(editing) {
  const { rule, view } = editing;
  const own = training?.id === rule.id ? training : undefined;
  const isRunning = training && !training.isOver;
  if (view?.solvable !== false && !(own && isRunning)) return null;
  const outcome = load(outcomeKey(rule.id), /** @type {Outcome | undefined} */ (undefined));
  const isOutdated = outcome && rule.ruleset && outcome.meaning !== meaningOf(rule.ruleset);
  return h(
    'section.panel',
    h('h2', t('house.too_large')),
    h('p.note', t('house.train_help')),
    h(
      'p',
      { role: 'status', class: !outcome && 'unseen' },
      own && isRunning ? t('house.training', { name: ruleName(rule) }) : outcome && wordsFor(outcome),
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
