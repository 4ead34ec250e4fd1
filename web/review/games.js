// The games played in this browser, each a link to its review.

import { h } from '../lib/dom.js';
import { language, t } from '../lib/words.js';
import { titleOf } from '../parts/picker.js';

const LATEST = 2;

/** "Yahtzee · 3 May 2026" @param {Game} game */
export const gameFacts = ({ summary, played }) =>
  [
    summary.isHouse ? summary.rules : titleOf(summary.rules),
    new Date(played).toLocaleString(language(), { dateStyle: 'medium', timeStyle: 'short' }),
    !summary.finished && t('replay.unfinished'),
  ]
    .filter(Boolean)
    .join(' · ');

/** @param {Game} game */
const drawGame = (game) =>
  h(
    'a.review-game',
    { href: `#review?game=${game.id}` },
    h('b', {}, game.summary.names.join(', ')),
    h('small', {}, gameFacts(game)),
  );

/** @param {Game[]} games the latest first */
export const drawGames = (games) =>
  games.length > 0 &&
  h(
    'section.panel.review-games',
    {},
    h('h2', {}, t('replay.played_here')),
    games.slice(0, LATEST).map(drawGame),
    games.length > LATEST &&
      h('details', {}, h('summary', {}, t('replay.older', games.length - LATEST)), games.slice(LATEST).map(drawGame)),
  );
