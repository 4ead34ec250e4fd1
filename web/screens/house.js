// House rules: a form for a ruleset, and what it does to the expected score.

import { ask, latestOnly, reasonFor } from '../lib/api.js';
import { catalogue, describe, keepHouseRules, nameOf } from '../lib/catalogue.js';
import { download, h, redraw } from '../lib/dom.js';
import { load, save } from '../lib/storage.js';
import { number, t } from '../lib/words.js';
import { drawRules } from '../parts/card.js';
import { button, fileButton, gamePicker, problem, segments } from '../parts/fields.js';
import { drawRulesetForm } from '../house/ruleset_form.js';

const TYPING_MS = 350;
const TRAINING_SECONDS = [30, 120, 300];

/** @type {{base: Rules, ruleset: Ruleset}} */
let draft;
/** The last valid form of the draft. @type {RulesView} */
let rules;
/**
 * @type {{isValid?: boolean, advice?: Advice, base?: Advice, failure?: string, trained?: string, isTraining?: boolean}}
 */
let result = {};
let seconds = TRAINING_SECONDS[0];
/** @type {() => AbortSignal} */
let nextSignal;

/** @param {(signal: AbortSignal, outcome: typeof result) => Promise<void>} work @param {AbortSignal} signal */
async function attempt(work, signal = nextSignal()) {
  const outcome = result;
  await work(signal, outcome).catch((error) => void (outcome.failure = reasonFor(error)));
  outcome.isTraining = false;
  redraw();
}

/** @param {AbortSignal} signal @param {typeof result} outcome */
async function evaluate(signal, outcome) {
  rules = await describe(draft.ruleset, signal);
  outcome.isValid = true;
  redraw();
  outcome.advice = await ask('advise', { rules: draft.ruleset }, signal);
  redraw();
  outcome.base = await ask('advise', { rules: draft.base }, signal);
}

function edited(delay = TYPING_MS) {
  save('house-draft', draft);
  result = {};
  const signal = nextSignal();
  setTimeout(() => signal.aborted || void attempt(evaluate, signal), delay);
  redraw();
}

/** @param {Rules} base @param {AbortSignal} signal */
async function startFrom(base, signal) {
  rules = await describe(base, signal);
  const own = typeof base === 'string' && { name: t('house.our', base), description: undefined, aliases: undefined };
  draft = { base, ruleset: { ...structuredClone(rules.ruleset), ...own } };
  edited(0);
}

/** @param {File} file */
const open = (file) =>
  attempt(async (signal) => startFrom((await ask('describe', { text: await file.text() }, signal)).ruleset, signal));

function train() {
  result = { ...result, isTraining: true, failure: '' };
  redraw();
  return attempt(async (signal, outcome) => {
    const { value, untrained, in_use: inUse } = await ask('train', { rules: draft.ruleset, seconds }, signal);
    outcome.trained = inUse ? t('house.trained', number(value), number(untrained)) : t('house.trained_weaker');
    await evaluate(signal, outcome);
  });
}

function play() {
  keepHouseRules(rules.ruleset);
  location.hash = `new?${new URLSearchParams({ house: rules.name })}`;
}

function drawScore() {
  const { advice, base, failure, isValid } = result;
  const gain = advice && base && advice.value - base.value;
  const comparison =
    gain !== undefined &&
    (Math.abs(gain) < rules.equally_good
      ? t('house.same_as', nameOf(draft.base))
      : t(gain > 0 ? 'house.more_than' : 'house.less_than', number(Math.abs(gain), 2), nameOf(draft.base)));
  return h(
    'section.dock',
    { 'aria-label': t('house.expected') },
    problem(failure ?? ''),
    !failure &&
      h(
        'p.score',
        { 'aria-live': 'polite' },
        h('span', {}, t(advice?.exact === false ? 'house.estimated' : 'house.expected'), h('small', {}, comparison)),
        h('b', {}, advice ? number(advice.value, advice.exact ? 2 : 0) : '…'),
      ),
    h(
      'div.actions',
      {},
      button(t('house.download'), () => download(`${rules.name}.json`, rules.file), { disabled: !isValid }),
      button(t('house.play_these'), play, { class: 'primary', disabled: !isValid }),
    ),
  );
}

function drawTraining() {
  /** @param {string} chosen */
  const setTime = (chosen) => {
    seconds = Number(chosen);
    redraw();
  };
  return h(
    'section.panel.training',
    {},
    h('h2', {}, t('house.too_large')),
    h('p.note', { role: 'status' }, result.trained ?? t('house.train_help')),
    segments(
      t('house.train_for'),
      TRAINING_SECONDS.map((time) => [String(time), time < 60 ? `${time} s` : `${time / 60} min`]),
      String(seconds),
      setTime,
    ),
    result.isTraining
      ? button(t('house.stop'), () => edited(0))
      : button(t('house.train'), train, { class: 'primary', disabled: !result.isValid }),
  );
}

/** @type {View} */
export const houseScreen = {
  title: 'house.house_title',

  async enter(_query, signal) {
    nextSignal = latestOnly(signal);
    const saved = load('house-draft', /** @type {typeof draft | null} */ (null));
    if (!saved) return startFrom(catalogue.default, signal);
    draft = saved;
    rules = await describe(saved.base, signal);
    edited(0);
  },

  draw: () =>
    h(
      'div.split',
      {},
      h(
        'div.sheet',
        {},
        h('h1', {}, t('house.house_title')),
        h(
          'div.panel',
          {},
          h(
            'div.row',
            {},
            gamePicker(t('house.start_from'), draft.base, (base) => attempt((signal) => startFrom(base, signal))),
            fileButton(t('page.open_file'), open),
          ),
        ),
        drawRulesetForm(draft.ruleset, rules, edited),
        !rules.solvable && drawTraining(),
      ),
      h('div.side', {}, drawScore(), h('div.panel.roomy', {}, drawRules(rules))),
    ),
};
