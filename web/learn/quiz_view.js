// The quiz's sheet and dice.

import { h } from '../lib/dom.js';
import { keptBy } from '../lib/faces.js';
import { cellLabel, number, t } from '../lib/words.js';
import { drawCard } from '../parts/card.js';
import { drawTray, placesOf } from '../parts/dice.js';
import { button, problem } from '../parts/fields.js';
import { drawOffer } from '../parts/moves.js';
import { drawStatus } from '../parts/status.js';
import { openWhy } from '../parts/why.js';

/** @param {Quiz} quiz @param {Posed} posed @param {Cell} cell */
function drawCell(quiz, { question, offers }, cell) {
  if (cell.name in question.sheet) return h('span.written', question.sheet[cell.name]);
  const offer = offers.findLast(({ box }) => box === cell.name);
  const isBest = quiz.marking?.best.box === cell.name;
  return offer && drawOffer(quiz.view, offer, isBest, { onclick: () => quiz.answer(offer), 'aria-disabled': Boolean(quiz.marking) });
}

/** @param {Quiz} quiz @param {Posed} posed */
function drawWords({ view, marking, mayKeep }, { question, own, again }) {
  if (marking) {
    const { right, best, played, text, reason } = marking;
    return [
      h('strong', right ? t('study.right') : t('study.wrong', { loss: number(played.loss) }), ' ', best.instruction),
      h('small.reason', reason.text),
      text && h('small', t('study.comes_back', { lapse: text })),
    ];
  }
  const facts = [
    question.rolls_left ? t('study.rerolls_left', { count: question.rolls_left }) : t('study.last_roll'),
    question.announced && t('page.announced', { box: cellLabel(view, question.announced) }),
    again ? t('study.again') : own && t('study.yours'),
  ];
  return [h('strong', t(mayKeep ? 'page.keep_or_score' : 'page.choose_box')), h('small', facts.filter(Boolean).join(' · '))];
}

/** @param {Quiz} quiz @param {Posed} posed */
function drawDock(quiz, posed) {
  const { marking, held, keep, view, faces } = quiz;
  const advised = placesOf({ faces, held }, keptBy(marking?.best) ?? []);
  const explain = () => openWhy(view, posed.question, { move: marking?.right ? posed.natural : String(marking?.played.move) });
  const primary = { class: 'primary', 'data-once': true, 'data-home': true };
  return h(
    'section.dock',
    { 'aria-label': t('page.turn') },
    drawStatus(),
    h('div.coach', { class: marking?.right && 'advising' }, h('div', { 'aria-live': 'polite' }, h('p', drawWords(quiz, posed)))),
    problem(quiz.failure),
    drawTray(view, faces, (place) => quiz.toggle(place), { held, advised, isLive: !marking && quiz.mayKeep }),
    h(
      'div.actions',
      marking ? button(t('page.why'), explain, { 'aria-haspopup': 'dialog' }) : button(t('study.skip'), () => quiz.next(), { 'data-once': true }),
      marking
        ? button(t('study.next'), () => quiz.next(), primary)
        : quiz.mayKeep &&
            button(t('page.roll', { count: held.filter((one) => !one).length }), () => keep && quiz.answer(keep), { ...primary, 'aria-disabled': !keep }),
    ),
  );
}

/** @param {Quiz} quiz @param {Child} tabs @param {Child} choices these go under the sheet, which needs the room */
export function drawQuiz(quiz, tabs, choices) {
  const { posed, record, failure } = quiz;
  const lane = posed && { name: '', totals: posed.totals, draw: (/** @type {Cell} */ cell) => drawCell(quiz, posed, cell) };
  return h(
    'div.split.learn',
    h(
      'div.sheet',
      tabs,
      lane ? drawCard(quiz.view, [lane]) : failure ? problem(failure) : h('p.note', { role: 'status' }, t('page.thinking')),
      h('p.note', record.asked > 0 ? t('study.tally', { right: record.right, asked: record.asked }) : t('study.quiz_help')),
      choices,
    ),
    h('div.side', posed && drawDock(quiz, posed)),
  );
}
