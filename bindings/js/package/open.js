// The package's entry, which ../assemble.js bundles as index.js. index.d.ts describes it.

import { hasSimd } from '../../../web/transport/device.js';
import { MemoryStore } from '../../../web/transport/files.js';
import { browserHost } from './browser.js';
import { modules, workerScript } from './built.js';
import { CALL_OPTIONS, LIMITS, OPEN_OPTIONS, checked } from './options.js';
import { requestText } from './request.js';
import { bytesIn } from './shipped.js';
import { Solver, failure } from './solver.js';

export { YatzError } from './error.js';

/** @type {WebAssembly.Module | undefined} */
let compiled;

/** @param {SolverLimits} limits @param {boolean | string} cache */
async function startSolver(limits, cache) {
  // A bundle for browsers has an empty node.js, even if it then runs where there is a `process`.
  const host = (globalThis.process?.versions?.node && (await import('./node.js')).nodeHost) || browserHost;
  const module = (compiled ??= await WebAssembly.compile(await bytesIn(modules, hasSimd() ? 'simd' : 'plain')));

  function start() {
    const worker = host.startWorker(workerScript);
    worker.postMessage(/** @satisfies {ToWorker} */ ({ kind: 'start', module, limits: { ...host.limits(), ...limits } }));
    return worker;
  }
  return new Solver(start, cache ? host.cache(cache === true ? undefined : cache) : new MemoryStore());
}

/** @type {typeof import('./index.js').open} */
export async function open(options = {}) {
  const { rules = 'yahtzee', lang, limits = {}, cache = true, onProgress } = checked(options, OPEN_OPTIONS);
  const solver = await startSolver(checked(limits, LIMITS), cache).catch((error) => {
    throw failure('The solver did not load', error);
  });

  /** @type {import('./index.js').Rules | undefined} */
  let game;
  /** @type {import('./index.js').Yatz} */
  const yatz = {
    async call(/** @type {string} */ method, /** @type {unknown} */ request = {}, callOptions = {}) {
      // With no route, the service takes the method from the body.
      const call = { route: '', body: requestText(method, request), lang, game };
      return solver.answer(call, { onProgress, ...checked(callOptions, CALL_OPTIONS) });
    },
    close: () => solver.close(),
  };

  // Bad options, or a worker that can't start, then show here and not at some later call.
  try {
    game = await yatz.call('rules', { rules, lang });
    // A name is quicker to read with each call.
    if (typeof rules === 'string') game = rules;
  } catch (error) {
    solver.close();
    throw error;
  }
  return yatz;
}
