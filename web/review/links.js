// Makes a report's mistakes lead to their explanations, and its slips to their lines.

import { addressOf } from '../ask/address.js';
import { positionOf } from '../ask/position.js';
import { describe } from '../lib/catalogue.js';
import { build, h } from '../lib/dom.js';
import { facesOfRoll, facesOfText, shownBy, textOf } from '../lib/faces.js';
import { t } from '../lib/words.js';
import { die } from '../parts/dice.js';
import { titleOf } from '../parts/picker.js';
import { openWhy } from '../parts/why.js';

const LISTED_BOXES = 15;

/** The rules that a report was made under. @param {HTMLElement} report @returns {Rules | undefined} */
export function rulesOf(report) {
  const text = report.querySelector('[data-rules]')?.getAttribute('data-rules');
  return text ? JSON.parse(text) : undefined;
}

/** @param {HTMLElement} report */
export const slipLines = (report) =>
  [...report.querySelectorAll('.slip')].map((slip) => Number(slip.getAttribute('data-line')));

/** @param {RulesView} view @param {Question} question @param {string} when */
function drawPosition(view, question, when) {
  const open = view.boxes.flatMap(({ cells }) => cells).filter(({ name }) => !Object.hasOwn(question.sheet, name));
  const dice = facesOfRoll(view, question.dice ?? []);
  return h(
    'div.review-position',
    h('div', { role: 'img', 'aria-label': textOf(dice) }, dice.map(die)),
    h(
      'p.note',
      h('b', when),
      ' · ',
      open.length > LISTED_BOXES
        ? t('replay.open_count', { count: open.length })
        : t('replay.open_boxes', { boxes: open.map(({ label }) => label).join(', ') }),
    ),
    h('a.button', { href: `${addressOf(positionOf(question, view))}&look=1` }, t('replay.open_in_ask')),
  );
}

/** A slip's sentence, less the line that it quotes. @param {Element} row */
const wordsOf = (row) => (row.textContent ?? '').slice(0, -(row.querySelector('samp')?.textContent?.length ?? 0) || undefined);

/** @param {Element} row @param {() => void} onclick @param {Record<string, unknown>} [more] */
function makeButton(row, onclick, more) {
  row.classList.add('opens');
  const button = build(h('button', { type: 'button', onclick, ...more }));
  button.append(...row.childNodes);
  row.append(button);
}

/** Makes each row that holds a position open its explanation. @param {HTMLElement} report @param {AbortSignal} signal */
export async function linkPositions(report, signal) {
  // A review names its rules once, for all the rows that name none.
  const rules = rulesOf(report);
  const shared = rules && (await describe(rules, signal));
  for (const row of report.querySelectorAll('[data-request]')) {
    const request = JSON.parse(row.getAttribute('data-request') ?? '');
    const question = { rules, ...request, dice: facesOfText(String(request.dice)).map(shownBy) };
    const view = (!request.rules && shared) || (await describe(question.rules, signal));
    const move = row.getAttribute('data-move');
    const rolls = request.rolls_left ? t('study.rerolls_left', { count: request.rolls_left }) : t('study.last_roll');
    const when = row.querySelector('.when')?.textContent ?? rolls;
    const explain = () => openWhy(view, question, move ? { move } : undefined, () => drawPosition(view, question, when));
    makeButton(row, explain, { 'aria-haspopup': 'dialog' });
  }
}

/**
 * @param {HTMLElement} report
 * @param {(line: number, message: string) => void} showLine
 * @param {(rules: Rules) => void} readAs
 * @param {(way: string) => void} addWay
 */
export function linkReview(report, showLine, readAs, addWay) {
  report.querySelector('.worst')?.before(build(h('p.note', t('replay.tap_move'))));
  for (const row of report.querySelectorAll('[data-line]'))
    makeButton(row, () => showLine(Number(row.getAttribute('data-line')), wordsOf(row)));
  for (const row of report.querySelectorAll('[data-way]')) makeButton(row, () => addWay(String(row.getAttribute('data-way'))));
  const hint = report.querySelector('[data-fits]');
  const fitting = hint?.getAttribute('data-fits');
  if (!fitting) return;
  const offer = build(h('p', h('b', t('replay.read_as', { game: titleOf(fitting) }))));
  makeButton(offer, () => readAs(fitting));
  hint?.after(offer);
}
