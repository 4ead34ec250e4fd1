// The record's text box. A copy of the text lies behind it, wrapped alike, to number and mark the lines.

import { h } from '../lib/dom.js';
import { t } from '../lib/words.js';

/** A paste far beyond any record is not numbered, which would stall typing. */
const MOST_LINES = 20_000;

/**
 * @param {string} text
 * @param {number[]} marked lines at fault, from 1
 * @param {(text: string) => void} [change] read-only without it
 */
export function drawEditor(text, marked, change) {
  const oninput = (/** @type {Event} */ event) => change?.(/** @type {HTMLTextAreaElement} */ (event.target).value);
  const lines = text.split('\n', MOST_LINES);
  return h(
    'div.record-box',
    h(
      'div',
      h(
        'div.record-lines',
        { 'aria-hidden': true },
        lines.map((line, place) => h('div', { class: marked.includes(place + 1) && 'marked', 'data-text': line })),
      ),
      h(
        'textarea',
        {
          'aria-label': t('replay.record'),
          placeholder: t('replay.example'),
          spellcheck: 'false',
          autocapitalize: 'off',
          autocorrect: 'off',
          readonly: !change,
          oninput,
        },
        text,
      ),
    ),
  );
}

/** Scrolls the page to the text box, and the box to a line. @param {number} [line] from 1 */
export function revealLine(line = 1) {
  const box = document.querySelector('.record-box');
  if (!box) return;
  box.closest('details')?.setAttribute('open', '');
  const rows = box.querySelectorAll('.record-lines > div');
  const row = /** @type {HTMLElement} */ (rows[Math.min(line, rows.length) - 1]);
  box.scrollTop = row.offsetTop - box.clientHeight / 4;
  box.parentElement?.scrollIntoView({ block: 'start' });
}

/** The same, with the caret at the line's end. @param {number} line */
export function goToLine(line) {
  revealLine(line);
  const input = document.querySelector('.record-box textarea');
  if (!(input instanceof HTMLTextAreaElement)) return;
  const end = input.value.split('\n', line).join('\n').length;
  input.setSelectionRange(end, end);
  input.focus({ preventScroll: true });
}
