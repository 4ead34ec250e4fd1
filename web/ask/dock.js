// Draws the Ask screen's dock: the panel with the dice, the keypad and the advice.

import { h, update } from '../lib/dom.js';
import { cellLabel, number, t } from '../lib/words.js';
import { button, checkbox, problem, select } from '../parts/fields.js';
import { outlook } from '../parts/moves.js';
import { drawStatus } from '../parts/status.js';
import { gambleOf, openWhy } from '../parts/why.js';
import { drawCoach, drawPad, drawSurplus } from '../turn/pad.js';
import { isRolled, newTurn, seatName } from './position.js';
import { FLAW_ID, shownFlaw } from './sheet.js';

/** @typedef {import('../turn/pad.js').Pad} Pad */

/** Draws the controls that say which roll of the turn the dice are from. @param {Inquiry} inquiry */
function drawRollChoice(inquiry) {
  const { rolls: total, position, view } = inquiry;
  /** @type {Options} */
  const choices = Array.from({ length: total }, (_, place) => [String(place + 1), t('page.roll_of', { number: place + 1, total })]);
  return h(
    'div.ask-row',
    select(choices, String(Math.min(position.roll, total)), (roll) => inquiry.change({ roll: Number(roll) }), { 'aria-label': t('ask.which_roll') }),
    position.roll > 1 &&
      view.columns.some((column) => column.all_thrown) &&
      checkbox(t('ask.thrown'), position.thrown, (thrown) => inquiry.change({ thrown })),
    inquiry.isInTurn &&
      button(t(inquiry.isFilling ? 'ask.filling_done' : 'ask.fill'), () => update(inquiry, { isFilling: !inquiry.isFilling, seat: 0 })),
  );
}

/** @param {Inquiry} inquiry @param {Flaw} flaw */
function drawFlaw(inquiry, { message, seat, box, field }) {
  function goThere() {
    update(inquiry, { seat: seat ?? inquiry.seat });
    const input = document.querySelector('main [aria-invalid=true]');
    input?.scrollIntoView({ block: 'center' });
    if (input instanceof HTMLElement) input.focus({ preventScroll: true });
  }
  return h(
    'div.coach',
    { id: FLAW_ID },
    problem(seat ? t('ask.of_seat', { player: seatName(seat), message }) : message),
    (box || field === 'final' || field === 'target') && button(t('ask.show'), goThere),
  );
}

/**
 * Says how many expected points are given up by playing to win or to reach a target.
 * @param {RulesView} view @param {Advice} advice
 */
function costOf(view, advice) {
  if (advice.moves[0]?.expected === undefined) return '';
  const gamble = gambleOf(view, advice);
  return gamble ? t('ask.costs', { points: number(gamble.cost) }) : t('ask.costs_nothing');
}

/** @param {Inquiry} inquiry @param {Pad} pad */
function drawAdvice(inquiry, pad) {
  const { view, position, best, scored } = inquiry;
  const { question, advice, failure } = inquiry.answer;
  const { finished: isOver, served, players } = pad.table.match;
  // Without dice the answer is about a new turn, which would mislead in the middle of one.
  const isRelevant = !isOver && (best || (!position.dice.some(Boolean) && position.roll === 1));
  const worth = question && advice && isRelevant && [outlook(question, advice), costOf(view, advice)].filter(Boolean).join('. ');
  // Someone who meant to type an earlier turn's points has to learn that the tap scored the dice instead.
  const waiting = scored
    ? t('ask.scored', { points: scored.points, box: cellLabel(view, scored.box) })
    : t(isRolled(position) ? 'page.thinking' : 'ask.awaiting');
  return [
    problem(failure ?? ''),
    worth && advice.can_be_exact && button(t('ask.exactly'), () => inquiry.answers.makeExact()),
    drawCoach(
      pad,
      served ? t('ask.served') : isOver ? t('advice.final', { points: players[0].score }) : waiting,
      worth && [worth, advice.provisional && h('span', t('ask.provisional'))],
      question && best && !served && button(t('page.why'), () => openWhy(view, question), { 'aria-haspopup': 'dialog' }),
    ),
  ];
}

/** @param {Inquiry} inquiry */
export function drawDock(inquiry) {
  const { view, table } = inquiry;
  const flaw = shownFlaw(inquiry);
  const pad = /** @type {Pad} */ (inquiry);
  return h(
    'section.dock',
    { 'aria-label': t('page.turn') },
    drawStatus(),
    problem(inquiry.failure),
    table
      ? [
          drawSurplus(pad),
          h('div.stack', flaw ? drawFlaw(inquiry, flaw) : drawAdvice(inquiry, pad)),
          drawRollChoice(inquiry),
          drawPad(pad, button(t('ask.new_turn'), () => inquiry.change(newTurn(view)))),
        ]
      : h('p', t('page.thinking')),
  );
}
