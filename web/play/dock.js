// Draws the dock: the panel with the dice, the advice and the buttons. It is at the bottom of a phone's screen, and
// beside the sheet on a desktop.

import { h } from '../lib/dom.js';
import { textOf } from '../lib/faces.js';
import { cellLabel, t } from '../lib/words.js';
import { button } from '../parts/fields.js';
import { drawBestMoves, outlook } from '../parts/moves.js';
import { openWhy } from '../parts/why.js';
import { drawCoach, drawPad, drawSurplus, undoButton } from '../turn/pad.js';
import { isPersonsTurn, isWhole } from '../turn/tray.js';
import { drawNotices } from './notices.js';
import { drawResult } from './result.js';

/** Whose turn it is. @param {Session} session @param {Turn} turn */
function headline({ match, rules, entry, isAhead, nextPerson, viewed }, turn) {
  const player = match.players[nextPerson].name;
  if (viewed !== undefined && viewed !== nextPerson && isPersonsTurn(match)) return t('pad.other_sheet', { owner: match.players[viewed].name, player });
  if (!isPersonsTurn(match) && !isAhead) return t('page.computer_plays', { player: match.players[turn.seat].name });
  if (entry === 'points') return t('pad.tap_box', { player });
  return turn.announced && !isAhead ? t('page.announced', { box: cellLabel(rules, turn.announced) }) : t('pad.to_play', { player });
}

/**
 * The line under the headline: which roll this is, and how far the advice can be trusted.
 * @param {Session} session @param {Turn} turn
 */
function detail({ adviser, rules, entry, match, table, isAhead }, turn) {
  const { shown, question } = adviser;
  if (entry === 'points' || isAhead) return [];
  const isFinal = turn.final || (entry === 'final' && !turn.dice && isPersonsTurn(match));
  const roll = isFinal ? t('pad.entry_final') : t('page.roll_of', { number: turn.rolls_made + (isWhole(table.tray) ? 0 : 1), total: turn.rolls });
  if (!adviser.isWanted || !question) return [roll];
  if (!shown) return [roll, t(adviser.failure ? 'pad.no_advice' : 'pad.advice_coming')];
  if (shown.provisional) return [roll, t('pad.first_estimate')];
  return [roll, shown.exact ? outlook(question, shown) : t(rules.solvable ? 'pad.estimate' : 'pad.estimate_large')];
}

/**
 * Draws the stock as chips, and says whether the next roll uses one. Games that save unused rolls show no chips.
 * @param {Session} session @param {Turn} turn
 */
function drawChips({ rules, match, isAhead }, turn) {
  const { spare = 0, spare_known: isKnown, turns_left: turnsLeft } = match.players[turn.seat];
  if (rules.spare === null || rules.ruleset.spare_rolls?.save || !isKnown || isAhead) return null;
  const own = turnsLeft === 1 ? rules.last_turn_rolls : rules.rolls;
  const count = spare - Math.max(turn.rolls_made - own, 0);
  const isPast = turn.rolls_made >= own && count > 0;
  return h(
    'p.chips',
    h('span', { 'aria-hidden': true }, '●'.repeat(count), '○'.repeat(Math.max(rules.spare - count, 0))),
    ' ',
    !isPast ? t('pad.chips', { count }) : t(turn.rolls_made < turn.rolls ? 'pad.chip_next' : 'pad.chip_limit'),
  );
}

/** @param {Session} session */
function rollButton(session) {
  const count = session.rollable;
  return button(count > 0 ? t('page.roll', { count }) : t('pad.roll'), () => session.roll(), {
    class: 'primary',
    'aria-disabled': count === 0,
    'aria-keyshortcuts': 'R',
    'data-home': true,
    'data-once': true,
  });
}

/** @param {Session} session @param {Turn} turn */
function drawTurn(session, turn) {
  const { rules, adviser, match, table, best } = session;
  const { question } = adviser;
  const coach = (/** @type {Child} */ aside) => drawCoach(session, headline(session, turn), detail(session, turn).join(' · '), aside);
  if (session.entry === 'points') return coach(undoButton(session));
  return [
    drawSurplus(session),
    coach(
      question && best
        ? button(t('page.why'), () => openWhy(rules, question), { 'aria-haspopup': 'dialog' })
        : adviser.mayBeAsked && button(t('page.hint'), () => adviser.reveal()),
    ),
    drawChips(session, turn),
    h('p.unseen', { 'aria-live': 'polite' }, isWhole(table.tray) && t('page.rolled', { player: match.players[turn.seat].name, dice: textOf(table.tray.faces) })),
    drawPad(session, rollButton(session), session.isAhead ? t('pad.await_all', { number: 1, count: rules.dice }) : undefined),
  ];
}

/** @param {Session} session */
const drawCopying = (session) => [
  h('div.coach', h('p', t('pad.copy_help'))),
  h(
    'div.actions',
    undoButton(session),
    button(t('pad.copy_done'), () => session.configure({ isCopying: false }), { class: 'primary', 'data-once': true }),
  ),
];

/** @param {Session} session */
export function drawDock(session) {
  const { rules, match, game } = session;
  const { question, shown } = session.adviser;
  return h(
    'div.side',
    h(
      'section.dock',
      { 'aria-label': t('page.turn') },
      drawNotices(session),
      !match.turn ? drawResult(session) : game.isCopying ? drawCopying(session) : drawTurn(session, match.turn),
    ),
    question && drawBestMoves(shown, (move) => openWhy(rules, question, move)),
    h('p.note.roomy', rules.odd_die ? t('page.keys_odd', { most: rules.faces }) : t('page.keys', { most: rules.faces })),
  );
}
