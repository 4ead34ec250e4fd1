// What the parts of the house rules form share. The server says whether the result is a game.

import { t } from '../lib/words.js';

/** @param {string} key @param {string[]} values @returns {[string, string][]} */
export const worded = (key, values) => values.map((value) => [value, t(key + value)]);

/** @param {string} stem @param {{id: string}[]} taken @returns {string} */
export function unusedId(stem, taken, count = 1) {
  const id = count > 1 ? `${stem}-${count}` : stem;
  return taken.some((other) => other.id === id) ? unusedId(stem, taken, count + 1) : id;
}

export class DraftForm {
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
}
