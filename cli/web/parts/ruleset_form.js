// A control for each field of the ruleset format. The server says whether the result is a game.

import { h } from '../lib/dom.js';
import { t } from '../lib/words.js';
import { button, checkbox, field, numberInput, segments, select, signButton, textInput } from './fields.js';

/** The fields that each kind of box begins with. @type {Record<string, Partial<BoxRule>>} */
const PATTERNS = {
  any: {},
  face: { face: 1, points: undefined, add: undefined, subtract: undefined },
  groups: { groups: [2] },
  run: { run: 3 },
  any_of: { any_of: ['135'] },
};
const NO_PATTERN = { face: undefined, groups: undefined, same_face: undefined, run: undefined, any_of: undefined };
const KINDS = ['free', 'down', 'up', 'dry', 'announced'];

/** @param {string} key @param {string[]} values @returns {[string, string][]} */
const worded = (key, values) => values.map((value) => [value, t(key + value)]);

/** @param {string} stem @param {{id: string}[]} taken @returns {string} */
function unusedId(stem, taken, count = 1) {
  const id = count > 1 ? `${stem}-${count}` : stem;
  return taken.some((other) => other.id === id) ? unusedId(stem, taken, count + 1) : id;
}

class RulesetForm {
  /** @param {Ruleset} ruleset edited in place @param {RulesView} view @param {() => void} edited */
  constructor(ruleset, view, edited) {
    this.ruleset = ruleset;
    this.view = view;
    this.edited = edited;
  }

  /** @template {object} T @param {T} part @param {Partial<T>} changes */
  set(part, changes) {
    Object.assign(part, changes);
    this.edited();
  }

  /** @param {BoxRule} box */
  labelOf(box) {
    return box.label || this.view.boxes.find(({ id }) => id === box.id)?.label || box.id;
  }

  /** @param {string} key @param {string} chosen @param {(id: string) => void} change */
  boxChoice(key, chosen, change) {
    return field(t(key), select(this.ruleset.boxes.map((box) => [box.id, this.labelOf(box)]), chosen, change));
  }

  basics() {
    const { ruleset } = this;
    /** @param {number[]} values @returns {[string, string][]} */
    const counts = (values) => values.map((value) => [String(value), String(value)]);
    return h('div.panel', {},
      field(t('page.rules_name'), textInput(ruleset.name, (name) => this.set(ruleset, { name }))),
      h('div.fields.uneven', {},
        segments(t('page.dice'), counts([5, 6]), String(ruleset.dice), (dice) => this.set(ruleset, { dice: Number(dice) })),
        segments(t('page.rolls'), counts([1, 2, 3, 4, 5]), String(ruleset.rolls), (rolls) => this.set(ruleset, { rolls: Number(rolls) }))));
  }

  /** @param {BoxRule} box */
  pattern(box) {
    const kind = /** @type {const} */ (['face', 'groups', 'run', 'any_of']).find((key) => box[key] !== undefined) ?? 'any';
    return [
      field(t('rules.needs'), select(worded('page.pattern_', Object.keys(PATTERNS)), kind, (chosen) => this.set(box, { ...NO_PATTERN, ...PATTERNS[chosen] }))),
      kind === 'face' && field(t('page.face'), numberInput(box.face, (face = 0) => this.set(box, { face }))),
      kind === 'run' && field(t('page.run'), numberInput(box.run, (run = 0) => this.set(box, { run }))),
      box.groups && field(t('page.groups'), textInput(box.groups.join(' '), (text) => this.set(box, { groups: (text.match(/\d/g) ?? []).map(Number) }))),
      box.any_of && field(t('page.sets'), textInput(box.any_of.join(' '), (text) => this.set(box, { any_of: text.match(/\d+/g) ?? [] }))),
      kind !== 'face' && field(t('page.add'), select(worded('page.add_', ['none', 'matched', 'all']), box.add ?? 'none', (add) => this.set(box, { add }))),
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
    return h('li.box', { 'data-key': box.id },
      h('details', { open: !known },
        h('summary', {}, h('span', {}, h('strong', {}, label), h('small', {}, known && (known.face ? known.scores : `${known.needs} → ${known.scores}`)))),
        h('div.fields', {}, field(t('page.box_name'), textInput(box.label ?? '', (text) => this.set(box, { label: text }), { placeholder: label })), this.pattern(box)),
        box.groups && box.groups.length > 1 && checkbox(t('page.same_face'), box.same_face, (same) => this.set(box, { same_face: same })),
        box.face === undefined && checkbox(t('page.subtract'), box.subtract, (subtract) => this.set(box, { subtract })),
        h('div.buttons', {},
          signButton('↑', t('page.move_up', label), () => move(place - 1), place === 0),
          signButton('↓', t('page.move_down', label), () => move(place + 1), place === boxes.length - 1),
          button(t('page.remove', label), () => this.removeBox(box), { disabled: boxes.length === 1 }))),
      box.face === undefined &&
        numberInput(box.points, (points) => this.set(box, { points }), { min: 0, placeholder: '0', 'aria-label': t('page.points_for', label) }));
  }

  boxes() {
    const { ruleset } = this;
    const add = () => this.set(ruleset, { boxes: [...ruleset.boxes, { id: unusedId('house-box', ruleset.boxes), add: 'all' }] });
    return h('section.panel', {},
      h('div.heading', {}, h('h2', {}, t('page.boxes')), h('span.note', {}, t('page.points'))),
      h('ul', {}, ruleset.boxes.map((box, place) => this.box(box, place))),
      button(t('page.add_box'), add));
  }

  bonuses() {
    const { ruleset, view } = this;
    const { upper_bonus: bonus, ordered_pair: pair, extra_yahtzee: extra, boxes } = ruleset;
    const [last, previous = last] = boxes.map(({ id }) => id).reverse();
    const alike = boxes.find(({ groups }) => groups?.[0] === ruleset.dice)?.id ?? last;
    return h('section.panel', {},
      h('h2', {}, t('page.bonuses')),
      checkbox(t('page.upper_bonus'), Boolean(bonus), (on) => this.set(ruleset, { upper_bonus: on ? { threshold: view.threshold || 1, points: 0 } : undefined })),
      bonus && h('div.fields.nested', {},
        field(t('page.bonus_points'), numberInput(bonus.points, (points) => this.set(bonus, { points }))),
        field(t('page.threshold'), numberInput(bonus.threshold, (threshold) => this.set(bonus, { threshold }))),
        checkbox(t('page.excess'), bonus.add_excess, (on) => this.set(bonus, { add_excess: on }))),
      checkbox(t('page.extra_rule'), Boolean(extra), (on) => this.set(ruleset, { extra_yahtzee: on ? { box: alike, points: 0, joker: 'none' } : undefined })),
      extra && h('div.fields.nested', {},
        this.boxChoice('rules.box', extra.box, (box) => this.set(extra, { box })),
        field(t('page.extra_points'), numberInput(extra.points, (points) => this.set(extra, { points }))),
        field(t('page.limit'), numberInput(extra.limit, (limit) => this.set(extra, { limit }), { placeholder: t('page.none') })),
        field(t('page.joker'), select(worded('page.joker_', ['none', 'free', 'forced']), extra.joker, (joker) => this.set(extra, { joker })))),
      checkbox(t('page.pair'), Boolean(pair), (on) => this.set(ruleset, { ordered_pair: on ? { high: previous, low: last } : undefined })),
      pair && h('div.fields.nested', {},
        this.boxChoice('page.high', pair.high, (high) => this.set(pair, { high })),
        this.boxChoice('page.low', pair.low, (low) => this.set(pair, { low }))));
  }

  columns() {
    const columns = this.ruleset.columns ?? [{ id: 'free', kind: 'free' }];
    /** @param {typeof columns} changed */
    const put = (changed) => this.set(this.ruleset, { columns: changed, ...(changed.length > 1 && { extra_yahtzee: undefined }) });
    const unused = KINDS.find((kind) => columns.every((column) => column.kind !== kind)) ?? KINDS[0];
    return h('section.panel', {},
      h('div.heading', {}, h('h2', {}, t('page.columns')), h('span.note', {}, t('page.multiplier'))),
      columns.map((column, place) =>
        h('div.row', {},
          select(worded('page.kind_', KINDS), column.kind,
            (kind) => put(columns.with(place, { ...column, kind, id: unusedId(kind, columns.toSpliced(place, 1)) })),
            { 'aria-label': t('page.column_kind', place + 1) }),
          numberInput(column.multiplier, (multiplier) => put(columns.with(place, { ...column, multiplier })),
            { min: 1, placeholder: '1', 'aria-label': t('page.column_times', place + 1) }),
          signButton('×', t('page.remove', t('page.column_n', place + 1)), () => put(columns.toSpliced(place, 1)), columns.length === 1))),
      this.ruleset.extra_yahtzee && h('p.note', {}, t('page.columns_end_extra')),
      button(t('page.add_column'), () => put([...columns, { id: unusedId(unused, columns), kind: unused }])));
  }
}

/** @param {Ruleset} ruleset @param {RulesView} view its last valid form @param {() => void} edited */
export function drawRulesetForm(ruleset, view, edited) {
  const form = new RulesetForm(ruleset, view, edited);
  return [form.basics(), form.boxes(), form.bonuses(), form.columns()];
}
