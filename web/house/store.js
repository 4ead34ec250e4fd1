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

/**
 * Upgrades a rule that was stored without an `edition`. If it has several columns, it was played without extras even if
 * they are ticked, so they are unticked to keep the game the same.
 * @param {HouseRule} rule @returns {HouseRule}
 */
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

/**
 * The rules that are not deleted, newest first. Game pickers identify a rule by its name, so if two share a name, as
 * they may after an import, the later one is renamed with a number.
 */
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

/**
 * Stores a new rule. If its name is taken, it gets a number, so that no other rule is replaced.
 * @param {Ruleset} given @param {Rules} [base] @returns {HouseRule}
 */
export function addRule(given, base) {
  const others = keptRules();
  const draft = toDraft({ ...given, name: unusedName(given.name, others.map(ruleName)) });
  const created = Math.max(Date.now(), ...others.map((other) => other.created + 1));
  const rule = { id: newId(), created, edition: EDITION, base, draft, ruleset: fromDraft(draft) };
  keepRule(rule);
  return rule;
}

/**
 * Finds a stored rule that equals the given one, ignoring a number such as " (2)" after the name.
 * @param {Ruleset} given
 */
export function twinOf(given) {
  /** @param {Ruleset} ruleset */
  const text = (ruleset) => JSON.stringify({ ...ruleset, name: ruleset.name.replace(/( \(\d+\))+$/, '') });
  const wanted = text(fromDraft(toDraft(given)));
  return keptRules().find(({ ruleset }) => ruleset && text(ruleset) === wanted);
}

/** @param {HouseRule} rule */
export const deleteRule = (rule) => keepRule(Object.assign(rule, { isDeleted: true }));

/**
 * A restored rule counts as the newest, so it is the one to be renamed if its name has been taken.
 * @param {HouseRule} rule
 */
export const restoreRule = (rule) => keepRule({ ...rule, isDeleted: false, created: Date.now() });
