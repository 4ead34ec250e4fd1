// One worker, and the calls that wait for it.

import { withShipped } from '../../../web/transport/files.js';
import { Crash, Lane } from '../../../web/transport/lane.js';
import { shipped } from './built.js';
import { YatzError } from './error.js';
import { Queue } from './queue.js';
import { joinFile } from './shipped.js';

/** @param {string} what @param {unknown} cause */
export function failure(what, cause) {
  const reason = cause instanceof Error ? cause.message : String(cause);
  const code = /out of memory|allocation failed/i.test(reason) ? 'out-of-memory' : 'failed';
  return new YatzError({ field: 'request', code, message: `${what}: ${reason}` }, { cause });
}

/** A lane expects a worker that can't start to say so by an event, but a host that forbids them throws. @param {() => Worker} start */
function startOrFailLater(start) {
  try {
    return start();
  } catch (error) {
    /** @type {any} */
    const worker = { postMessage: () => worker.onerror({ message: String(error) }), terminate() {} };
    return /** @type {Worker} */ (worker);
  }
}

export class Solver {
  #queue = new Queue();
  #lane;
  #isClosed = false;
  /** Why the current call went without a file that it asked for. @type {unknown} */
  #missed;

  /** @param {() => Worker} start @param {FileStore} store */
  constructor(start, store) {
    const loaders = Object.entries(shipped).map(([name, { stamp, own, common }]) => [
      name,
      { key: `${stamp}-${name}`, load: () => joinFile(own, common).catch((error) => void (this.#missed = error)) },
    ]);
    const files = withShipped(store, Object.fromEntries(loaders));
    // WebAssembly can't be interrupted, so a cancelled call always takes its worker with it.
    this.#lane = new Lane(() => startOrFailLater(start), files, () => true);
  }

  /** @param {SolverCall} call @param {import('./index.js').CallOptions} options */
  answer(call, { signal, onProgress }) {
    if (this.#isClosed) throw closed();
    return this.#queue.add((stop, cancel) => this.#run(call, stop, cancel, onProgress), signal);
  }

  close() {
    this.#isClosed = true;
    this.#queue.cancelAll(closed());
    this.#lane.renew();
  }

  /** @param {SolverCall} call @param {AbortSignal} stop @param {import('./queue.js').Cancel} cancel @param {import('./index.js').CallOptions['onProgress']} onProgress */
  async #run(call, stop, cancel, onProgress) {
    /** @param {any} progress */
    const report = (progress) => {
      try {
        onProgress?.(progress);
      } catch (error) {
        cancel(error);
      }
    };
    this.#missed = undefined;
    const { isRefusal, text } = await this.#lane.run({ call, topic: '', signal: stop, report }).catch((error) => {
      throw error instanceof Crash ? failure('The solver stopped', error) : error;
    });
    const answer = JSON.parse(text);
    // A worker's memory never shrinks; and one that lacked its weights would go on with a poorer estimate.
    if (this.#missed || (isRefusal && answer.error.code === 'out-of-memory')) this.#lane.renew();
    if (this.#missed) throw failure('A file of the package did not load', this.#missed);
    if (isRefusal) throw new YatzError(answer.error);
    return answer;
  }
}

const closed = () => new YatzError({ field: 'request', code: 'interrupted', message: 'The solver was closed.' });
