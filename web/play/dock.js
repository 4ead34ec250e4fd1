// The dice, the advice and the buttons: under the thumb on a phone, beside the card on a desktop.

import { h, redraw } from '../lib/dom.js';
import { cellLabel, instruction, number, phrase, t } from '../lib/words.js';
import { die, keypad, placesOf } from '../parts/dice.js';
import { button, problem } from '../parts/fields.js';
import { caveat, drawMoves, outlook } from '../parts/moves.js';
import { openWhy } from '../parts/why.js';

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
  const { mistake, rules } = session;
  if (!mistake) return null;
  const { played, best, request } = mistake;
  const verdict = t('advice.judged_points', phrase(rules, played), number(played.loss, 2));
  return h(
    'div.mistake',
    { role: 'alert' },
    h('p', {}, verdict, ' ', t('page.better', phrase(rules, best))),
    button(t('page.take_back'), () => session.takeBack()),
    button(t('page.why'), () => openWhy(rules, request, played)),
  );
}

/** What the player may do now. @param {Session} session */
function prompt({ match: { turn }, moves, advice, asked, player, rules, game }) {
  if (player.computer) return t('page.computer_plays', player.name);
  const awaited = game.tray.faces.filter((face) => face === 0).length;
  if (awaited > 0) return t('page.tap_dice', awaited);
  if (!turn?.dice || (!advice && (game.advice === 'always' || asked))) return t('page.thinking');
  if (turn.announced) return t('page.announced', cellLabel(rules, turn.announced));
  return t(moves.some((move) => move.keep) ? 'page.keep_or_score' : 'page.choose_box');
}

/** @param {Session} session @param {Move} move */
const follow = (session, move) => (move.keep ? session.hold(move.keep) : session.play(move));

/** @param {Session} session */
function drawCoach(session) {
  const { rules, game, question } = session;
  const advice = shownAdvice(session);
  const best = advice?.moves[0];
  const lines = [
    h('strong', {}, best ? instruction(rules, best) : prompt(session)),
    question && advice && h('small', {}, outlook(question, advice)),
  ];
  return h(
    'div.coach',
    { class: best && 'advising' },
    h(
      'div',
      { 'aria-live': 'polite' },
      best ? h('button', { onclick: () => follow(session, best), title: t('page.follow') }, lines) : h('p', {}, lines),
    ),
    question && best
      ? button(t('page.why'), () => openWhy(rules, question), { 'aria-haspopup': 'dialog' })
      : game.advice === 'request' &&
          session.moves.length > 0 &&
          button(t('page.hint'), () => askForAdvice(session)),
  );
}

/** @param {Session} session */
function drawTray(session) {
  const { tray } = session.game;
  const keep = shownAdvice(session)?.moves[0]?.keep;
  const advised = keep ? placesOf(tray, keep) : [];
  const mayHold = session.moves.some((move) => move.keep);
  return h(
    'div.tray',
    { role: 'group', 'aria-label': t('page.dice') },
    tray.faces.map((face, place) =>
      h(
        'button',
        {
          class: advised[place] && 'best',
          onclick: () => session.toggle(place),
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
  const { game, match } = session;
  const winners = match.winners.map((seat) => match.players[seat]);
  const names = winners.map(({ name }) => name).join(', ');
  const result = winners.length > 1 ? 'page.draw' : match.players.length > 1 ? 'page.wins' : 'page.final';
  return [
    h('h2.result', { role: 'status' }, t(result, names, winners[0].score)),
    h(
      'div.actions',
      {},
      undoButton(session),
      h('a.button.primary', { href: `#review?game=${game.id}`, 'data-home': true }, t('page.review_game')),
    ),
  ];
}

/** @param {Session} session @param {Turn} turn */
function drawTurn(session, turn) {
  const { rules, game } = session;
  const roll = turn.rolls_made + (turn.dice ? 0 : 1);
  const fresh = turn.dice ? game.tray.held.filter((held) => !held) : game.tray.faces.filter((face) => face === 0);
  const isSpent = turn.rolls_made === rules.rolls;
  return [
    drawCoach(session),
    drawTray(session),
    h(
      'p.unseen',
      { 'aria-live': 'polite' },
      turn.dice && t('page.rolled', session.player.name, game.tray.faces.join(' ')),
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
  const { rules, match, question } = session;
  const advice = shownAdvice(session);
  return h(
    'div.side',
    {},
    h(
      'section.dock',
      { 'aria-label': t('page.turn') },
      problem(session.failure),
      drawMistake(session),
      match.turn ? drawTurn(session, match.turn) : drawResult(session),
    ),
    question &&
      advice &&
      advice.moves.length > 0 &&
      h(
        'div.panel.roomy',
        {},
        drawMoves(rules, advice.moves.slice(0, LISTED_MOVES), (move) => openWhy(rules, question, move)),
        caveat(advice),
      ),
    h('p.note.roomy', {}, t('page.keys')),
  );
}
