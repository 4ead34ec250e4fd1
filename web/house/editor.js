// The page of one house rule.

import { download, h } from '../lib/dom.js';
import { range } from '../lib/faces.js';
import { codeOfBytes, linkTo } from '../lib/link.js';
import { trouble } from '../lib/shelf.js';
import { t } from '../lib/words.js';
import { drawRules } from '../parts/card.js';
import { button, checkbox, field, segments, select } from '../parts/fields.js';
import { openShare } from '../parts/share.js';
import { drawStatus } from '../parts/status.js';
import { drawBonuses } from './bonuses_form.js';
import { drawBoxes } from './boxes_form.js';
import { drawColumns } from './columns_form.js';
import { drawComparison } from './comparison.js';
import { choiceField, faultAt, folded, fullLabelAt, goTo, textField } from './controls.js';
import { USUAL_FACES } from './draft.js';
import { checking } from './editing.js';
import { deleteRule } from './store.js';
import { drawTraining } from './training.js';

const HIGHEST_FACE = 9;

/**
 * Makes a handler that runs `act` on the ruleset. If the draft is invalid it goes to the first error instead, because
 * the last valid ruleset differs from what is on the screen.
 * @param {Editing} editing @param {(ruleset: Ruleset) => unknown} act
 */
const ifSound = (editing, act) => async () => {
  await checking;
  const [path] = editing.faults.keys();
  if (path !== undefined) goTo(editing, path);
  else if (editing.rule.ruleset) act(editing.rule.ruleset);
};

/** @param {Ruleset} ruleset */
const share = (ruleset) =>
  openShare(ruleset.name, t('house.link_help'), linkTo(`rules?shared=${codeOfBytes(new TextEncoder().encode(JSON.stringify(ruleset)))}`));

/** @param {Editing} editing */
function drawName(editing) {
  const { draft, rule } = editing;
  const remove = () => {
    deleteRule(rule);
    location.replace(`#rules?deleted=${rule.id}`);
  };
  /** @param {Ruleset} ruleset */
  const save = ({ name }) => download(`${name}.json`, editing.view?.file ?? '');
  return h(
    'div.panel',
    textField(editing, 'name'),
    draft.description !== undefined && textField(editing, 'description'),
    h(
      'div.buttons',
      { 'data-once': true },
      button(t('house.share'), ifSound(editing, share)),
      button(t('house.download'), ifSound(editing, save)),
      button(t('house.delete'), remove),
    ),
  );
}

/** @param {Editing} editing */
function drawDice(editing) {
  const { draft } = editing;
  /** @param {number[]} values @returns {Options} */
  const counts = (values) => values.map((value) => [String(value), String(value)]);
  /** @param {string} name @param {string} usual @param {number[]} values */
  const exception = (name, usual, values) =>
    choiceField(editing, name, [['', usual], ...counts(values)], (value) => ({ [name]: Number(value) || undefined }));
  const odd = draft.odd_die ?? { isOn: false, low: 0, high: HIGHEST_FACE };
  return h(
    'div.panel',
    segments(t('house.dice'), counts([3, 4, 5, 6]), String(draft.dice), (dice) => editing.set(draft, { dice: Number(dice) })),
    segments(t('house.rolls'), counts([1, 2, 3, 4, 5]), String(draft.rolls), (rolls) =>
      editing.set(draft, { rolls: Number(rolls) }),
    ),
    folded(
      draft.scored_dice || draft.last_turn_rolls || draft.faces || odd.isOn,
      field(t('house.field_faces'), select(counts(range(2, HIGHEST_FACE)), String(draft.faces ?? USUAL_FACES), (faces) => editing.set(draft, { faces: Number(faces) }))),
      checkbox(t('house.field_odd_die'), odd.isOn, (isOn) => editing.set(draft, { odd_die: { ...odd, isOn } })),
      odd.isOn &&
        h(
          'div.fields',
          choiceField(editing, 'odd_die.low', counts(range(0, odd.high)), (low) => ({ low: Number(low) })),
          choiceField(editing, 'odd_die.high', counts(range(odd.low, HIGHEST_FACE)), (high) => ({ high: Number(high) })),
        ),
      faultAt(editing, 'odd_die'),
      exception('scored_dice', t('house.scored_dice_usual'), [1, 2, 3, 4, 5].filter((count) => count < draft.dice)),
      exception('last_turn_rolls', t('house.last_turn_rolls_usual'), [1, 2, 3, 4, 5]),
    ),
  );
}

/** @param {Editing} editing */
function drawBar(editing) {
  const [fault] = editing.faults;
  const play = ifSound(editing, ({ name }) => (location.hash = `new?${new URLSearchParams({ house: name })}`));
  return h(
    'div.house-bar',
    { class: fault && 'faulty', 'data-once': true },
    drawStatus(),
    fault
      ? h(
          'p.house-score',
          { role: 'alert', 'data-key': 'fault' },
          t('house.to_fix', { field: fullLabelAt(editing, fault[0]) || fault[1] }),
        )
      : editing.score.draw(),
    button(t(fault ? 'house.show_fault' : 'house.play_these'), play, { class: !fault && 'primary' }),
  );
}

/** @param {Editing} editing @param {Child} notice */
export const drawEditor = (editing, notice) =>
  h(
    'div.house',
    { 'data-key': editing.rule.id },
    h('h1.unseen', t('house.house_title')),
    h(
      'div.heading',
      h('a.house-back', { href: '#rules' }, t('house.all_rules')),
      !trouble && h('span.note', t('house.saved')),
    ),
    notice,
    drawName(editing),
    drawBoxes(editing),
    drawBonuses(editing),
    drawColumns(editing),
    drawDice(editing),
    drawTraining(editing),
    editing.view && h('div.panel', drawRules(editing.view)),
    drawComparison(editing),
    drawBar(editing),
  );
