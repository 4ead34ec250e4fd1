// Ask's dice, and the advice on them.

import { h, update } from '../lib/dom.js';
import { number, t } from '../lib/words.js';
import { drawTray, keypad, placesOf } from '../parts/dice.js';
import { button, checkbox, problem, segments, select, signButton } from '../parts/fields.js';
import { outlook } from '../parts/moves.js';
import { gambleOf, openWhy } from '../parts/why.js';
import { newTurn, seatName } from './position.js';
import { FLAW_ID, shownFlaw } from './sheet.js';

/** More than this many rolls leave room for their numbers only. */
const NAMED_ROLLS = 3;
/** More than this many go in a list. */
const BUTTONED_ROLLS = 5;

/** @param {Inquiry} inquiry */
function drawRollChoice(inquiry) {
  const { rolls, position } = inquiry;
  const isNamed = rolls <= NAMED_ROLLS || rolls > BUTTONED_ROLLS;
  /** @type {Options} */
  const choices = Array.from({ length: rolls }, (_, place) => [String(place + 1), isNamed ? t('ask.roll_n', { number: place + 1 }) : String(place + 1)]);
  const chosen = String(Math.min(position.roll, rolls));
  const change = (/** @type {string} */ roll) => inquiry.changeTurn({ roll: Number(roll) });
  return rolls > BUTTONED_ROLLS
    ? select(choices, chosen, change, { 'aria-label': t('ask.which_roll') })
    : segments(t('ask.which_roll'), choices, chosen, change);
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
    'div.ask-advice',
    { id: FLAW_ID },
    problem(seat ? t('ask.of_seat', { player: seatName(seat), message }) : message),
    (box || field === 'final' || field === 'target') && button(t('ask.show'), goThere),
  );
}

/** What playing for a chance costs. @param {RulesView} view @param {Advice} advice */
function costOf(view, advice) {
  if (advice.moves[0]?.expected === undefined) return '';
  const gamble = gambleOf(view, advice);
  return gamble ? t('ask.costs', { points: number(gamble.cost) }) : t('ask.costs_nothing');
}

/** @param {Inquiry} inquiry */
function drawAdvice(inquiry) {
  const { view, position } = inquiry;
  const { question, advice, failure } = inquiry.answer;
  const best = advice?.moves[0];
  const missing = position.dice.filter((face) => face === 0).length;
  const isFull = view.boxes.every(({ cells }) => cells.every(({ name }) => Object.hasOwn(position.seats[0].sheet, name)));
  // Without dice the answer is about a new turn, which would mislead in the middle of one.
  const isRelevant = best || (missing === view.dice && position.roll === 1);
  const worth = question && advice && isRelevant && outlook(question, advice);
  const byChance = advice?.expected !== undefined;
  const waiting = missing > 0 ? t('ask.dice', { count: missing }) : t('page.thinking');
  const headline = best?.instruction ?? (isFull && advice ? t('advice.final', { points: advice.score }) : waiting);
  return h(
    'div.ask-advice',
    { 'aria-live': 'polite' },
    h(
      'p',
      h('strong', { class: best && 'found' }, headline),
      worth && !isFull && !byChance && h('small', worth),
    ),
    question && best && button(t('page.why'), () => openWhy(view, question), { 'aria-haspopup': 'dialog' }),
    worth && byChance && h('small', worth, '. ', costOf(view, advice)),
    worth && advice.provisional && h('small', t('ask.provisional')),
    worth && advice.can_be_exact && button(t('ask.exactly'), () => inquiry.makeExact()),
    problem(failure ?? ''),
  );
}

/** @param {Inquiry} inquiry */
export function drawDock(inquiry) {
  const { view, position } = inquiry;
  const flaw = shownFlaw(inquiry);
  const best = inquiry.answer.advice?.moves[0];
  const advised = best?.keep ? placesOf({ faces: position.dice, held: [] }, best.keep) : [];
  return h(
    'section.dock',
    { 'aria-label': t('page.turn') },
    flaw ? drawFlaw(inquiry, flaw) : drawAdvice(inquiry),
    h(
      'div.ask-row',
      drawTray(position.dice, (place) => inquiry.removeDie(place), { advised }),
      signButton('↺', t('ask.new_turn'), () => inquiry.step({ seats: position.seats, ...newTurn(view) })),
    ),
    keypad((face) => inquiry.enterDie(face), true),
    position.roll > 1 &&
      view.columns.some((column) => column.all_thrown) &&
      checkbox(t('ask.thrown'), position.thrown, (thrown) => inquiry.changeTurn({ thrown })),
    h(
      'div.ask-row',
      drawRollChoice(inquiry),
      button(t('ask.follow'), () => inquiry.follow(), { class: 'primary', 'data-once': true, 'aria-disabled': !best }),
    ),
  );
}
