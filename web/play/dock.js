// The dice, the advice and the buttons: under the thumb on a phone, beside the card on a desktop.

import { h, redraw } from '../lib/dom.js';
import { cellLabel, instruction, phrase, t } from '../lib/words.js';
import { die, keypad, placesOf } from '../parts/dice.js';
import { button, problem } from '../parts/fields.js';
import { caveat, drawMoves, judgement, outlook } from '../parts/moves.js';
import { openWhy } from '../parts/why.js';
import { questionOf } from './game.js';

/** @typedef {import('./session.js').Session} Session */

const LISTED_MOVES = 5;

/** The advice, if the player wants to see it now. @param {Session} session */
export const shownAdvice = (session) =>
  session.game.advice === 'always' || session.asked ? session.advice : undefined;

/** @param {Session} session */
export function askForAdvice(session) {
  session.asked = true;
  redraw();
}

/** @param {Session} session */
function drawMistake(session) {
  const { game, rules } = session;
  const place = session.lastPersonsStep((step) => 'move' in step);
  const step = game.steps[place];
  if (game.advice !== 'mistake' || !step || !('move' in step) || !step.better) return null;
  return h(
    'div.mistake',
    { role: 'alert' },
    h('p', {}, judgement(rules, step.better, step.move), ' ', t('page.better', phrase(rules, step.better))),
    button(t('page.take_back'), () => session.takeBack(place)),
    button(t('page.why'), () => openWhy(rules, questionOf(game, place), step.move)),
  );
}

/** What the player may do now. @param {Session} session */
function prompt({ position, advice, player, rules, game }) {
  if (player.level) return t('page.computer_plays', player.name);
  if (!position.roll.dice) return t('page.tap_dice', game.tray.faces.filter((face) => face === 0).length);
  if (!advice) return t('page.thinking');
  if (position.roll.announced) return t('page.announced', cellLabel(rules, position.roll.announced));
  return t(advice.moves.some((move) => move.keep) ? 'page.keep_or_score' : 'page.choose_box');
}

/** @param {Session} session @param {Move} move */
const follow = (session, move) => (move.keep ? session.hold(move.keep) : session.play(move));

/** @param {Session} session */
function drawCoach(session) {
  const { rules, game } = session;
  const advice = shownAdvice(session);
  const best = advice?.moves[0];
  const question = questionOf(game);
  const lines = [
    h('strong', {}, best ? instruction(rules, best) : prompt(session)),
    advice && h('small', {}, outlook(question, advice)),
  ];
  return h(
    'div.coach',
    { class: best && 'advising' },
    h(
      'div',
      { 'aria-live': 'polite' },
      best ? h('button', { onclick: () => follow(session, best), title: t('page.follow') }, lines) : h('p', {}, lines),
    ),
    best
      ? button(t('page.why'), () => openWhy(rules, question), { 'aria-haspopup': 'dialog' })
      : game.advice === 'request' &&
          Boolean(session.advice?.moves.length) &&
          button(t('page.hint'), () => askForAdvice(session)),
  );
}

/** @param {Session} session */
function drawTray(session) {
  const { tray } = session.game;
  const keep = shownAdvice(session)?.moves[0]?.keep;
  const advised = keep ? placesOf(tray, keep) : [];
  const mayHold = Boolean(session.advice?.moves.some((move) => move.keep));
  return h(
    'div.tray',
    { role: 'group', 'aria-label': t('page.dice') },
    tray.faces.map((face, place) =>
      h(
        'button',
        {
          class: advised[place] && 'best',
          onclick: () => (mayHold || !session.advice) && session.toggle(place),
          'aria-label':
            face > 0
              ? t(advised[place] ? 'page.die_advised' : 'page.die', place + 1, face)
              : t('page.die_empty', place + 1),
          'aria-pressed': tray.held[place],
          'aria-disabled': !mayHold,
        },
        die(face),
        h('small', { 'aria-hidden': true }, tray.held[place] && t('page.kept')),
      ),
    ),
  );
}

/** @param {Session} session */
const undoButton = (session) =>
  button(t('page.undo'), () => session.undo(), { 'aria-disabled': !session.canUndo, 'aria-keyshortcuts': 'U' });

/** @param {Session} session */
function drawResult(session) {
  const { game, totals } = session;
  const top = Math.max(...totals.map(({ score }) => score));
  const winners = game.players.filter((_, seat) => totals[seat].score === top).map(({ name }) => name);
  const result = winners.length > 1 ? 'page.draw' : game.players.length > 1 ? 'page.wins' : 'page.final';
  return [
    h('h2.result', { role: 'status' }, t(result, winners.join(', '), top)),
    h(
      'div.actions',
      {},
      undoButton(session),
      h('a.button.primary', { href: `#review?game=${game.id}`, 'data-home': true }, t('page.review_game')),
    ),
  ];
}

/** @param {Session} session */
function drawTurn(session) {
  const { position, rules, game } = session;
  const roll = position.turn.rolls.length + (position.roll.dice ? 0 : 1);
  const fresh = position.roll.dice
    ? game.tray.held.filter((held) => !held)
    : game.tray.faces.filter((face) => face === 0);
  const isSpent = position.turn.rolls.length === rules.rolls;
  return [
    drawCoach(session),
    drawTray(session),
    h(
      'p.unseen',
      { 'aria-live': 'polite' },
      position.roll.dice && t('page.rolled', session.player.name, position.roll.dice.join(' ')),
    ),
    keypad((face) => session.enterDie(face), session.takesDice),
    h(
      'div.actions',
      {},
      undoButton(session),
      h('span.count', {}, t('page.roll_of', roll, rules.rolls)),
      button(isSpent ? t('page.no_roll') : t('page.roll', fresh.length), () => session.roll(), {
        class: 'primary',
        'aria-disabled': !session.takesDice,
        'aria-keyshortcuts': 'R',
        'data-home': true,
      }),
    ),
  ];
}

/** @param {Session} session */
export function drawDock(session) {
  const { rules, game, position } = session;
  const advice = shownAdvice(session);
  return h(
    'div.side',
    {},
    h(
      'section.dock',
      { 'aria-label': t('page.turn') },
      problem(session.failure),
      drawMistake(session),
      position.finished ? drawResult(session) : drawTurn(session),
    ),
    advice &&
      advice.moves.length > 0 &&
      h(
        'div.panel.roomy',
        {},
        drawMoves(rules, advice.moves.slice(0, LISTED_MOVES), (move) => openWhy(rules, questionOf(game), move)),
        caveat(advice),
      ),
    h('p.note.roomy', {}, t('page.keys')),
  );
}
