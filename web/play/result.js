// The end of a game.

import { reasonFor } from '../lib/api.js';
import { h, update } from '../lib/dom.js';
import { t } from '../lib/words.js';
import { button } from '../parts/fields.js';
import { needsStorageNote } from './device.js';
import { startGame } from './game.js';

/** "Ana wins with 212!" @param {Summary} summary */
function verdict({ names, scores = [], winners = [] }) {
  const score = scores[winners[0]];
  if (names.length === 1) return t('page.final', { score });
  return t(winners.length > 1 ? 'page.draw' : 'page.wins', { names: winners.map((seat) => names[seat]).join(', '), score });
}

/** Equal totals share a place. @param {Match['players']} players */
const drawRanking = (players) =>
  h(
    'ol.ranking',
    players
      .toSorted((a, b) => b.score - a.score)
      .map(({ name, score }) => h('li', h('i', 1 + players.filter((other) => other.score > score).length), h('span', name), h('b', score))),
  );

/** Whoever played second now starts. @param {Session} session */
async function rematch(session) {
  const { game, match, rules } = session;
  const [first, ...others] = match.players.map(({ name, computer }) => ({ name, level: String(computer ?? '') }));
  try {
    await startGame({ ...game, rules: match.rules, players: [...others, first] }, rules.dice, session.nextGame());
  } catch (error) {
    update(session, { failure: reasonFor(error) });
  }
}

/** @param {Session} session */
export const drawResult = (session) => [
  h('h2.result', { role: 'status' }, verdict(session.game.summary)),
  session.match.players.length > 1 && drawRanking(session.match.players),
  h(
    'div.actions',
    { 'data-once': true },
    !session.wasFinished && button(t('page.undo'), () => session.undo(), { 'aria-keyshortcuts': 'U' }),
    h('a.button', { href: `#review?game=${encodeURIComponent(session.game.id)}` }, t('page.review_game')),
    button(t('pad.rematch'), () => rematch(session), { class: 'primary', 'data-home': true }),
  ),
  !session.wasFinished && needsStorageNote(session.game.id) && h('p.note', t('pad.storage_note'), ' ', h('a', { href: '#games' }, t('page.open_games'))),
];
