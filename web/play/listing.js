// A saved game, as a link in a list.

import { h } from '../lib/dom.js';
import { language, t } from '../lib/words.js';
import { titleOf } from '../parts/picker.js';

/** @param {Game} game */
export const gameTitle = ({ summary }) => (summary.isHouse ? summary.rules : titleOf(summary.rules));

/** When it was played, and how far if it is not over. @param {Game} game */
export function gameFacts({ played, summary: { turns, finished } }) {
  const when = new Date(played).toLocaleString(language(), { dateStyle: 'medium', timeStyle: 'short' });
  return finished ? when : `${when} · ${turns > 0 ? t('page.turns_played', { count: turns }) : t('page.not_started')}`;
}

/** @param {Game} game @param {string} screen the one that opens it */
export function gameLink(game, screen = 'play') {
  const { names, scores = [], winners = [], finished } = game.summary;
  const seats = [...names.keys()];
  // A served hand wins whatever the scores.
  if (finished) seats.sort((a, b) => Number(winners.includes(b)) - Number(winners.includes(a)) || scores[b] - scores[a]);
  /** @param {number} seat */
  const drawSeat = (seat) => {
    const hasWon = names.length > 1 && winners.includes(seat);
    const mark = hasWon && h('em', t(winners.length > 1 ? 'pad.tied' : 'pad.winner'));
    return h('span.standing', h('span', names[seat], ' ', mark), ' ', h('b', scores[seat]));
  };
  return h(
    'a.game',
    { href: `#${screen}?game=${encodeURIComponent(game.id)}` },
    h('strong', gameTitle(game)),
    h('small', gameFacts(game)),
    seats.map(drawSeat),
  );
}
