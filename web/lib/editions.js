// In data stored without an `edition`, `generala` and `triple-yahtzee` mean the games that are named `generala-plain`
// and `triple-yahtzee-plain`. They are renamed on loading, so that they keep their rules.

/** This is stored with every game and house rule, to show that its rules need no renaming. */
export const EDITION = 2;

const CHANGED = ['generala', 'triple-yahtzee'];

/**
 * Returns the current name of rules that were stored without an `edition`.
 * @template {Rules | undefined} T @param {T} rules
 */
export const asItWas = (rules) => (typeof rules === 'string' && CHANGED.includes(rules) ? `${rules}-plain` : rules);

/** A stored game's record, naming the rules that it was played by. @param {Pick<Game, 'record' | 'edition'>} game */
export const recordAsPlayed = ({ record, edition }) => (edition ? record : record.replace(/^rules: (.*)$/m, (_, name) => `rules: ${asItWas(name)}`));
