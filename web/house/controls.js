// Form controls for a draft. Each is given a path such as `boxes[2].points`, and finds its value, label and error
// message by that path.

import { h, redraw } from '../lib/dom.js';
import { hasWording, t } from '../lib/words.js';
import { NUMERIC, checkbox, field, select, textInput } from '../parts/fields.js';
import { locate } from './draft.js';

/** For a number that may be left out. */
export const OR_ZERO = { ...NUMERIC, placeholder: '0' };

/** `boxes[2].cases[0].points` has the key `house.field_boxes_points`. A field without a control has no label. @param {string} path */
function labelAt(path) {
  const key = `house.field_${path.replace(/\.cases\[\d+\]|\[\d+\]/g, '').replaceAll('.', '_')}`;
  return hasWording(key) ? t(key) : '';
}

/** @param {Editing} editing @param {string} path */
const boxAt = (editing, path) => editing.draft.boxes[Number(/^boxes\[(\d+)/.exec(path)?.[1])];

/**
 * A field's label, with its box or column.
 * @param {Editing | undefined} editing undefined for an uploaded file @param {string} path
 */
export function fullLabelAt(editing, path) {
  const [, list, place] = /^(boxes|columns)\[(\d+)/.exec(path) ?? [];
  if (!list) return labelAt(path);
  const box = editing && boxAt(editing, path);
  const owner = box ? editing.labelOf(box) : t(list === 'boxes' ? 'house.box_n' : 'house.column_n', { number: Number(place) + 1 });
  return path.includes('.') && labelAt(path) ? `${labelAt(path)} (${owner})` : owner;
}

/**
 * A control's id, and the ARIA attributes that link it to its error message if it has one.
 * @param {Editing} editing @param {string} path
 */
export const marks = (editing, path) => ({
  id: `house-${path}`,
  ...(editing.faults.has(path) && { 'aria-invalid': true, 'aria-describedby': `house-fault-${path}` }),
});

/** @param {Editing} editing @param {string} path */
export function faultAt(editing, path) {
  const message = editing.faults.get(path);
  return message && h('p.problem', { id: `house-fault-${path}` }, t('house.fault', { field: labelAt(path), message }));
}

/** @param {Editing} editing @param {string} path @param {Child} control */
const labelled = (editing, path, control) => h('div.house-field', field(labelAt(path), control), faultAt(editing, path));

/** @param {Editing} editing @param {string} path @param {Record<string, unknown>} [more] */
export function textField(editing, path, more) {
  const [part, name] = locate(editing.draft, path);
  const change = (/** @type {string} */ text) => editing.set(part, { [name]: text });
  return labelled(editing, path, textInput(part[name] ?? '', change, { ...marks(editing, path), ...more }));
}

/** @param {Editing} editing @param {string} path */
export function tickField(editing, path) {
  const [part, name] = locate(editing.draft, path);
  return checkbox(labelAt(path), part[name], (isOn) => editing.set(part, { [name]: isOn }));
}

/** @param {Editing} editing @param {string} path @param {Options} choices @param {(value: string) => object} [changes] what a choice sets, if not just itself */
export function choiceField(editing, path, choices, changes) {
  const [part, name] = locate(editing.draft, path);
  const change = (/** @type {string} */ value) => editing.set(part, changes?.(value) ?? { [name]: value });
  return labelled(editing, path, select(choices, String(part[name] ?? ''), change, marks(editing, path)));
}

/** Settings that few games need. They start unfolded if one of them is in use. @param {unknown} isUsed @param {Child[]} settings */
export const folded = (isUsed, ...settings) => h('details.house-more', { open: Boolean(isUsed) }, h('summary', t('house.more')), h('div.stack', settings));

/** A removed box is offered only while it is the chosen one. @param {Editing} editing @param {string | undefined} chosen @returns {Options} */
export const boxOptions = ({ draft, labelOf }, chosen) =>
  draft.boxes.filter((box) => !box.isRemoved || box.id === chosen).map((box) => [box.id, labelOf(box)]);

/** Scrolls so that an element stays under the finger, whatever changes above it. @param {string} id @param {() => void} change */
export function holdingStill(id, change) {
  const top = () => document.getElementById(id)?.getBoundingClientRect().top ?? 0;
  const before = top();
  change();
  scrollBy(0, top() - before);
}

/** Brings a field into view, opening its box if need be. @param {Editing} editing @param {string} path */
export function goTo(editing, path) {
  if (!document.getElementById(`house-${path}`)) editing.openBox = boxAt(editing, path)?.id ?? editing.openBox;
  redraw();
  const control = document.getElementById(`house-${path}`);
  const target = control ?? document.getElementById(`house-fault-${path}`);
  target?.closest('details')?.setAttribute('open', '');
  target?.scrollIntoView({ block: 'center' });
  control?.focus({ preventScroll: true });
  return control;
}
