// Controls that know their path in the draft, which gives them their label and their fault.

import { h, redraw } from '../lib/dom.js';
import { t } from '../lib/words.js';
import { field, select, textInput } from '../parts/fields.js';

/** @typedef {import('./editing.js').Editing} Editing */

/** @type {Record<string, string>} */
const LABELS = {
  name: 'house.rules_name',
  description: 'house.description',
  boxes: 'house.boxes',
  'boxes.label': 'house.box_name',
  'boxes.kind': 'rules.needs',
  'boxes.face': 'house.face',
  'boxes.groups': 'house.groups',
  'boxes.run': 'house.run',
  'boxes.any_of': 'house.sets',
  'boxes.points': 'house.points',
  'boxes.add': 'house.add',
  'boxes.later': 'house.later',
  'boxes.times': 'house.times',
  'boxes.sum': 'house.sum',
  'boxes.after': 'house.after',
  scored_dice: 'house.scored_dice',
  last_turn_rolls: 'house.last_turn_rolls',
  spare_rolls: 'house.spare_rolls',
  'spare_rolls.start': 'house.spare_start',
  product: 'house.product',
  'product.high': 'house.product_high',
  'product.low': 'house.product_low',
  'product.times': 'house.product_times',
  'upper_bonus.steps': 'house.steps',
  'upper_bonus.steps.points': 'house.bonus_points',
  'upper_bonus.steps.threshold': 'house.threshold',
  'columns.middle': 'house.middle',
  'upper_bonus.points': 'house.bonus_points',
  'upper_bonus.threshold': 'house.threshold',
  'extra_yahtzee.box': 'rules.box',
  'extra_yahtzee.points': 'house.extra_points',
  'extra_yahtzee.limit': 'house.limit',
  'extra_yahtzee.joker': 'house.joker',
  'ordered_pair.high': 'house.high',
  'ordered_pair.low': 'house.low',
  columns: 'house.columns',
  'columns.multiplier': 'house.multiplier',
};

export const NUMERIC = { inputmode: 'numeric' };

/** @param {string} path */
function labelAt(path) {
  const key = LABELS[path.replace(/\.cases\[\d+\]|\[\d+\]/g, '')];
  return key ? t(key) : '';
}

/** @param {Editing} editing @param {string} path */
const boxAt = (editing, path) => editing.draft.boxes[Number(/^boxes\[(\d+)/.exec(path)?.[1])];

/** A field's label, with its box or column. @param {Editing | undefined} editing none for a file @param {string} path */
export function fullLabelAt(editing, path) {
  const [, list, place] = /^(boxes|columns)\[(\d+)/.exec(path) ?? [];
  if (!list) return labelAt(path);
  const box = editing && boxAt(editing, path);
  const owner = box ? editing.labelOf(box) : t(list === 'boxes' ? 'house.box_n' : 'house.column_n', Number(place) + 1);
  return path.includes('.') && labelAt(path) ? `${labelAt(path)} (${owner})` : owner;
}

/** @param {string} key @param {readonly string[]} values @returns {[string, string][]} */
export const worded = (key, values) => values.map((value) => [value, t(key + value)]);

/** A control's attributes. @param {Editing} editing @param {string} path */
export const marks = (editing, path) => ({
  id: `house-${path}`,
  ...(editing.faults.has(path) && { 'aria-invalid': true, 'aria-describedby': `house-fault-${path}` }),
});

/** @param {Editing} editing @param {string} path */
export function faultAt(editing, path) {
  const message = editing.faults.get(path);
  return message && h('p.problem', { id: `house-fault-${path}` }, t('house.fault', labelAt(path), message));
}

/**
 * @param {Editing} editing
 * @param {string} path
 * @param {string} value
 * @param {(text: string) => void} change
 * @param {Record<string, unknown>} [more]
 */
export const textField = (editing, path, value, change, more) =>
  h(
    'div.house-field',
    {},
    field(labelAt(path), textInput(value, change, { ...marks(editing, path), ...more })),
    faultAt(editing, path),
  );

/**
 * @param {Editing} editing
 * @param {string} path
 * @param {[value: string, label: string][]} choices
 * @param {string} chosen
 * @param {(value: string) => void} change
 */
export const choiceField = (editing, path, choices, chosen, change) =>
  h(
    'div.house-field',
    {},
    field(labelAt(path), select(choices, chosen, change, marks(editing, path))),
    faultAt(editing, path),
  );

/** @param {Editing} editing @param {string} path @param {string} chosen @param {(id: string) => void} change @param {[string, string][]} first other choices */
export function boxField(editing, path, chosen, change, first = []) {
  const boxes = editing.draft.boxes.filter((box) => !box.isRemoved || box.id === chosen);
  /** @type {[string, string][]} */
  const choices = boxes.map((box) => [box.id, editing.labelOf(box)]);
  return choiceField(editing, path, [...first, ...choices], chosen, change);
}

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
  (control ?? document.getElementById(`house-fault-${path}`))?.scrollIntoView({ block: 'center' });
  control?.focus({ preventScroll: true });
  return control;
}
