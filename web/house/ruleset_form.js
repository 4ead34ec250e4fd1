// A control for each field of the ruleset format.

import { h } from '../lib/dom.js';
import { t } from '../lib/words.js';
import { button, checkbox, field, numberInput, segments, select, signButton, textInput } from '../parts/fields.js';
import { BoxesForm } from './boxes_form.js';
import { DraftForm, unusedId, worded } from './draft_form.js';

const KINDS = ['free', 'down', 'up', 'dry', 'announced'];

class RulesetForm extends DraftForm {
  /** @param {string} key @param {string} chosen @param {(id: string) => void} change */
  boxChoice(key, chosen, change) {
    return field(
      t(key),
      select(
        this.ruleset.boxes.map((box) => [box.id, this.labelOf(box)]),
        chosen,
        change,
      ),
    );
  }

  basics() {
    const { ruleset } = this;
    /** @param {number[]} values @returns {[string, string][]} */
    const counts = (values) => values.map((value) => [String(value), String(value)]);
    return h(
      'div.panel',
      {},
      field(
        t('house.rules_name'),
        textInput(ruleset.name, (name) => this.set(ruleset, { name })),
      ),
      h(
        'div.fields.uneven',
        {},
        segments(t('page.dice'), counts([5, 6]), String(ruleset.dice), (dice) =>
          this.set(ruleset, { dice: Number(dice) }),
        ),
        segments(t('house.rolls'), counts([1, 2, 3, 4, 5]), String(ruleset.rolls), (rolls) =>
          this.set(ruleset, { rolls: Number(rolls) }),
        ),
      ),
    );
  }

  bonuses() {
    const { ruleset, view } = this;
    const { upper_bonus: bonus, ordered_pair: pair, extra_yahtzee: extra, boxes } = ruleset;
    const [last, previous = last] = boxes.map(({ id }) => id).reverse();
    const alike = boxes.find(({ groups }) => groups?.[0] === ruleset.dice)?.id ?? last;
    return h(
      'section.panel',
      {},
      h('h2', {}, t('house.bonuses')),
      checkbox(t('house.upper_bonus'), Boolean(bonus), (on) =>
        this.set(ruleset, { upper_bonus: on ? { threshold: view.threshold || 1, points: 0 } : undefined }),
      ),
      bonus &&
        h(
          'div.fields.nested',
          {},
          field(
            t('house.bonus_points'),
            numberInput(bonus.points, (points) => this.set(bonus, { points })),
          ),
          field(
            t('house.threshold'),
            numberInput(bonus.threshold, (threshold) => this.set(bonus, { threshold })),
          ),
          checkbox(t('house.excess'), bonus.add_excess, (on) => this.set(bonus, { add_excess: on })),
        ),
      checkbox(t('house.extra_rule'), Boolean(extra), (on) =>
        this.set(ruleset, { extra_yahtzee: on ? { box: alike, points: 0, joker: 'none' } : undefined }),
      ),
      extra &&
        h(
          'div.fields.nested',
          {},
          this.boxChoice('rules.box', extra.box, (box) => this.set(extra, { box })),
          field(
            t('house.extra_points'),
            numberInput(extra.points, (points) => this.set(extra, { points })),
          ),
          field(
            t('house.limit'),
            numberInput(extra.limit, (limit) => this.set(extra, { limit }), { placeholder: t('page.none') }),
          ),
          field(
            t('house.joker'),
            select(worded('house.joker_', ['none', 'free', 'forced']), extra.joker, (joker) =>
              this.set(extra, { joker }),
            ),
          ),
        ),
      checkbox(t('house.pair'), Boolean(pair), (on) =>
        this.set(ruleset, { ordered_pair: on ? { high: previous, low: last } : undefined }),
      ),
      pair &&
        h(
          'div.fields.nested',
          {},
          this.boxChoice('house.high', pair.high, (high) => this.set(pair, { high })),
          this.boxChoice('house.low', pair.low, (low) => this.set(pair, { low })),
        ),
    );
  }

  columns() {
    const columns = this.ruleset.columns ?? [{ id: 'free', kind: 'free' }];
    /** @param {typeof columns} changed */
    const put = (changed) =>
      this.set(this.ruleset, { columns: changed, ...(changed.length > 1 && { extra_yahtzee: undefined }) });
    const unused = KINDS.find((kind) => columns.every((column) => column.kind !== kind)) ?? KINDS[0];
    return h(
      'section.panel',
      {},
      h('div.heading', {}, h('h2', {}, t('house.columns')), h('span.note', {}, t('house.multiplier'))),
      columns.map((column, place) =>
        h(
          'div.row',
          {},
          select(
            worded('house.kind_', KINDS),
            column.kind,
            (kind) => put(columns.with(place, { ...column, kind, id: unusedId(kind, columns.toSpliced(place, 1)) })),
            { 'aria-label': t('house.column_kind', place + 1) },
          ),
          numberInput(column.multiplier, (multiplier) => put(columns.with(place, { ...column, multiplier })), {
            min: 1,
            placeholder: '1',
            'aria-label': t('house.column_times', place + 1),
          }),
          signButton(
            '×',
            t('page.remove', t('house.column_n', place + 1)),
            () => put(columns.toSpliced(place, 1)),
            columns.length === 1,
          ),
        ),
      ),
      this.ruleset.extra_yahtzee && h('p.note', {}, t('house.columns_end_extra')),
      button(t('house.add_column'), () => put([...columns, { id: unusedId(unused, columns), kind: unused }])),
    );
  }
}

/** @param {Ruleset} ruleset @param {RulesView} view its last valid form @param {() => void} edited */
export function drawRulesetForm(ruleset, view, edited) {
  const form = new RulesetForm(ruleset, view, edited);
  return [form.basics(), new BoxesForm(ruleset, view, edited).boxes(), form.bonuses(), form.columns()];
}
