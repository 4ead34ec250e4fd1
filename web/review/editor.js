// The record's text box. A copy of the text lies behind it, wrapped alike, to number and mark the lines.

import { h } from '../lib/dom.js';
import { t } from '../lib/words.js';

/** Lines beyond this many are not numbered, because numbering a huge paste would stall typing. */
const MOST_LINES = 20_000;
/** `goToLine` puts a line at this fraction of the screen's height, so that a phone's keyboard does not cover it. */
const LINE_PLACE = 0.3;

/** Whether all the text was selected when the last edit began. */
let isAllSelected = false;

/**
 * @param {string} text
 * @param {number[]} marked lines at fault, from 1
 * @param {(text: string, isNew: boolean) => void} [change] if omitted, the box is read-only;
 *   `isNew` is true if the edit replaced or deleted all the text
 */
export function drawEditor(text, marked, change) {
  /** @param {{target: HTMLTextAreaElement}} event */
  function onbeforeinput({ target }) {
    isAllSelected = target.selectionEnd - target.selectionStart === target.value.length;
  }
  /** @param {{target: HTMLTextAreaElement}} event */
  const oninput = ({ target }) => change?.(target.value, isAllSelected || !target.value.trim());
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
          onbeforeinput,
          oninput,
        },
        text,
      ),
    ),
  );
}

/** Scrolls the text box to a line, and returns its row. @param {number} line from 1 */
function scrollBox(line) {
  const box = document.querySelector('.record-box');
  if (!box) return undefined;
  box.closest('details')?.setAttribute('open', '');
  const rows = box.querySelectorAll('.record-lines > div');
  const row = /** @type {HTMLElement} */ (rows[Math.min(line, rows.length) - 1]);
  box.scrollTop = row.offsetTop - box.clientHeight / 4;
  return row;
}

/** Scrolls the page to the error messages above the text box, and the box to a line. @param {number} [line] */
export function revealFaults(line) {
  scrollBox(line || 1)?.closest('.review-record')?.scrollIntoView({ block: 'start' });
}

/** Brings a line into view, with the caret at its end. @param {number} line */
export function goToLine(line) {
  const row = scrollBox(line);
  const input = document.querySelector('.record-box textarea');
  if (!row || !(input instanceof HTMLTextAreaElement)) return;
  const end = input.value.split('\n', line).join('\n').length;
  input.setSelectionRange(end, end);
  input.focus({ preventScroll: true });
  scrollBy(0, row.getBoundingClientRect().top - LINE_PLACE * innerHeight);
}
