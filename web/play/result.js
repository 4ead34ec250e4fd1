// The end of a game.

import { reasonFor } from '../lib/api.js';
import { h, update } from '../lib/dom.js';
import { facesOfRoll, textOf } from '../lib/faces.js';
import { t } from '../lib/words.js';
import { button } from '../parts/fields.js';
import { needsStorageNote } from './device.js';
import { startGame } from './game.js';

/** "Ana wins with 212!" @param {Session} session */
function verdict({ rules, match: { players, winners, served } }) {
  const names = winners.map((seat) => players[seat].name).join(', ');
  const { score, total } = players[winners[0]];
  if (served) return t('page.wins_served', { player: names, dice: textOf(facesOfRoll(rules, served)) });
  if (total === undefined) return players.length === 1 ? t('page.final', { score }) : t(winners.length > 1 ? 'page.draw' : 'page.wins', { names, score });
  if (players.length === 1) return t('page.final_awards', { score, total });
  return t(winners.length > 1 ? 'page.draw_awards' : 'page.wins_awards', { names, count: score });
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
  h('h2.result', { role: 'status' }, verdict(session)),
  session.match.players.length > 1 && !session.match.served && drawRanking(session.match.players),
  h(
    'div.actions',
    { 'data-once': true },
    !session.wasFinished && button(t('page.undo'), () => session.undo(), { 'aria-keyshortcuts': 'U' }),
    h('a.button', { href: `#review?game=${encodeURIComponent(session.game.id)}` }, t('page.review_game')),
    button(t('pad.rematch'), () => rematch(session), { class: 'primary', 'data-home': true }),
  ),
  !session.wasFinished && needsStorageNote(session.game.id) && h('p.note', t('pad.storage_note'), ' ', h('a', { href: '#games' }, t('page.open_games'))),
];
