// The house rules in this browser, each under a key of its own so that an import can merge them.

import { EDITION, asItWas } from '../lib/editions.js';
import { keysFrom } from '../lib/shelf.js';
import { load, newId, save } from '../lib/storage.js';
import { toDraft } from './draft.js';
import { fromDraft } from './reader.js';

const PREFIX = 'house.';
/** The most that a ruleset's name may take. */
const NAME_BYTES = 80;

/** @param {string} id */
export const keyOf = (id) => PREFIX + id;

/** Several columns once paused every extra Yahtzee, and a rule from then must not gain one unasked. @param {HouseRule} rule @returns {HouseRule} */
function upgraded({ draft, ...rule }) {
  const wasPaused = draft.columns?.length > 1;
  const extra = wasPaused && { extra_yahtzee: { ...draft.extra_yahtzee, isOn: false } };
  return { ...rule, edition: EDITION, base: asItWas(rule.base), draft: { ...draft, ...extra } };
}

/** @param {string} id */
export function ruleAt(id) {
  const rule = load(keyOf(id), /** @type {HouseRule | undefined} */ (undefined));
  if (typeof rule?.draft?.name !== 'string') return undefined;
  return rule.edition ? rule : upgraded(rule);
}

/** @param {HouseRule} rule */
export const keepRule = (rule) => save(keyOf(rule.id), rule);

/** @param {HouseRule} rule */
export const ruleName = (rule) => rule.ruleset?.name ?? rule.draft.name;

/** @param {string} name @param {string[]} taken */
function unusedName(name, taken) {
  const letters = [...name];
  for (let count = 2; taken.includes(name); count++) {
    while (new Blob([...letters, ` (${count})`]).size > NAME_BYTES) letters.pop();
    name = `${letters.join('')} (${count})`;
  }
  return name;
}

/** Oldest first, with the deleted ones. */
const stored = () =>
  keysFrom(PREFIX)
    .flatMap((key) => ruleAt(key.slice(PREFIX.length)) ?? [])
    .sort((a, b) => a.created - b.created);

export const deletedRules = () => stored().filter((rule) => rule.isDeleted);

/** Newest first. Pickers know a rule by its name, so the later of two alike gets a number, however it came. */
export function keptRules() {
  const rules = stored().filter((rule) => !rule.isDeleted);
  const names = rules.map(ruleName);
  rules.forEach((rule, place) => {
    if (names.indexOf(names[place]) === place) return;
    names[place] = rule.draft.name = unusedName(names[place], names);
    if (rule.ruleset) rule.ruleset.name = names[place];
    keepRule(rule);
  });
  return rules.reverse();
}

/** Never replaces another. @param {Ruleset} given @param {Rules} [base] @returns {HouseRule} */
export function addRule(given, base) {
  const others = keptRules();
  const draft = toDraft({ ...given, name: unusedName(given.name, others.map(ruleName)) });
  const created = Math.max(Date.now(), ...others.map((other) => other.created + 1));
  const rule = { id: newId(), created, edition: EDITION, base, draft, ruleset: fromDraft(draft) };
  keepRule(rule);
  return rule;
}

/** The rule that already is this one, though perhaps numbered. @param {Ruleset} given */
export function twinOf(given) {
  /** @param {Ruleset} ruleset */
  const text = (ruleset) => JSON.stringify({ ...ruleset, name: ruleset.name.replace(/( \(\d+\))+$/, '') });
  const wanted = text(fromDraft(toDraft(given)));
  return keptRules().find(({ ruleset }) => ruleset && text(ruleset) === wanted);
}

/** @param {HouseRule} rule */
export const deleteRule = (rule) => keepRule(Object.assign(rule, { isDeleted: true }));

/** As the newest, it gives way if its name has been taken since. @param {HouseRule} rule */
export const restoreRule = (rule) => keepRule({ ...rule, isDeleted: false, created: Date.now() });
