// Release 0.1 kept one list of the rules that had been played, and one draft.

import { forget, isSaving, load } from '../lib/storage.js';
import { faultsOf } from './faults.js';
import { addRule, keepRule, keptRules, twinOf } from './store.js';

/** The draft may have been left with a fault, so it is on offer only once the service has passed it. @param {HouseRule} rule */
async function offerIfSound(rule) {
  const { size } = await faultsOf(rule.draft);
  const isUntouched = keptRules().some(({ id, draft }) => id === rule.id && JSON.stringify(draft) === JSON.stringify(rule.draft));
  if (size === 0 && isUntouched) keepRule(rule);
}

/** All is stored at once; the promise is for the draft's check. */
export function upgradeHouseRules() {
  const played = load('house-rules', /** @type {Ruleset[]} */ ([]));
  const draft = load('house-draft', /** @type {{base: Rules, ruleset: Ruleset} | null} */ (null));
  if (played.length === 0 && !draft) return undefined;
  for (const ruleset of [...played].reverse()) if (!twinOf(ruleset)) addRule(ruleset);
  const twin = draft && twinOf(draft.ruleset);
  const rule = draft && { ...(twin ?? addRule(draft.ruleset)), base: draft.base };
  if (rule) keepRule({ ...rule, ruleset: twin?.ruleset });
  if (isSaving()) ['house-rules', 'house-draft'].forEach(forget);
  return rule ? offerIfSound(rule) : undefined;
}
