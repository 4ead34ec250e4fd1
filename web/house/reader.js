// From a draft to its ruleset. The checks are made here as well as by the service, so that an edit reaches
// the other screens at once and every faulty field is marked, not only the first.

import { LIMITS, boxesOf, bytesIn, hasMiddle, mayTakeThrown, pauses } from './draft.js';

const MOST_ROLLS = 5;
const MOST_SPARE = 20;

class Reader {
  /** @type {DraftFault[]} */
  faults = [];

  /** @param {Draft} draft */
  constructor(draft) {
    this.draft = draft;
  }

  /** @param {string} path @param {DraftFault['words']} words */
  fail(path, ...words) {
    this.faults.push({ path, words });
  }

  /** An empty field is 0. @param {string} path @param {string} text */
  whole(path, text, least = 0, most = LIMITS.points) {
    const value = Number(text);
    if (!/^\d*$/.test(text.trim()) || value < least || value > most) this.fail(path, 'house.whole', least, most);
    return value;
  }

  /** Whole numbers between any marks. @param {string} path @param {number} longest */
  list(path, longest, text = '', most = LIMITS.points) {
    const numbers = text.split(/[\s,;./-]+/).filter(Boolean);
    if (numbers.length > longest) this.fail(path, 'house.most_numbers', longest);
    return numbers.map((number) => this.whole(path, number, 0, most));
  }

  /** @param {string} path @param {string} text */
  text(path, text, most = LIMITS.nameBytes) {
    if (bytesIn(text.trim()) > most) this.fail(path, 'house.too_long');
    return text.trim() || undefined;
  }

  /** @param {DraftBox} box @param {string} path @returns {Partial<BoxRule>} */
  pattern({ kind, groups, same_face: sameFace, run, any_of: typed }, path) {
    const dice = Math.min(this.draft.dice, this.draft.scored_dice ?? Infinity);
    /** @param {number} needed */
    const fit = (needed) => (needed >= 1 && needed <= dice) || this.fail(path, 'house.needs_dice', needed, dice);
    if (kind === 'groups') {
      fit(groups.includes(0) ? 0 : groups.reduce((sum, size) => sum + size, 0));
      return { groups, same_face: sameFace || undefined };
    }
    if (kind === 'run') {
      fit(run);
      return { run };
    }
    if (kind !== 'any_of') return {};
    const sets = typed.split(/[\s,;.]+/).filter(Boolean);
    if (sets.length === 0 || !sets.every((set) => /^[1-6]+$/.test(set))) this.fail(path, 'house.bad_sets');
    else fit(Math.max(...sets.map((set) => set.length)));
    return { any_of: sets };
  }

  /** @param {DraftBox} way a box, or one of its cases @param {string} path @returns {CaseRule} */
  way(way, path) {
    const points = this.whole(`${path}.points`, way.points);
    const later = this.list(`${path}.later`, MOST_ROLLS - 1, way.later);
    const sum = this.list(`${path}.sum`, 2, way.sum);
    return {
      ...this.pattern(way, `${path}.${way.kind}`),
      sum: sum.length > 0 ? [Math.min(...sum), Math.max(...sum)] : undefined,
      points: later.length > 0 ? [points, ...later] : points || undefined,
      add: way.add === 'none' ? undefined : way.add,
    };
  }

  /** @param {DraftBox} box @returns {BoxRule} */
  box(box) {
    const path = `boxes[${this.draft.boxes.indexOf(box)}]`;
    const named = { id: box.id, label: this.text(`${path}.label`, box.label) ?? box.firstLabel, aliases: box.aliases };
    if (box.kind === 'face') {
      const first = boxesOf(this.draft).find(({ kind, face }) => kind === 'face' && face === box.face);
      if (first !== box) this.fail(`${path}.face`, 'house.face_taken', box.face);
      else this.whole(`${path}.face`, String(box.face), 1, 6);
      return { ...named, face: box.face };
    }
    const times = this.list(`${path}.times`, MOST_ROLLS, box.times, LIMITS.multiplier);
    return {
      ...named,
      ...(box.kind === 'cases'
        ? { cases: box.cases?.map((way, place) => this.way(way, `${path}.cases[${place}]`)) }
        : this.way(box, path)),
      times: times.length > 1 ? times : times[0],
      after: boxesOf(this.draft).find(({ id }) => id === box.after)?.id,
      subtract: box.subtract || undefined,
    };
  }

  /** @returns {Partial<Ruleset>} */
  options() {
    const { upper_bonus: bonus, extra_yahtzee: extra, ordered_pair: pair, product } = this.draft;
    const paused = pauses(this.draft);
    const hasPair = pair.isOn && !paused.ordered_pair;
    if (hasPair && pair.high === pair.low) this.fail('ordered_pair.low', 'house.same_box');
    const steps = bonus.steps?.map((step, place) => ({
      threshold: bonus.isOn ? this.whole(`upper_bonus.steps[${place}].threshold`, step.threshold, 1) : 0,
      points: bonus.isOn ? this.whole(`upper_bonus.steps[${place}].points`, step.points) : 0,
    }));
    return {
      ...(bonus.isOn &&
        !paused.upper_bonus && {
          upper_bonus: {
            threshold: this.whole('upper_bonus.threshold', bonus.threshold, 1),
            points: this.whole('upper_bonus.points', bonus.points),
            add_excess: bonus.add_excess || undefined,
            steps: steps?.length ? steps : undefined,
          },
        }),
      ...(product?.isOn && !paused.product && { product: { high: product.high, low: product.low, times: product.times } }),
      ...(hasPair && { ordered_pair: { high: pair.high, low: pair.low } }),
      ...(extra.isOn &&
        !paused.extra_yahtzee && {
          extra_yahtzee: {
            box: extra.box,
            points: this.whole('extra_yahtzee.points', extra.points),
            limit: extra.limit.trim() ? this.whole('extra_yahtzee.limit', extra.limit) : undefined,
            joker: extra.joker,
          },
        }),
    };
  }

  columns() {
    const columns = this.draft.columns.map((column, place) => {
      const { id, kind, multiplier } = column;
      const times = this.whole(`columns[${place}].multiplier`, multiplier.trim() || '1', 1, LIMITS.multiplier);
      return {
        id,
        kind,
        middle: hasMiddle(column) ? column.middle : undefined,
        all_thrown: (mayTakeThrown(column) && column.all_thrown) || undefined,
        multiplier: times === 1 ? undefined : times,
      };
    });
    return JSON.stringify(columns) === '[{"id":"free","kind":"free"}]' ? undefined : columns;
  }

  ruleset() {
    const { draft } = this;
    const spare = draft.spare_rolls;
    const name = this.text('name', draft.name) ?? '';
    if (!name) this.fail('name', 'house.no_name');
    if (boxesOf(draft).length > LIMITS.boxes) this.fail('boxes', 'house.most_boxes', LIMITS.boxes);
    if (draft.columns.length > LIMITS.columns) this.fail('columns', 'house.most_columns', LIMITS.columns);
    return {
      format: 1,
      name,
      description: this.text('description', draft.description ?? '', LIMITS.descriptionBytes),
      aliases: draft.aliases,
      dice: draft.dice,
      scored_dice: Number(draft.scored_dice) < draft.dice ? draft.scored_dice : undefined,
      rolls: draft.rolls,
      last_turn_rolls: draft.last_turn_rolls === draft.rolls ? undefined : draft.last_turn_rolls,
      spare_rolls: spare?.isOn ? { start: this.whole('spare_rolls.start', spare.start, 0, MOST_SPARE), save: spare.save } : undefined,
      boxes: boxesOf(draft).map((box) => this.box(box)),
      ...this.options(),
      columns: this.columns(),
    };
  }
}

/** @param {Draft} draft @returns {{ruleset: Ruleset, faults: DraftFault[]}} the ruleset is void if there are faults */
export function fromDraft(draft) {
  const reader = new Reader(draft);
  return { ruleset: JSON.parse(JSON.stringify(reader.ruleset())), faults: reader.faults };
}
