// The dice, the advice and the buttons: under the thumb on a phone, beside the card on a desktop.

import { h } from '../lib/dom.js';
import { cellLabel, t } from '../lib/words.js';
import { drawTray, keypad, placesOf } from '../parts/dice.js';
import { button, select } from '../parts/fields.js';
import { drawBestMoves, outlook } from '../parts/moves.js';
import { openWhy } from '../parts/why.js';
import { drawNotices } from './notices.js';
import { entryChoices } from './options.js';
import { drawResult } from './result.js';
import { isPersonsTurn, mayKeep } from './taps.js';

/** What the player may do now. @param {Session} session @param {Turn} turn */
function prompt({ match, tray, rules, entry, isAhead, nextPerson, viewed }, turn) {
  if (viewed !== undefined && viewed !== nextPerson && isPersonsTurn(match))
    return t('pad.other_sheet', { owner: match.players[viewed].name, player: match.players[nextPerson].name });
  if (isAhead) return t(entry === 'points' ? 'pad.tap_box' : 'pad.tap_first', { player: match.players[nextPerson].name });
  const { name, computer } = match.players[turn.seat];
  if (computer) return t('page.computer_plays', { player: name });
  if (entry === 'points') return t('pad.tap_box', { player: name });
  if (tray.mending !== undefined) return t(tray.mending < 0 ? 'pad.mend_which' : 'pad.mend_face');
  const awaited = tray.faces.filter((face) => face === 0).length;
  if (awaited === rules.dice && turn.rolls_made === 0) return t('pad.tap_first', { player: name });
  if (awaited > 0) return t('page.tap_dice', { count: awaited });
  if (turn.announced) return t('page.announced', { box: cellLabel(rules, turn.announced) });
  return t(mayKeep(match) ? 'page.keep_or_score' : 'page.choose_box');
}

/** The small print: which roll this is, and how far the advice can be trusted. @param {Session} session @param {Turn} turn */
function detail({ adviser, rules, entry, match, isAhead }, turn) {
  const { shown, question } = adviser;
  if (entry === 'points' || isAhead) return [];
  const isFinal = turn.final || (entry === 'final' && !turn.dice && isPersonsTurn(match));
  const roll = isFinal ? t('pad.entry_final') : t('page.roll_of', { number: turn.rolls_made + (turn.dice ? 0 : 1), total: turn.rolls });
  if (!adviser.isWanted || !question) return [roll];
  if (!shown) return [roll, t(adviser.failure ? 'pad.no_advice' : 'pad.advice_coming')];
  if (shown.provisional) return [roll, t('pad.first_estimate')];
  const figure = outlook(question, shown);
  return [roll, shown.exact ? figure : t(rules.solvable ? 'pad.estimate' : 'pad.estimate_large')];
}

/** @param {Session} session @param {Move} move */
const follow = (session, { keep, box = '' }) => session.tap(keep ? { kind: 'hold', keep } : { kind: 'box', box });

/** @param {Session} session @param {Turn} turn */
function drawCoach(session, turn) {
  const { rules, adviser, table } = session;
  const { question } = adviser;
  const { slip } = table;
  const best = session.tray.mending === undefined && !session.isAhead ? adviser.shown?.moves[0] : undefined;
  const lines = [
    h('strong', best ? best.instruction : prompt(session, turn)),
    h('small', detail(session, turn).join(' · ')),
  ];
  const aside = slip
    ? button(t('pad.meant', { from: slip.from, to: slip.to }), () => session.tap({ kind: 'back', ...slip, isMended: true }), { class: 'meant' })
    : question && best
      ? button(t('page.why'), () => openWhy(rules, question), { 'aria-haspopup': 'dialog' })
      : adviser.mayBeAsked && button(t('page.hint'), () => adviser.reveal());
  return h(
    'div.coach',
    { class: best && 'advising', 'data-once': true },
    h(
      'div',
      { 'aria-live': 'polite' },
      best ? h('button', { onclick: () => follow(session, best), title: t('page.follow') }, lines) : h('p', lines),
    ),
    aside,
  );
}

/** @param {Session} session */
function drawFelt(session) {
  const { tray, match } = session;
  const keep = session.adviser.shown?.moves[0]?.keep;
  const advised = keep ? placesOf(tray, keep) : [];
  const isLive = isPersonsTurn(match) && tray.faces.some(Boolean);
  // After the last roll, what was kept before it no longer matters.
  const showsHeld = !match.turn?.dice || match.turn.moves.some((move) => move.keep);
  const held = showsHeld ? tray.held : [];
  return h(
    'div.felt',
    drawTray(tray.faces, (place) => session.tap({ kind: 'die', place }), { held, advised, mending: tray.mending, isLive }),
    button(t('pad.mend'), () => isLive && session.tap({ kind: 'mend' }), {
      class: 'mend',
      'aria-pressed': tray.mending !== undefined,
      'aria-disabled': !isLive,
    }),
  );
}

/** @param {Session} session */
const undoButton = (session) =>
  button(t('page.undo'), () => session.undo(), { 'aria-disabled': !session.canUndo, 'aria-keyshortcuts': 'U' });

/** @param {Session} session @param {Turn} turn */
function rollButton(session, turn) {
  const { tray, match } = session;
  const loose = turn.dice ? tray.held.filter((held) => !held) : tray.faces.filter((face) => face === 0);
  const mayRoll = isPersonsTurn(match) && session.takesDice;
  return button(mayRoll && loose.length > 0 ? t('page.roll', { count: loose.length }) : t('pad.roll'), () => mayRoll && session.roll(), {
    class: 'primary',
    'aria-disabled': !mayRoll,
    'aria-keyshortcuts': 'R',
    'data-home': true,
    'data-once': true,
  });
}

/** @param {Session} session @param {Turn} turn */
function drawTurn(session, turn) {
  const { entry, tray, match } = session;
  const hasDice = entry !== 'points';
  return [
    drawCoach(session, turn),
    hasDice && drawFelt(session),
    h('p.unseen', { 'aria-live': 'polite' }, turn.dice && t('page.rolled', { player: match.players[turn.seat].name, dice: tray.faces.join(' ') })),
    hasDice && keypad((face) => session.enterFace(face), session.takesFace),
    h(
      'div.actions',
      undoButton(session),
      select(entryChoices(), entry, (chosen) => session.configure({ entry: chosen }), { 'aria-label': t('pad.entry') }),
      hasDice && rollButton(session, turn),
    ),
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
    h('p.note.roomy', t('page.keys')),
  );
}
