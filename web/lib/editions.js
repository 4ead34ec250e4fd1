// Two built-in games have gained a rule. What was stored before that keeps the rules it had, under their new names.

/** Games and house rules that lack it were stored before the change. */
export const EDITION = 2;

const CHANGED = ['generala', 'triple-yahtzee'];

/** Today's name for what a name meant then. @template {Rules | undefined} T @param {T} rules */
export const asItWas = (rules) => (typeof rules === 'string' && CHANGED.includes(rules) ? `${rules}-plain` : rules);

/** A stored game's record, naming the rules that it was played by. @param {Pick<Game, 'record' | 'edition'>} game */
export const recordAsPlayed = ({ record, edition }) => (edition ? record : record.replace(/^rules: (.*)$/m, (_, name) => `rules: ${asItWas(name)}`));
