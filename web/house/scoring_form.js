// What one box of a house rule needs and scores.

import { h } from '../lib/dom.js';
import { t } from '../lib/words.js';
import { button, checkbox } from '../parts/fields.js';
import { NUMERIC, boxField, choiceField, textField, worded } from './controls.js';
import { PATTERNS, draftBox } from './draft.js';

/** @typedef {import('./editing.js').Editing} Editing */

const FACES = [1, 2, 3, 4, 5, 6];
const GROUPS = [[2], [3], [4], [5], [6], [2, 2], [3, 2], [3, 3], [4, 2], [2, 2, 2]];

/** @param {Editing} editing @param {DraftBox} box @param {string} path */
function drawPattern(editing, box, path) {
  const { dice } = editing.draft;
  /**
   * @param {(string | number)[]} values
   * @param {string | number} held on offer even if it no longer fits
   * @param {string} key
   * @param {(value: string) => Partial<DraftBox>} read
   */
  const choice = (values, held, key, read) =>
    choiceField(
      editing,
      `${path}.${box.kind}`,
      [...new Set([...values, held])].map((value) => [String(value), t(key, value)]),
      String(held),
      (value) => editing.set(box, read(value)),
    );
  switch (box.kind) {
    case 'face':
      return choice(FACES, box.face, 'house.face_n', (face) => ({ face: Number(face) }));
    case 'run':
      return choice(FACES.slice(1, dice), box.run, 'rules.run', (run) => ({ run: Number(run) }));
    case 'groups':
      return choice(
        GROUPS.filter((sizes) => sizes.reduce((sum, size) => sum + size) <= dice).map((sizes) => sizes.join(' + ')),
        box.groups.join(' + '),
        'rules.alike',
        (sizes) => ({ groups: sizes.split(' + ').map(Number) }),
      );
    case 'any_of':
      return textField(editing, `${path}.any_of`, box.any_of, (sets) => editing.set(box, { any_of: sets }));
    default:
      return null;
  }
}

/** @param {Editing} editing @param {DraftBox} box @param {string} path @param {'later' | 'times' | 'sum'} name @param {string} example */
const listField = (editing, box, path, name, example) =>
  textField(editing, `${path}.${name}`, box[name] ?? '', (text) => editing.set(box, { [name]: text }), {
    placeholder: t('house.example', example),
  });

/** @param {Editing} editing @param {DraftBox} way a box, or one of its cases @param {string} path */
const drawWay = (editing, way, path) => [
  drawPattern(editing, way, path),
  way.kind === 'groups' &&
    way.groups.length > 1 &&
    checkbox(t('house.same_face'), way.same_face, (same) => editing.set(way, { same_face: same })),
  way.kind !== 'face' && [
    choiceField(editing, `${path}.add`, worded('house.add_', ['none', 'matched', 'all']), way.add, (add) => editing.set(way, { add })),
    listField(editing, way, path, 'sum', '13-13'),
    listField(editing, way, path, 'later', '56 46'),
  ],
];

/** @param {Editing} editing @param {DraftBox} box @param {string} path */
function drawCases(editing, box, path) {
  const { cases = [] } = box;
  const kinds = worded('house.pattern_', ['any', ...PATTERNS.filter((kind) => kind !== 'face')]);
  /** @param {DraftBox} way @param {number} place */
  function drawCase(way, place) {
    const own = `${path}.cases[${place}]`;
    return h(
      'div.house-settings',
      { role: 'group', 'aria-label': t('house.case_n', place + 1) },
      h('strong', {}, t('house.case_n', place + 1)),
      choiceField(editing, `${own}.kind`, kinds, way.kind, (kind) => editing.set(way, { kind })),
      textField(editing, `${own}.points`, way.points, (points) => editing.set(way, { points }), { ...NUMERIC, placeholder: '0' }),
      drawWay(editing, way, own),
      cases.length > 1 && button(t('house.remove_case'), () => editing.set(box, { cases: cases.filter((other) => other !== way) })),
    );
  }
  return [cases.map(drawCase), button(t('house.add_case'), () => editing.set(box, { cases: [...cases, draftBox({ id: '' })] }))];
}

/** @param {Editing} editing @param {DraftBox} box @param {string} path */
export function drawScoring(editing, box, path) {
  /** What the box scored until now becomes its first case. @param {string} kind */
  const setKind = (kind) =>
    editing.set(box, kind === 'cases' && !box.cases ? { kind, cases: [{ ...box, kind: box.kind === 'face' ? 'any' : box.kind }] } : { kind });
  return [
    choiceField(editing, `${path}.kind`, worded('house.pattern_', ['any', ...PATTERNS, 'cases']), box.kind, setKind),
    box.kind === 'cases' ? drawCases(editing, box, path) : drawWay(editing, box, path),
    box.kind !== 'face' && [
      listField(editing, box, path, 'times', '2 1'),
      boxField(editing, `${path}.after`, box.after ?? '', (after) => editing.set(box, { after }), [['', t('house.after_none')]]),
      checkbox(t('house.subtract'), box.subtract, (subtract) => editing.set(box, { subtract })),
    ],
  ];
}
