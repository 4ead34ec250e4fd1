// A queue of calls and the worker that answers them. site/worker.js is the other side.

/** A worker's memory never shrinks, so one that grew this much is replaced once its table is saved. */
const BLOATED_BYTES = 150e6;

/**
 * @typedef {object} Job
 * @property {SolverCall} call
 * @property {string} topic
 * @property {AbortSignal} [signal]
 * @property {(delay: Delay) => void} report
 * @property {(reply: SolverReply) => void} resolve
 * @property {(error: unknown) => void} reject
 */

/** The worker died, most likely for lack of memory. */
export class Crash extends Error {}

export class Lane {
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Job[]} */
  #waiting = [];
  /** @type {Job | undefined} */
  #running;
  #hasSaved = false;
  #isStale = false;
  #start;
  #files;
  #mayEnd;

  /**
   * @param {() => Worker} start
   * @param {FileStore | null} files
   * @param {(givenUp: Job, waiting: Job[]) => boolean} mayEnd whether to end a call that nobody awaits any more
   */
  constructor(start, files, mayEnd) {
    this.#start = start;
    this.#files = files;
    this.#mayEnd = mayEnd;
  }

  get isBusy() {
    return this.#running !== undefined;
  }

  /** @param {Omit<Job, 'resolve' | 'reject'>} order @returns {Promise<SolverReply>} */
  run(order) {
    const { signal } = order;
    let giveUp = () => {};
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      giveUp = () => {
        reject(signal?.reason);
        this.#advance();
      };
      signal?.addEventListener('abort', giveUp);
      this.#waiting.push({ ...order, resolve, reject });
      this.#advance();
    }).finally(() => signal?.removeEventListener('abort', giveUp));
  }

  /** Makes later calls use a new worker, which has none of the old worker's tables or weights in memory. */
  renew() {
    this.#isStale = true;
    this.#advance();
  }

  #advance() {
    this.#waiting = this.#waiting.filter(({ signal }) => !signal?.aborted);
    if (this.#running?.signal?.aborted && this.#mayEnd(this.#running, this.#waiting)) this.#end();
    if (this.#running) return;
    if (this.#isStale) this.#end();
    this.#running = this.#waiting.shift();
    if (this.#running) void this.#post(this.#running);
  }

  #end() {
    this.#worker?.terminate();
    this.#worker = this.#running = undefined;
    this.#isStale = this.#hasSaved = false;
  }

  /** @param {Job} job */
  async #post(job) {
    const worker = (this.#worker ??= this.#connect());
    const stored = (await this.#files?.names()) ?? [];
    worker.postMessage(/** @satisfies {ToWorker} */ ({ kind: 'call', call: job.call, stored }));
  }

  #connect() {
    const worker = this.#start();
    /** @param {FromWorker} message */
    const hear = (message) => worker === this.#worker && void this.#hear(worker, message);
    worker.onmessage = ({ data }) => hear(data);
    worker.onerror = ({ message }) => hear({ kind: 'crash', reason: message ?? 'the worker did not load' });
    return worker;
  }

  /** @param {Worker} worker @param {FromWorker} message */
  async #hear(worker, message) {
    switch (message.kind) {
      case 'load': {
        const bytes = await this.#files?.load(message.name);
        return worker.postMessage(/** @satisfies {ToWorker} */ ({ kind: 'file', bytes }));
      }
      case 'save':
        this.#hasSaved = true;
        return this.#files?.save(message.name, message.bytes);
      case 'remove':
        return this.#files?.remove(message.name);
      case 'progress':
        for (const job of [this.#running, ...this.#waiting]) if (!job?.signal?.aborted) job?.report(message.progress);
        return;
      case 'reply':
        this.#running?.resolve(message.reply);
        this.#isStale ||= this.#hasSaved && message.memoryBytes > BLOATED_BYTES;
        break;
      case 'crash':
        this.#running?.reject(new Crash(message.reason));
        this.#isStale = true;
    }
    this.#running = undefined;
    this.#advance();
  }
}
