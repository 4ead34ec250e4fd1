// Converts two stored entries into house rules: `house-rules`, a list of the rules that have been played, and
// `house-draft`, one draft.

import { toDraft } from '../house/draft.js';
import { faultsOf } from '../house/faults.js';
import { fromDraft } from '../house/reader.js';
import { addRule, keepRule, keyOf, twinOf } from '../house/store.js';
import { asItWas } from '../lib/editions.js';
import { entryOf } from '../lib/storage.js';

/** @param {string} [played] @param {string} [draft] @returns {{ruleset: Ruleset, base?: Rules}[]} oldest first */
const rulesIn = (played, draft) => [
  ...(entryOf(played)?.value ?? []).map((/** @type {Ruleset} */ ruleset) => ({ ruleset })).reverse(),
  ...[entryOf(draft)?.value ?? []].flat(),
];

/** @param {Record<string, string>} entries */
export function hasSoundOldRules(entries) {
  try {
    return rulesIn(entries['house-rules'], entries['house-draft']).every(({ ruleset }) => fromDraft(toDraft(ruleset)));
  } catch {
    return false;
  }
}

/** Gives the keys of the rules that it added. @param {string} [played] @param {string} [draft] */
export async function convertOldRules(played, draft) {
  const added = [];
  for (const { ruleset, base: named } of rulesIn(played, draft)) {
    const base = asItWas(named);
    const twin = twinOf(ruleset);
    const rule = twin ?? addRule(ruleset);
    if (!twin) added.push(keyOf(rule.id));
    if (!base) continue;
    // The draft may be invalid, so its ruleset is stored, and offered for play, only once it passes the check.
    keepRule({ ...rule, base, ruleset: twin?.ruleset });
    if ((await faultsOf(rule.draft)).size === 0) keepRule({ ...rule, base });
  }
  return added;
}
