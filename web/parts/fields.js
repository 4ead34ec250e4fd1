// Labelled form controls.

import { h } from '../lib/dom.js';

/** @param {Event} event */
const inputOf = (event) => /** @type {HTMLInputElement} */ (event.target);

/** Attributes for an input that holds a short number. Focus selects the text, so that typing replaces it. */
export const NUMERIC = { inputmode: 'numeric', onfocus: (/** @type {Event} */ event) => inputOf(event).select() };

/** @param {string} label @param {Child} control */
export const field = (label, control) => h('label.field', h('span', label), control);

/** @param {string} value @param {(text: string) => void} change @param {Record<string, unknown>} [more] */
export const textInput = (value, change, more) =>
  h('input', {
    value,
    autocomplete: 'off',
    oninput: (/** @type {Event} */ event) => change(inputOf(event).value),
    ...more,
  });

/**
 * @param {Options} choices
 * @param {string} chosen
 * @param {(value: string) => void} change
 * @param {Record<string, unknown>} [more]
 */
export const select = (choices, chosen, change, more) =>
  h(
    'select',
    { onchange: (/** @type {Event} */ event) => change(inputOf(event).value), ...more },
    choices.map(([value, label]) => h('option', { value, selected: value === chosen }, label)),
  );

/** @param {string} label @param {boolean | undefined} checked @param {(checked: boolean) => void} change */
export const checkbox = (label, checked, change) =>
  h(
    'label.check',
    h('input', {
      type: 'checkbox',
      checked: Boolean(checked),
      onchange: (/** @type {Event} */ event) => change(inputOf(event).checked),
    }),
    label,
  );

/**
 * Radio buttons in a row.
 * @param {string} legend
 * @param {Options} choices
 * @param {string} chosen
 * @param {(value: string) => void} change
 */
export const segments = (legend, choices, chosen, change) =>
  h(
    'fieldset.segments',
    h('legend', legend),
    h(
      'div',
      choices.map(([value, label]) =>
        h(
          'label',
          h('input', { type: 'radio', name: legend, checked: value === chosen, onchange: () => change(value) }),
          h('span', label),
        ),
      ),
    ),
  );

/** @param {string} label @param {(...files: File[]) => void} take */
export function fileButton(label, take, multiple = false) {
  /** @param {Event} event */
  const onchange = (event) => {
    const files = [...(inputOf(event).files ?? [])];
    if (files.length > 0) take(...files);
    inputOf(event).value = '';
  };
  return h('label.button.file', label, h('input', { type: 'file', multiple, onchange }));
}

/** @param {string} label @param {() => unknown} onclick @param {Record<string, unknown>} [more] */
export const button = (label, onclick, more) => h('button.button', { type: 'button', onclick, ...more }, label);

/** @param {string} sign @param {string} label @param {() => unknown} onclick */
export const signButton = (sign, label, onclick, disabled = false) =>
  button(sign, onclick, { class: 'sign', 'aria-label': label, disabled });

/** Draws an error message. The service puts names in backticks, and these are shown as code. @param {string} text */
export const problem = (text) =>
  text &&
  h(
    'p.problem',
    { role: 'alert' },
    text.split(/`([^`]+)`/).map((part, place) => (place % 2 === 1 ? h('code', part) : part)),
  );
