// A computer's next roll or move.

import { ask, latestOnly } from '../lib/api.js';
import { pause } from '../transport/http.js';

/** Long enough for people to follow the dice. */
const PAUSE_MS = 600;
/** After this long, the computer moves from an estimate, so that the players don't wait for the solve. */
const PATIENCE_MS = 1500;

/**
 * @param {Match} match @param {string} goal @param {boolean} isAwaited @param {AbortSignal} outer
 * @returns {Promise<{match: Match, isHurried: boolean}>}
 */
export async function computerStep({ record, rules }, goal, isAwaited, outer) {
  const nextSignal = latestOnly(outer);
  const signal = nextSignal();
  const request = { record, rules, action: { do: 'computer', win: goal === 'win' } };
  const shown = pause(isAwaited || matchMedia('(prefers-reduced-motion)').matches ? 0 : PAUSE_MS);
  const patient = ask('match', request, signal).then((match) => ({ match, isHurried: false }));
  const hurried = pause(PATIENCE_MS).then(async () => {
    signal.throwIfAborted();
    return { match: await ask('match', { record, action: { do: 'computer' }, quick: true }, signal), isHurried: true };
  });
  const step = await Promise.race([patient, hurried]).finally(nextSignal);
  await shown;
  return step;
}
