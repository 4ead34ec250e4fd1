// Draws the players, the last score and the sheets.

import { h, update } from '../lib/dom.js';
import { cellLabel, t } from '../lib/words.js';
import { cellsAcross, drawCard } from '../parts/card.js';
import { button } from '../parts/fields.js';
import { drawOffer } from '../parts/moves.js';
import { titleOf } from '../parts/picker.js';
import { openBox } from './box.js';
import { openMenu } from './menu.js';

/** A wide screen shows every player's sheet, up to this many columns in all. */
const MOST_COLUMNS = 4;
const WIDE = 900;
const MOST_IN_A_ROW = 4;

/** @param {Session} session @param {Cell} cell @param {Offer} move */
function drawOwnOffer(session, cell, move) {
  const { rules, match } = session;
  const ranking = session.adviser.shown?.moves ?? [];
  const isBest = ranking.some((ranked) => ranked.move === move.move && ranked.as_good && !ranked.repeats);
  // Final dice don't say on which roll they came, so the player is asked if that affects the points or the stock.
  const asksMore = match.turn?.final && (move.earlier_points || rules.spare !== null);
  return drawOffer(rules, move, isBest, {
    class: match.turn?.announced === cell.name && 'announced',
    onclick: () => (asksMore ? openBox(session, match.turn?.seat ?? 0, cell.name, move) : session.tap({ kind: 'box', box: cell.name })),
  });
}

/** @param {Session} session @param {number} seat @param {Cell} cell */
function drawCell(session, seat, cell) {
  const { match, offers, pending } = session;
  const { name, sheet, open } = match.players[seat];
  const waiting = pending.findLast((tap) => tap.kind === 'points' && tap.seat === seat && tap.box === cell.name);
  const written = waiting?.kind === 'points' ? waiting.points : sheet[cell.name];
  if (written !== undefined) {
    const isLast = match.last?.seat === seat && match.last.box === cell.name;
    return h(
      waiting ? 'button.written.waiting' : 'button.written',
      {
        class: [written === 0 && 'zero', isLast && 'last'].filter(Boolean).join(' '),
        onclick: () => openBox(session, seat, cell.name),
        'aria-label': t('pad.change_box', { points: written, box: cell.label, player: name }),
      },
      written,
    );
  }
  const hasDice = seat === match.turn?.seat && offers.length > 0;
  const offer = hasDice && offers.findLast((move) => move.box === cell.name);
  if (offer) return drawOwnOffer(session, cell, offer);
  if ((hasDice || !open.includes(cell.name)) && !session.isLate) return null;
  const onclick = () =>
    session.hasDiceWaiting ? session.tap({ kind: 'box', box: cell.name }) : openBox(session, seat, cell.name);
  const isAnnounced = seat === match.turn?.seat && match.turn.announced === cell.name;
  return h('button.blank', { onclick, 'aria-label': t('pad.write_box', { box: cell.label, player: name }) }, isAnnounced && '⚑');
}

/** @param {Session} session */
function drawPlayers(session) {
  const { players, turn } = session.match;
  const mover = session.isAhead ? session.nextPerson : turn?.seat;
  return h(
    'div.players',
    { role: 'group', 'aria-label': t('page.players'), class: players.length > 2 && 'many', 'data-count': players.length },
    players.map(({ name, score }, seat) =>
      h(
        'button',
        {
          onclick: () => update(session, { viewed: seat }),
          'aria-pressed': seat === session.shownSeat,
          'aria-current': seat === mover && !session.game.isCopying,
        },
        h('span', name),
        h('b', score),
      ),
    ),
  );
}

/** The turn just played, since on a phone its sheet has gone from view. @param {Session} session */
function lastTurn({ match, rules, hurried }) {
  const { last } = match;
  if (!last) return titleOf(match.rules);
  const { name } = match.players[last.seat];
  const box = cellLabel(rules, last.box);
  const bonuses = [last.bonus, last.extra].filter((points) => points > 0).map((points) => t('page.bonus_earned', { points }));
  const caveat = hurried.has(last.seat) ? [t('pad.hurried')] : [];
  return [last.points ? t('page.scored', { player: name, points: last.points, box }) : t('pad.crossed', { player: name, box }), ...bonuses, ...caveat].join(' ');
}

/** @param {Session} session */
export function drawSheet(session) {
  const { rules, match } = session;
  const { players, turn } = match;
  const showsAll = innerWidth >= WIDE && players.length * cellsAcross(rules) <= MOST_COLUMNS;
  const lanes = (showsAll ? [...players.keys()] : [session.shownSeat]).map((seat) => ({
    name: players[seat].name,
    totals: players[seat],
    draw: (/** @type {Cell} */ cell) => drawCell(session, seat, cell),
    isActive: showsAll && players.length > 1 && seat === turn?.seat,
  }));
  return h(
    'div.sheet',
    { class: players.length > MOST_IN_A_ROW && 'crowded' },
    h('h1.unseen', titleOf(match.rules)),
    h(
      'div.scores',
      drawPlayers(session),
      h('p.news', { 'aria-live': 'polite' }, lastTurn(session)),
      h(
        'div.owner',
        h('h2', showsAll && players.length > 1 ? titleOf(match.rules) : t('pad.sheet_of', { player: players[session.shownSeat].name })),
        h('span', t('page.turn_of', { number: turn?.number ?? (match.served ? rules.turns - players[match.winners[0]].turns_left + 1 : rules.turns), total: rules.turns })),
        button(t('pad.menu'), () => openMenu(session), { 'aria-haspopup': 'dialog' }),
      ),
    ),
    h('div.owned', { 'data-once': true }, drawCard(rules, lanes)),
    match.slips.length > 0 && h('p.note', t('pad.slips', { names: [...new Set(match.slips.map(({ seat }) => players[seat].name))].join(', ') })),
  );
}
