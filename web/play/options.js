// The choices made before a game, which can also be changed during it.

import { t } from '../lib/words.js';
import { segments } from '../parts/fields.js';

/**
 * @param {Settings} settings
 * @param {number} players
 * @param {(settings: Partial<Settings>) => void} change
 */
export const drawOptions = (settings, players, change) => [
  segments(
    t('page.advice'),
    ['always', 'request', 'mistake'].map((mode) => [mode, t(`page.advice_${mode}`)]),
    settings.advice,
    (advice) => change({ advice }),
  ),
  players > 1 &&
    segments(
      t('page.goal'),
      ['average', 'win'].map((goal) => [goal, t(`page.goal_${goal}`)]),
      settings.goal,
      (goal) => change({ goal }),
    ),
];
