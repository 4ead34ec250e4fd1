// A saved game, as a link in a list.

import { h } from '../lib/dom.js';
import { language, t } from '../lib/words.js';
import { titleOf } from '../parts/picker.js';

/** @param {Game} game */
export function gameLink({ id, played, summary }) {
  const { rules, isHouse, names, scores = [], winners = [], turns, finished } = summary;
  const when = new Date(played).toLocaleString(language(), { dateStyle: 'medium', timeStyle: 'short' });
  const progress = turns > 0 ? t('page.turns_played', turns) : t('page.not_started');
  const seats = [...names.keys()];
  if (finished) seats.sort((a, b) => scores[b] - scores[a]);
  /** @param {number} seat */
  const drawSeat = (seat) => {
    const hasWon = names.length > 1 && winners.includes(seat);
    const mark = hasWon && h('em', {}, t(winners.length > 1 ? 'pad.tied' : 'pad.winner'));
    return h('span.standing', {}, h('span', {}, names[seat], ' ', mark), ' ', h('b', {}, scores[seat]));
  };
  return h(
    'a.game',
    { href: `#play?game=${encodeURIComponent(id)}` },
    h('strong', {}, isHouse ? rules : titleOf(rules)),
    h('small', {}, finished ? when : `${when} · ${progress}`),
    seats.map(drawSeat),
  );
}
