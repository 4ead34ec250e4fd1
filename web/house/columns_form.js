// The columns of a house rule.

import { catalogue } from '../lib/catalogue.js';
import { h } from '../lib/dom.js';
import { t } from '../lib/words.js';
import { NUMERIC, button, checkbox, field, select, textInput } from '../parts/fields.js';
import { boxOptions, choiceField, faultAt, fullLabelAt, holdingStill, marks } from './controls.js';
import { boxesOf, hasMiddle, mayTakeThrown, pauses } from './draft.js';

const KINDS = ['free', 'down', 'up', 'dry', 'announced', 'outward', 'inward'];
/** These ids name a multiplier, so they are replaced when the column's multiplier is changed. */
const COUNTING_IDS = ['single', 'double', 'triple'];

/**
 * Makes an unused id for a column. The id is also its heading, and is translated only if it is exactly a kind, so a
 * numbered id is built from the kind's translated name.
 * @param {Draft} draft @param {string} kind @param {DraftColumn} [own]
 */
function idFor(draft, kind, own) {
  /** @param {string} id */
  const plain = (id) => id.normalize('NFD').toLowerCase().replace(/[^a-z\d]/g, '');
  const taken = draft.columns.filter((column) => column !== own).map(({ id }) => plain(id));
  let id = kind;
  for (let count = 2; taken.includes(plain(id)); count++) id = `${stemFor(kind)}-${count}`;
  return id;
}

/** @param {string} name */
const idOfName = (name) => name.replace(/[^\p{L}\p{M}\d_]+/gu, ' ').trim().replaceAll(' ', '-');

/** @param {string} kind */
const stemFor = (kind) => idOfName(t(`house.kind_${kind}`));

/**
 * Whether a column has a name of its own, rather than an id that was made from its kind or multiplier.
 * @param {DraftColumn} column
 */
const isNamed = ({ id, kind, name }) => (name === undefined ? ![kind, stemFor(kind), ...COUNTING_IDS].includes(id.replace(/-\d+$/, '')) : Boolean(idOfName(name)));

/**
 * Changing the columns can add or remove a notice higher up, so the section is held still on the screen.
 * @param {Editing} editing @param {DraftColumn[]} columns @param {DraftColumn[]} removedColumns
 */
const setColumns = (editing, columns, removedColumns) =>
  holdingStill('house-columns', () => editing.set(editing.draft, { columns, removedColumns }));

/** @param {Editing} editing @param {DraftColumn} column @param {number} place */
function drawColumn(editing, column, place) {
  const { draft } = editing;
  const path = `columns[${place}].multiplier`;
  const boxes = boxesOf(draft);
  const middle = boxes.find(({ id }) => id === column.middle) ?? boxes[boxes.length >> 1];
  const isThrown = mayTakeThrown(column) && column.all_thrown;
  /** @param {string} multiplier */
  const setMultiplier = (multiplier) =>
    editing.set(column, {
      multiplier,
      id: COUNTING_IDS.includes(column.id) ? idFor(draft, column.kind, column) : column.id,
    });
  const remove = () =>
    setColumns(
      editing,
      draft.columns.filter((other) => other !== column),
      [column, ...draft.removedColumns].slice(0, catalogue.limits.columns),
    );
  const kinds = KINDS.map((kind) => /** @type {Options[0]} */ ([kind, t(`house.kind_${kind}`)]));
  /** A column with no name of its own gets a new id to match its new kind. @param {string} kind */
  const setKind = (kind) => editing.set(column, { kind, middle: middle.id, ...(!isNamed(column) && { id: idFor(draft, kind, column) }) });
  /** @param {string} name */
  const setName = (name) => editing.set(column, { name, id: idOfName(name) || idFor(draft, column.kind, column) });
  const named = `columns[${place}].id`;
  const spoken = (/** @type {string} */ at) => ({ ...marks(editing, at), 'aria-label': fullLabelAt(editing, at) });
  return h(
    'li.house-field.house-column',
    draft.columns.length > 1 &&
      h(
        'div.house-line',
        field(
          t('house.field_columns_id'),
          textInput(column.name ?? (isNamed(column) ? column.id : ''), setName, { ...spoken(named), placeholder: editing.view?.columns[place]?.label }),
        ),
        button(t('house.remove'), remove, { 'aria-label': t('house.remove_column', { number: place + 1 }), 'data-once': true }),
      ),
    faultAt(editing, named),
    h(
      'div.house-line',
      field(t('house.column_kind'), select(kinds, column.kind, setKind, { 'aria-label': t('house.column_n', { number: place + 1 }) })),
      field(t('house.field_columns_multiplier'), textInput(column.multiplier, setMultiplier, { ...NUMERIC, ...spoken(path), placeholder: '1' })),
    ),
    faultAt(editing, path),
    hasMiddle(column) && choiceField(editing, `columns[${place}].middle`, boxOptions(editing, column.middle)),
    mayTakeThrown(column) && checkbox(t('house.all_thrown'), isThrown, (on) => editing.set(column, { all_thrown: on })),
    h('p.note', isThrown ? t(`rules.thrown_${column.kind}`) : t(`rules.kind_${column.kind}`, { box: editing.labelOf(middle) })),
  );
}

/** The column last removed comes back as it was. @param {Editing} editing */
function addColumn(editing) {
  const { draft } = editing;
  const [last, ...removedColumns] = draft.removedColumns;
  const kind = last?.kind ?? KINDS[0];
  const id = last && draft.columns.every((column) => column.id !== last.id) ? last.id : idFor(draft, kind);
  const middle = draft.boxes[draft.boxes.length >> 1].id;
  setColumns(editing, [...draft.columns, last ? { ...last, id } : { id, kind, multiplier: '', middle }], removedColumns);
}

/** @param {Editing} editing */
export function drawColumns(editing) {
  const { columns, extra_yahtzee: extra } = editing.draft;
  return h(
    'section.panel.house-columns',
    { id: 'house-columns' },
    h('h2', t('house.columns')),
    h(
      'ul.stack',
      columns.map((column, place) => drawColumn(editing, column, place)),
    ),
    faultAt(editing, 'columns'),
    columns.length < catalogue.limits.columns
      ? button(t('house.add_column'), () => addColumn(editing), { 'data-once': true })
      : !editing.faults.has('columns') && h('p.note', t('house.most_columns', { count: catalogue.limits.columns })),
    extra.isOn && pauses(editing.draft).extra_yahtzee === 'house.paused_columns' && h('p.house-notice', t('house.columns_pause_extra')),
  );
}
