// One house rule being edited. Every keystroke is saved, but other screens see only its last valid version.

import { reasonFor } from '../lib/api.js';
import { catalogue, describe } from '../lib/catalogue.js';
import { redraw } from '../lib/dom.js';
import { t } from '../lib/words.js';
import { faultsOf } from './faults.js';
import { fromDraft } from './reader.js';
import { Score } from './score.js';
import { keepRule, keptRules, ruleName } from './store.js';

/** Settles once every edit so far has been checked. The checks run in order, even after the user leaves the screen. */
export let checking = Promise.resolve();

export class Editing {
  /** The message for each faulty field, by its path in the draft. @type {Map<string, string>} */
  faults = new Map();
  /** What each box is called until it is given a name. @type {Map<string, string>} */
  usualLabels = new Map();
  /** @type {RulesView | undefined} */
  view;
  /** The id of the box whose settings are on show. */
  openBox = '';
  /** The field last changed, and the rules before that. @type {{part: object, field: string, before?: Ruleset} | undefined} */
  #typing;

  /** @param {HouseRule} rule @param {AbortSignal} signal */
  constructor(rule, signal) {
    this.rule = rule;
    this.signal = signal;
    this.firstName = ruleName(rule);
    this.score = new Score(rule.base, signal);
  }

  get draft() {
    return this.rule.draft;
  }

  async start() {
    await Promise.all([this.#learnLabels(), this.#checkSoon()]);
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
    if (this.#typing?.part !== part || this.#typing.field !== field) this.#typing = { part, field };
    Object.assign(part, changes);
    keepRule(this.rule);
    void this.#checkSoon().then(redraw);
    redraw();
  }

  /** @param {DraftBox} box */
  labelOf = (box) => box.label.trim() || box.firstLabel || this.usualLabels.get(box.id) || box.id;

  /**
   * Fetches each box's default label. This takes its own request, because the description of the edited rules omits
   * removed boxes and gives only the new label of a renamed one.
   */
  async #learnLabels() {
    const ids = this.draft.boxes.map(({ id }) => ({ id }));
    while (ids.length > 0) {
      const view = await describe(/** @type {Ruleset} */ ({ boxes: ids.splice(0, catalogue.limits.boxes) }), this.signal);
      for (const { id, label } of view.boxes) this.usualLabels.set(id, label);
    }
  }

  #checkSoon() {
    const [rule, draft, typing] = [this.rule, structuredClone(this.draft), this.#typing];
    const checked = checking.then(() => this.#check(rule, draft, typing));
    checking = checked.catch(() => {});
    return checked;
  }

  /** @param {HouseRule} rule @param {Draft} draft as it was after one edit @param {{before?: Ruleset}} typing */
  async #check(rule, draft, typing = {}) {
    const stated = fromDraft(draft);
    const faults = await faultsOf(draft);
    if (!stated.name) faults.set('name', t('house.no_name'));
    if (keptRules().some((other) => other.id !== rule.id && ruleName(other) === stated.name)) faults.set('name', t('house.name_taken'));
    // An invalid draft falls back to the rules from before this field was edited, not to the last valid keystroke.
    // Deleting 63 passes through 6, which is valid but which nobody meant.
    typing.before ??= rule.ruleset;
    const ruleset = faults.size === 0 ? stated : typing.before;
    const view = ruleset && (await describe(ruleset).catch((error) => void reasonFor(error)));
    if (rule !== this.rule) return;
    Object.assign(this, { faults, view });
    if (view && ruleset) this.score.follow(ruleset);
    if (JSON.stringify(view && ruleset) === JSON.stringify(rule.ruleset)) return;
    rule.ruleset = view && ruleset;
    if (ruleName(rule) !== this.firstName) rule.formerNames = [...new Set([...(rule.formerNames ?? []), this.firstName])];
    keepRule(rule);
  }
}
