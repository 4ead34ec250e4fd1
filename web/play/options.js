// The choices made before a game, which can also be changed during it.

import { t } from '../lib/words.js';
import { segments } from '../parts/fields.js';

/**
 * @param {Pick<Game, 'advice' | 'goal' | 'players'>} game
 * @param {(settings: Partial<Pick<Game, 'advice' | 'goal'>>) => void} change
 */
export const drawOptions = (game, change) => [
  segments(
    t('page.advice'),
    ['always', 'request', 'mistake'].map((mode) => [mode, t(`page.advice_${mode}`)]),
    game.advice,
    (advice) => change({ advice }),
  ),
  game.players.length > 1 &&
    segments(
      t('page.goal'),
      ['average', 'win'].map((goal) => [goal, t(`page.goal_${goal}`)]),
      game.goal,
      (goal) => change({ goal }),
    ),
];
