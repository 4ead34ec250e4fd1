// The boxes of a house rule.

import { catalogue } from '../lib/catalogue.js';
import { h, redraw } from '../lib/dom.js';
import { t } from '../lib/words.js';
import { button, textInput } from '../parts/fields.js';
import { OR_ZERO, faultAt, fullLabelAt, goTo, holdingStill, marks, textField } from './controls.js';
import { boxesOf, draftBox } from './draft.js';
import { drawScoring } from './scoring_form.js';

/** @param {Editing} editing @param {DraftBox} box @param {number} step */
function move(editing, box, step) {
  const { draft } = editing;
  const shown = boxesOf(draft);
  const other = shown[shown.indexOf(box) + step];
  if (!other) return;
  const boxes = draft.boxes.map((each) => (each === box ? other : each === other ? box : each));
  holdingStill(`house-move${step}`, () => editing.set(draft, { boxes }));
  document.getElementById(`house-move${step}`)?.focus({ preventScroll: true });
}

/** @param {Editing} editing @param {DraftBox} box @param {string} path @param {boolean} isRemoved */
function setRemoved(editing, box, path, isRemoved) {
  editing.openBox = '';
  editing.set(box, { isRemoved });
  document.getElementById(`house-${path}`)?.focus();
}

/** @param {Editing} editing @param {DraftBox} box @param {string} path */
function drawSettings(editing, box, path) {
  const shown = boxesOf(editing.draft);
  /** @param {number} step @param {string} key */
  const mover = (step, key) =>
    button(t(key), () => move(editing, box, step), {
      id: `house-move${step}`,
      'aria-disabled': !shown[shown.indexOf(box) + step],
    });
  return h(
    'div.house-settings',
    { role: 'group', 'aria-label': editing.labelOf(box) },
    textField(editing, `${path}.label`, { placeholder: editing.labelOf(box) }),
    drawScoring(editing, box, path),
    h(
      'div.buttons',
      mover(-1, 'house.move_up'),
      mover(1, 'house.move_down'),
      button(t('house.remove'), () => setRemoved(editing, box, path, true), {
        disabled: shown.length === 1,
        'data-once': true,
      }),
    ),
  );
}

/** @param {Editing} editing @param {DraftBox} box @param {string} path */
const drawRemoved = (editing, box, path) =>
  h(
    'li.house-box',
    { 'data-key': box.id },
    h(
      'div.house-line',
      { 'data-once': true },
      h('s.note', editing.labelOf(box)),
      button(t('house.put_back'), () => setRemoved(editing, box, path, false), {
        id: `house-${path}`,
        'aria-label': `${t('house.put_back')} ${editing.labelOf(box)}`,
      }),
    ),
  );

/** @param {Editing} editing @param {DraftBox} box @param {string} path */
function drawBox(editing, box, path) {
  const known = editing.view?.boxes.find(({ id }) => id === box.id);
  const isOpen = editing.openBox === box.id;
  const points = `${path}.points`;
  const onclick = () => {
    editing.openBox = isOpen ? '' : box.id;
    holdingStill(`house-${path}`, redraw);
  };
  return h(
    'li.house-box',
    { 'data-key': box.id },
    h(
      'div.house-line',
      h(
        'button.house-opener',
        { id: `house-${path}`, type: 'button', 'aria-expanded': isOpen, onclick },
        h(
          'span',
          h('strong', editing.labelOf(box)),
          h('small', known && (known.face ? known.scores : `${known.needs} → ${known.scores}`)),
        ),
      ),
      !['face', 'cases'].includes(box.kind) &&
        textInput(box.points, (text) => editing.set(box, { points: text }), {
          ...OR_ZERO,
          ...marks(editing, points),
          'aria-label': fullLabelAt(editing, points),
        }),
    ),
    faultAt(editing, points),
    faultAt(editing, path),
    isOpen ? drawSettings(editing, box, path) : [...editing.faults.keys()].filter((at) => at.startsWith(`${path}.`) && at !== points).map((at) => faultAt(editing, at)),
  );
}

/** @param {Editing} editing */
function addBox(editing) {
  const { draft } = editing;
  let count = draft.boxes.length + 1;
  const isTaken = () => draft.boxes.some(({ id }) => id.toLowerCase().replace(/[-_]/g, '') === `box${count}`);
  while (isTaken()) count++;
  const box = draftBox({ id: `box-${count}`, label: t('house.box_n', { number: count }), add: 'all' });
  editing.openBox = box.id;
  box.firstLabel = box.label;
  editing.set(draft, { boxes: [...draft.boxes, box] });
  const name = goTo(editing, `boxes[${draft.boxes.length - 1}].label`);
  if (name instanceof HTMLInputElement) name.select();
}

/** @param {Editing} editing */
export function drawBoxes(editing) {
  const { draft } = editing;
  return h(
    'section.panel',
    h('div.heading', h('h2', t('house.boxes')), h('span.note', t('house.points'))),
    h(
      'ul',
      draft.boxes.map((box, place) => (box.isRemoved ? drawRemoved : drawBox)(editing, box, `boxes[${place}]`)),
    ),
    faultAt(editing, 'boxes'),
    boxesOf(draft).length < catalogue.limits.boxes
      ? button(t('house.add_box'), () => addBox(editing), { 'data-once': true })
      : !editing.faults.has('boxes') && h('p.note', t('house.most_boxes', { count: catalogue.limits.boxes })),
  );
}
