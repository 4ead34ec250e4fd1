// One house rule being edited. Every keystroke is saved, and other screens get its last form without a fault.

import { Refusal, ask, reasonFor } from '../lib/api.js';
import { redraw } from '../lib/dom.js';
import { t } from '../lib/words.js';
import { LIMITS, boxesOf } from './draft.js';
import { fromDraft } from './reader.js';
import { Score } from './score.js';
import { keepRule, keptRules, ruleName } from './store.js';

export class Editing {
  /** The message for each faulty field, by its path in the draft. @type {Map<string, string>} */
  faults = new Map();
  /** What each box is called until it is given a name. @type {Map<string, string>} */
  usualLabels = new Map();
  /** @type {RulesView | undefined} */
  view;
  /** The id of the box whose settings are on show. */
  openBox = '';
  isSharing = false;
  /** The link that is on the clipboard. */
  copied = '';
  /** The field last changed, and the rules before that. @type {{part: object, field: string, before?: Ruleset} | undefined} */
  #typing;

  /** @param {HouseRule} rule @param {AbortSignal} signal */
  constructor(rule, signal) {
    this.rule = rule;
    this.signal = signal;
    this.accepted = rule.ruleset;
    this.firstName = ruleName(rule);
    this.score = new Score(rule.base, signal);
  }

  get draft() {
    return this.rule.draft;
  }

  async start() {
    this.#read();
    await Promise.all([this.#learnLabels(), this.#describe()]);
  }

  /** Takes up what another tab has saved. @param {HouseRule} rule */
  async adopt(rule) {
    this.rule = rule;
    this.#typing = undefined;
    await this.start().catch(reasonFor);
    redraw();
  }

  /** @template {object} T @param {T} part of the draft @param {Partial<T>} changes */
  set(part, changes) {
    const [field] = Object.keys(changes);
    if (this.#typing?.part !== part || this.#typing.field !== field)
      this.#typing = { part, field, before: this.rule.ruleset };
    Object.assign(part, changes);
    // Rubbing out 63 passes through 6, which nobody meant.
    const ruleset = this.#read() ?? this.#typing.before;
    const isNew = ruleset && JSON.stringify(ruleset) !== JSON.stringify(this.rule.ruleset);
    if (isNew) this.rule.ruleset = ruleset;
    if (ruleName(this.rule) !== this.firstName)
      this.rule.formerNames = [...new Set([...(this.rule.formerNames ?? []), this.firstName])];
    keepRule(this.rule);
    if (isNew) void this.#describe().then(redraw, reasonFor);
    redraw();
  }

  /** @param {DraftBox} box */
  labelOf = (box) => box.label.trim() || box.firstLabel || this.usualLabels.get(box.id) || box.id;

  /** Finds the draft's faults, and returns its ruleset if it has none. */
  #read() {
    const { ruleset, faults } = fromDraft(this.draft);
    if (keptRules().some((other) => other.id !== this.rule.id && ruleName(other) === ruleset.name))
      faults.unshift({ path: 'name', words: ['house.name_taken'] });
    this.faults = new Map(faults.map(({ path, words }) => [path, t(...words)]));
    return faults.length === 0 ? ruleset : undefined;
  }

  /** Asked apart from the rules, which leave out removed boxes and hide a renamed one's usual label. */
  async #learnLabels() {
    const ids = this.draft.boxes.map(({ id }) => ({ id }));
    while (ids.length > 0) {
      /** @type {RulesView} */
      const view = await ask('describe', { rules: { boxes: ids.splice(0, LIMITS.boxes) } }, this.signal);
      for (const { id, label } of view.boxes) this.usualLabels.set(id, label);
    }
  }

  /** The service has the last word, even after the reader has left. */
  async #describe() {
    const { ruleset } = this.rule;
    if (!ruleset) return;
    try {
      /** @type {RulesView} */
      const view = await ask('describe', { rules: ruleset });
      if (ruleset !== this.rule.ruleset) return;
      this.view = view;
      this.accepted = ruleset;
      this.score.follow(ruleset);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (ruleset !== this.rule.ruleset) return;
      this.rule.ruleset = this.accepted === ruleset ? undefined : this.accepted;
      keepRule(this.rule);
      this.faults.set(this.#inDraft(error.fault.path ?? ''), error.message);
    }
  }

  /** A draft also counts its removed boxes, and has one field for a whole list. @param {string} path */
  #inDraft(path) {
    return path
      .replace(/(groups|any_of|sum|times|points)\[\d+\]$/, '$1')
      .replace(/^boxes\[(\d+)\]/, (_, place) => `boxes[${this.draft.boxes.indexOf(boxesOf(this.draft)[place])}]`);
  }
}
