// The boxes of a house rule.

import { h } from '../lib/dom.js';
import { t } from '../lib/words.js';
import { button, checkbox, field, numberInput, select, signButton, textInput } from '../parts/fields.js';
import { DraftForm, unusedId, worded } from './draft_form.js';

/** The fields that each kind of box begins with. @type {Record<string, Partial<BoxRule>>} */
const PATTERNS = {
  any: {},
  face: { face: 1, points: undefined, add: undefined, subtract: undefined },
  groups: { groups: [2] },
  run: { run: 3 },
  any_of: { any_of: ['135'] },
};
const NO_PATTERN = { face: undefined, groups: undefined, same_face: undefined, run: undefined, any_of: undefined };

export class BoxesForm extends DraftForm {
  /** @param {BoxRule} box */
  pattern(box) {
    const kind =
      /** @type {const} */ (['face', 'groups', 'run', 'any_of']).find((key) => box[key] !== undefined) ?? 'any';
    return [
      field(
        t('rules.needs'),
        select(worded('house.pattern_', Object.keys(PATTERNS)), kind, (chosen) =>
          this.set(box, { ...NO_PATTERN, ...PATTERNS[chosen] }),
        ),
      ),
      kind === 'face' &&
        field(
          t('house.face'),
          numberInput(box.face, (face = 0) => this.set(box, { face })),
        ),
      kind === 'run' &&
        field(
          t('house.run'),
          numberInput(box.run, (run = 0) => this.set(box, { run })),
        ),
      box.groups &&
        field(
          t('house.groups'),
          textInput(box.groups.join(' '), (text) => this.set(box, { groups: (text.match(/\d/g) ?? []).map(Number) })),
        ),
      box.any_of &&
        field(
          t('house.sets'),
          textInput(box.any_of.join(' '), (text) => this.set(box, { any_of: text.match(/\d+/g) ?? [] })),
        ),
      kind !== 'face' &&
        field(
          t('house.add'),
          select(worded('house.add_', ['none', 'matched', 'all']), box.add ?? 'none', (add) => this.set(box, { add })),
        ),
    ];
  }

  /** Rules that name the box go with it. @param {BoxRule} box */
  removeBox(box) {
    const { ruleset } = this;
    if (ruleset.extra_yahtzee?.box === box.id) delete ruleset.extra_yahtzee;
    if (Object.values(ruleset.ordered_pair ?? {}).includes(box.id)) delete ruleset.ordered_pair;
    this.set(ruleset, { boxes: ruleset.boxes.filter((other) => other !== box) });
  }

  /** @param {BoxRule} box @param {number} place */
  box(box, place) {
    const { ruleset } = this;
    const { boxes } = ruleset;
    const label = this.labelOf(box);
    const known = this.view.boxes.find(({ id }) => id === box.id);
    /** @param {number} to */
    const move = (to) => this.set(ruleset, { boxes: boxes.with(place, boxes[to]).with(to, box) });
    return h(
      'li.box',
      { 'data-key': box.id },
      h(
        'details',
        { open: !known },
        h(
          'summary',
          {},
          h(
            'span',
            {},
            h('strong', {}, label),
            h('small', {}, known && (known.face ? known.scores : `${known.needs} → ${known.scores}`)),
          ),
        ),
        h(
          'div.fields',
          {},
          field(
            t('house.box_name'),
            textInput(box.label ?? '', (text) => this.set(box, { label: text }), { placeholder: label }),
          ),
          this.pattern(box),
        ),
        box.groups &&
          box.groups.length > 1 &&
          checkbox(t('house.same_face'), box.same_face, (same) => this.set(box, { same_face: same })),
        box.face === undefined && checkbox(t('house.subtract'), box.subtract, (subtract) => this.set(box, { subtract })),
        h(
          'div.buttons',
          {},
          signButton('↑', t('house.move_up', label), () => move(place - 1), place === 0),
          signButton('↓', t('house.move_down', label), () => move(place + 1), place === boxes.length - 1),
          button(t('page.remove', label), () => this.removeBox(box), { disabled: boxes.length === 1 }),
        ),
      ),
      box.face === undefined &&
        numberInput(box.points, (points) => this.set(box, { points }), {
          min: 0,
          placeholder: '0',
          'aria-label': t('house.points_for', label),
        }),
    );
  }

  boxes() {
    const { ruleset } = this;
    const add = () =>
      this.set(ruleset, { boxes: [...ruleset.boxes, { id: unusedId('house-box', ruleset.boxes), add: 'all' }] });
    return h(
      'section.panel',
      {},
      h('div.heading', {}, h('h2', {}, t('house.boxes')), h('span.note', {}, t('house.points'))),
      h(
        'ul',
        {},
        ruleset.boxes.map((box, place) => this.box(box, place)),
      ),
      button(t('house.add_box'), add),
    );
  }
}
