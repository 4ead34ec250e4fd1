// A modal dialog. `redraw` opens it, and its `onclose` must stop it from being drawn.

import { h } from '../lib/dom.js';
import { t } from '../lib/words.js';
import { signButton } from './fields.js';

/**
 * A click on the backdrop has the dialog as its target, so only its coordinates show that it was outside.
 * @param {MouseEvent} event
 */
function closeIfOutside({ target, clientX: x, clientY: y }) {
  if (!(target instanceof HTMLDialogElement)) return;
  const { left, right, top, bottom } = target.getBoundingClientRect();
  if (x < left || x > right || y < top || y > bottom) target.close();
}

/** @param {Child} title @param {Record<string, unknown>} attributes @param {Child[]} children */
export function drawDialog(title, attributes, ...children) {
  const close = signButton('×', t('page.close'), () => document.querySelector('dialog')?.close());
  const heading = h('div.heading', h('h2', { id: 'dialog-title' }, title), close);
  return h('dialog', { onclick: closeIfOutside, 'aria-labelledby': 'dialog-title', ...attributes }, heading, children);
}
