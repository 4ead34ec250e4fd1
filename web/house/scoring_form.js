// What one box of a house rule needs and scores.

import { h } from '../lib/dom.js';
import { range } from '../lib/faces.js';
import { t } from '../lib/words.js';
import { button } from '../parts/fields.js';
import { OR_ZERO, boxOptions, choiceField, folded, textField, tickField } from './controls.js';
import { PATTERNS, USUAL_FACES, draftBox } from './draft.js';

const GROUPS = [[2], [3], [4], [5], [6], [2, 2], [3, 2], [3, 3], [4, 2], [2, 2, 2]];

/** @param {Editing} editing @param {DraftBox} box @param {string} path */
function drawPattern(editing, box, path) {
  const { dice, faces, odd_die: odd } = editing.draft;
  const highest = Math.max(faces ?? USUAL_FACES, odd?.isOn ? odd.high : 0);
  /**
   * The box's current value stays among the choices, even if the dice no longer allow it.
   * @template T @param {T[]} values @param {T} held @param {(value: T) => string} label
   */
  function choice(values, held, label) {
    const byText = new Map([...values, held].map((value) => [String(value), value]));
    /** @type {Options} */
    const options = [...byText].map(([text, value]) => [text, label(value)]);
    return choiceField(editing, `${path}.${box.kind}`, options, (text) => ({ [box.kind]: byText.get(text) }));
  }
  if (box.kind === 'face') return choice(range(1, highest), box.face, (face) => t('house.face_n', { face }));
  if (box.kind === 'run') return choice(range(2, dice), box.run, (count) => t('rules.run', { count }));
  if (box.kind !== 'groups') return box.kind === 'any_of' && textField(editing, `${path}.any_of`);
  const fitting = GROUPS.filter((sizes) => sizes.reduce((sum, size) => sum + size) <= dice);
  return choice(fitting, box.groups, (sizes) => t('rules.alike', { count: sizes.join(' + ') }));
}

/** @param {Editing} editing @param {string} path @param {string} example */
const listField = (editing, path, example) => textField(editing, path, { placeholder: t('house.example', { example }) });

/** @param {string[]} kinds @returns {Options} */
const patternOptions = (kinds) => kinds.map((kind) => [kind, t(`house.pattern_${kind}`)]);

/** @param {Editing} editing @param {DraftBox} way a box, or one of its cases @param {string} path */
const drawWay = (editing, way, path) => [
  drawPattern(editing, way, path),
  way.kind === 'groups' && way.groups.length > 1 && tickField(editing, `${path}.same_face`),
  way.kind !== 'face' && choiceField(editing, `${path}.add`, [['none', t('house.add_none')], ['matched', t('house.add_matched')], ['all', t('house.add_all')]]),
];

/** @param {Editing} editing @param {string} path of a box, or of one of its cases */
const drawRareWay = (editing, path) => [listField(editing, `${path}.sum`, '13-13'), listField(editing, `${path}.later`, '56 46')];

/** @param {Editing} editing @param {DraftBox} box @param {string} path */
function drawCases(editing, box, path) {
  const { cases = [] } = box;
  const kinds = patternOptions(['any', ...PATTERNS.filter((kind) => kind !== 'face')]);
  /** @param {DraftBox} way @param {number} place */
  function drawCase(way, place) {
    const own = `${path}.cases[${place}]`;
    return h(
      'div.house-settings',
      { role: 'group', 'aria-label': t('house.case_n', { number: place + 1 }) },
      h('strong', t('house.case_n', { number: place + 1 })),
      choiceField(editing, `${own}.kind`, kinds),
      textField(editing, `${own}.points`, OR_ZERO),
      drawWay(editing, way, own),
      folded(way.sum || way.later, drawRareWay(editing, own)),
      cases.length > 1 && button(t('house.remove_case'), () => editing.set(box, { cases: cases.filter((other) => other !== way) })),
    );
  }
  return [cases.map(drawCase), button(t('house.add_case'), () => editing.set(box, { cases: [...cases, draftBox({ id: '' })] }))];
}

/** @param {Editing} editing @param {DraftBox} box @param {string} path */
export function drawScoring(editing, box, path) {
  /** What the box scored until now becomes its first case. @param {string} kind */
  const withKind = (kind) =>
    kind === 'cases' && !box.cases ? { kind, cases: [{ ...box, kind: box.kind === 'face' ? 'any' : box.kind }] } : { kind };
  return [
    choiceField(editing, `${path}.kind`, patternOptions(['any', ...PATTERNS, 'cases']), withKind),
    box.kind === 'cases' ? drawCases(editing, box, path) : drawWay(editing, box, path),
    box.kind !== 'face' &&
      folded(
        box.sum || box.later || box.times || box.after || box.subtract,
        box.kind !== 'cases' && drawRareWay(editing, path),
        listField(editing, `${path}.times`, '2 1'),
        choiceField(editing, `${path}.after`, [['', t('house.after_none')], ...boxOptions(editing, box.after)]),
        tickField(editing, `${path}.subtract`),
      ),
  ];
}
