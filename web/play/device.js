// Asks the browser for persistent storage, and to keep the screen on. Play goes on if either is refused.

import { LOCAL, load, save } from '../lib/storage.js';

const NOTED_GAME = `${LOCAL}storage-note`;

let isLasting = false;
navigator.storage?.persisted?.().then((granted) => (isLasting = granted), () => {});

/** Safari clears a site's storage after a week without a visit, unless it is persistent or the page is installed. */
export function askToKeepStorage() {
  navigator.storage?.persist?.().then((granted) => (isLasting = granted), () => {});
}

/**
 * Whether to warn that the browser may clear saved games. Only the first game to end with that risk gets the warning.
 * @param {string} game its id
 */
export function needsStorageNote(game) {
  if (isLasting || matchMedia('(display-mode: standalone)').matches || load(NOTED_GAME, game) !== game) return false;
  save(NOTED_GAME, game);
  return true;
}

/**
 * Keeps the screen on while `isWanted`. Call the result whenever that may have changed.
 * @param {() => boolean} isWanted
 * @param {AbortSignal} signal
 */
export function keepAwake(isWanted, signal) {
  /** @type {Promise<WakeLockSentinel | undefined> | undefined} */
  let lock;
  const update = () => {
    if (isWanted() && !document.hidden && !signal.aborted) {
      lock ??= navigator.wakeLock?.request('screen').catch(() => undefined);
    } else {
      void lock?.then((held) => held?.release());
      lock = undefined;
    }
  };
  // The browser drops the lock when the tab is hidden; Safari grants one only after a tap.
  const renew = async () => {
    const asked = lock;
    const held = await asked;
    if (asked === lock && (!held || held.released)) lock = undefined;
    update();
  };
  document.addEventListener('visibilitychange', renew, { signal });
  document.addEventListener('click', renew, { signal });
  signal.addEventListener('abort', update);
  return update;
}
