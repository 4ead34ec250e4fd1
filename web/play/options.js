// The choices made before a game, which can also be changed during it.

import { h } from '../lib/dom.js';
import { t } from '../lib/words.js';
import { segments } from '../parts/fields.js';

/** @returns {Options} */
export const entryChoices = () => ['rolls', 'final', 'points'].map((entry) => [entry, t(`pad.entry_${entry}`)]);

/** @param {RulesView} rules */
export const sizeNote = (rules) => !rules.solvable && h('p.note', t('pad.too_large'));

/**
 * @param {Settings} settings
 * @param {number} players
 * @param {(settings: Partial<Settings>) => void} change
 */
export function drawOptions({ entry = 'rolls', advice, goal }, players, change) {
  const advises = entry !== 'points';
  return [
    h(
      'div.stack',
      segments(t('pad.entry'), entryChoices(), entry, (chosen) => change({ entry: chosen })),
      h('p.note', t(`pad.entry_${entry}_help`)),
    ),
    advises &&
      h(
        'div.pairs',
        segments(
          t('page.advice'),
          ['always', 'request', 'mistake', 'off'].map((mode) => [mode, t(`page.advice_${mode}`)]),
          advice,
          (chosen) => change({ advice: chosen }),
        ),
      ),
    advises &&
      advice !== 'off' &&
      players > 1 &&
      segments(
        t('page.goal'),
        ['average', 'win'].map((aim) => [aim, t(`page.goal_${aim}`)]),
        goal,
        (chosen) => change({ goal: chosen }),
      ),
  ];
}
