// Gives the package its workers, cache and memory limit under Node. Browser bundles leave this file out.

import { Worker } from 'node:worker_threads';
import { DiskStore } from './disk_store.js';

/** The globals that the worker's script expects of a browser. */
const PRELUDE = `{
  const { parentPort } = require('node:worker_threads');
  globalThis.postMessage = (message) => parentPort.postMessage(message);
  globalThis.addEventListener = (type, hear) => parentPort.on(type, (data) => hear({ data }));
}`;

/** As much of a browser's worker as a lane uses. It keeps the program alive only while it has a call to answer. */
class Thread {
  /** @type {(event: {data: FromWorker}) => void} */
  onmessage = () => {};
  /** @type {(event: {message: string}) => void} */
  onerror = () => {};
  #worker;

  /** @param {string} script */
  constructor(script) {
    // The program's own flags, such as --input-type or --import, are not meant for this script.
    this.#worker = new Worker(PRELUDE + script, { eval: true, execArgv: [] })
      .on('message', (/** @type {FromWorker} */ data) => {
        if (data.kind === 'reply') this.#worker.unref();
        this.onmessage({ data });
      })
      .on('error', (error) => this.onerror({ message: String(error) }))
      .on('exit', () => this.onerror({ message: 'the worker was ended' }));
  }

  /** @param {ToWorker} message */
  postMessage(message) {
    if (message.kind === 'call') this.#worker.ref();
    this.#worker.postMessage(message);
  }

  terminate() {
    void this.#worker.terminate();
  }
}

/** @type {import('./host.js').Host} */
export const nodeHost = {
  startWorker: (script) => /** @type {any} */ (new Thread(script)),
  cache: (folder) => new DiskStore(folder),
  // The module's memory stops at 2 GB, which must also hold the tables of other games.
  limits: () => ({ memoryBytes: 1.5e9 }),
};
