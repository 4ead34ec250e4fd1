// Release 0.1 kept one list of the rules that had been played, and one draft.

import { forget, isSaving, load } from '../lib/storage.js';
import { faultsOf } from './faults.js';
import { addRule, keepRule, twinOf } from './store.js';

export function upgradeHouseRules() {
  const played = load('house-rules', /** @type {Ruleset[]} */ ([]));
  const draft = load('house-draft', /** @type {{base: Rules, ruleset: Ruleset} | null} */ (null));
  if (played.length === 0 && !draft) return;
  for (const ruleset of [...played].reverse()) if (!twinOf(ruleset)) addRule(ruleset);
  if (draft) {
    const rule = { ...(twinOf(draft.ruleset) ?? addRule(draft.ruleset)), base: draft.base };
    keepRule(rule);
    // It may have been left with a fault.
    void faultsOf(rule.draft).then(({ size }) => size > 0 && keepRule({ ...rule, ruleset: undefined }));
  }
  if (isSaving()) ['house-rules', 'house-draft'].forEach(forget);
}
