// What a game asks of the phone. Either may be refused, and play goes on all the same.

/** Safari clears a site's storage after a week without a visit, unless it has granted this. */
export function askToKeepStorage() {
  navigator.storage?.persist?.().catch(() => {});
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
