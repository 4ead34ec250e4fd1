/** @typedef {(reason: unknown) => void} Cancel */

/** Runs jobs one at a time, in order. A cancelled job rejects at once, whether it runs or waits. */
export class Queue {
  /** @type {Promise<unknown>} */
  #last = Promise.resolve();
  /**
   * Unfinished jobs, by their signal. Any number share one listener, since Node warns of more than ten.
   * @type {Map<AbortSignal | undefined, Set<Cancel>>}
   */
  #jobs = new Map();

  /** @template T @param {(stop: AbortSignal, cancel: Cancel) => Promise<T>} work @param {AbortSignal} [signal] @returns {Promise<T>} */
  add(work, signal) {
    signal?.throwIfAborted();
    const fellows = this.#jobs.get(signal) ?? new Set();
    if (fellows.size === 0) signal?.addEventListener('abort', this.#onAbort);
    this.#jobs.set(signal, fellows);

    return new Promise((resolve, reject) => {
      const stop = new AbortController();
      /** @type {Cancel} */
      const cancel = (reason) => {
        reject(reason);
        stop.abort(reason);
      };
      fellows.add(cancel);
      this.#last = this.#last
        .then(() => (stop.signal.aborted ? undefined : work(stop.signal, cancel).then(resolve, reject)))
        .finally(() => {
          fellows.delete(cancel);
          if (fellows.size > 0) return;
          this.#jobs.delete(signal);
          signal?.removeEventListener('abort', this.#onAbort);
        });
    });
  }

  /** @param {unknown} reason */
  cancelAll(reason) {
    for (const fellows of this.#jobs.values()) for (const cancel of fellows) cancel(reason);
  }

  /** @param {Event} event */
  #onAbort = (event) => {
    const signal = /** @type {AbortSignal} */ (event.target);
    for (const cancel of this.#jobs.get(signal) ?? []) cancel(signal.reason);
  };
}
