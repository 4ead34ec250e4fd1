// Checks on options, for callers whom no compiler checks.

import { YatzError } from './error.js';
import { badValue, isObject } from './request.js';

/** @typedef {Record<string, [wanted: string, fits: (value: any) => boolean]>} Checks */

/** @type {Checks[string]} */
const COUNT = ['a number from 1 to 2 ** 53', (value) => typeof value === 'number' && value >= 1 && value <= 2 ** 53];
/** @type {Checks[string]} */
const FUNCTION = ['a function', (value) => typeof value === 'function'];

/** @type {Checks} */
export const LIMITS = { memoryBytes: COUNT, wholeStates: COUNT, endgameStates: COUNT };

/** @type {Checks} */
export const OPEN_OPTIONS = {
  rules: ["a game's name or a ruleset", (value) => typeof value === 'string' || isObject(value)],
  lang: ["a language's code", (value) => typeof value === 'string'],
  limits: ['an object', isObject],
  cache: ['true, false or a folder', (value) => typeof value === 'boolean' || (typeof value === 'string' && value !== '')],
  onProgress: FUNCTION,
};

/** @type {Checks} */
export const CALL_OPTIONS = {
  signal: ['an AbortSignal', (value) => typeof value?.throwIfAborted === 'function'],
  onProgress: FUNCTION,
};

/** @template {object} T @param {T} options @param {Checks} checks @returns {T} those that are set */
export function checked(options, checks) {
  if (!isObject(options)) throw badValue('options', 'an object');
  const given = Object.entries(options).filter(([, value]) => value !== undefined);
  for (const [field, value] of given) {
    if (!Object.hasOwn(checks, field)) {
      const message = `There is no option "${field}". Use any of: ${Object.keys(checks).join(', ')}.`;
      throw new YatzError({ field, code: 'unknown-field', message });
    }
    const [wanted, fits] = checks[field];
    if (!fits(value)) throw badValue(field, wanted);
  }
  return /** @type {T} */ (Object.fromEntries(given));
}
