// Sends calls to the solver in this browser. There is one worker each for keeping score, quick advice, solves for the
// best average, solves for a chance, study and training.

import { locate } from '../lib/locate.js';
import { hasSimd, limitsToTry } from './device.js';
import { BrowserStore, withShipped } from './files.js';
import { pause } from './http.js';
import { Crash, Lane } from './lane.js';
import { routeOf } from './routing.js';

const RETRY_MS = 1000;

/** @param {string} address */
async function compile(address) {
  for (; ; await pause(RETRY_MS)) {
    try {
      const response = await fetch(locate(address));
      if (!response.ok) continue;
      const canStream = response.headers.get('Content-Type') === 'application/wasm';
      return await (canStream ? WebAssembly.compileStreaming(response) : WebAssembly.compile(await response.arrayBuffer()));
    } catch (error) {
      // A lost connection throws a TypeError, and is retried.
      if (!(error instanceof TypeError)) throw error;
    }
  }
}

/**
 * Fetches a language's file. It holds answers that were computed when the site was built, by route and body; the
 * address of the other games' descriptions; and the language's wording.
 * @param {string} address
 * @returns {Promise<{answers: Record<string, Record<string, object>>, layouts: string, wording?: string}>}
 */
async function fetchLanguage(address) {
  for (; ; await pause(RETRY_MS)) {
    const file = await fetch(locate(address)).then((response) => response.json()).catch(() => undefined);
    if (file) return { answers: file.answers, layouts: file.layouts, wording: JSON.stringify(file.wording) };
  }
}

/** Resolves to undefined if the fetch fails. @param {string} address */
const fetchBytes = (address) => fetch(locate(address)).then((response) => (response.ok ? response.arrayBuffer() : undefined)).catch(() => undefined);

/** @param {SolverReply} reply */
const ranOutOfMemory = ({ isRefusal, text }) => isRefusal && JSON.parse(text).error.code === 'out-of-memory';

/** @param {SiteFiles} site @param {(reason: string) => string} wordCrash @returns {Transport} */
export function inWorkers(site, wordCrash) {
  const shipped = Object.entries(site.shipped).map(([name, at]) => [name, { key: `${name} ${at}`, load: () => fetchBytes(at) }]);
  const files = withShipped(new BrowserStore(), Object.fromEntries(shipped));
  const limits = limitsToTry();
  /** @type {Record<string, ReturnType<typeof fetchLanguage>>} */
  const languages = {};
  /**
   * The compiled modules. `full` has every method, but only study and training need it, so it is loaded on demand.
   * @type {Record<string, WebAssembly.Module>}
   */
  const modules = {};
  /** @type {Record<string, Promise<unknown>>} */
  const compiled = {};
  /** @type {Record<string, Promise<unknown>>} */
  const proven = {};
  /** @type {Promise<WebAssembly.Module> | undefined} */
  let plain;
  const compilePlain = () => (plain ??= compile(site.plain));
  /** @param {'simd' | 'full'} name */
  const load = (name) => (compiled[name] ??= (hasSimd() ? compile(site[name]) : compilePlain()).then((done) => (modules[name] = done)));
  void load('simd');

  // Scores and quick advice are needed first, and their workers can load while the module compiles.
  const spares = [new Worker(locate(site.worker)), new Worker(locate(site.worker))];
  for (const spare of spares) spare.onerror = () => spares.splice(0);
  void files.names();

  function start(code = modules.simd) {
    const worker = spares.pop() ?? new Worker(locate(site.worker));
    worker.postMessage(/** @satisfies {ToWorker} */ ({ kind: 'start', module: code, limits: limits[0] }));
    return worker;
  }
  // An aborted solve keeps running, since the game's next question needs it too. It is ended only when a call on
  // another topic is waiting.
  const solving = (begin = start) => new Lane(begin, files, ({ topic }, waiting) => waiting.some((job) => job.topic !== topic));
  const lanes = {
    score: new Lane(start, null, () => false),
    quick: new Lane(start, files, () => false),
    average: solving(),
    chance: solving(),
    study: solving(() => start(modules.full)),
    training: new Lane(() => start(modules.full), files, () => true),
  };

  /**
   * Asks a module a question with a known answer. If it answers wrongly, the module without SIMD replaces it.
   * @param {'simd' | 'full'} name
   */
  async function prove(name) {
    await load(name);
    const job = { call: site.proof.call, topic: '', report() {} };
    const reply = await lanes[name === 'simd' ? 'quick' : 'study'].run(job).catch(() => undefined);
    if (reply?.text === site.proof.text) return;
    modules[name] = await compilePlain();
    for (const each of Object.values(lanes)) each.renew();
  }

  /** @param {Parameters<Lane['run']>[0]} job @param {Lane} lane @returns {Promise<SolverReply>} */
  async function runWithinMemory(job, lane) {
    const [tried] = limits;
    const outcome = await lane.run(job).catch((error) => (error instanceof Crash ? error : Promise.reject(error)));
    if (!(outcome instanceof Crash) && !ranOutOfMemory(outcome)) return outcome;
    if (tried === limits.at(-1)) {
      if (!(outcome instanceof Crash)) return outcome;
      const error = { field: 'request', code: 'failed', message: wordCrash(outcome.message) };
      return { isRefusal: true, text: JSON.stringify({ error }) };
    }
    if (tried === limits[0]) limits.shift();
    for (const each of Object.values(lanes)) each.renew();
    return runWithinMemory(job, lane);
  }

  return async ({ route, request = {}, lang }, signal, report) => {
    const { answers, layouts, wording } = await (languages[lang] ??= fetchLanguage(site.answers[lang]));
    const call = { route, lang, wording, body: JSON.stringify(request) };
    if (route === 'describe' && 'rules' in request && typeof request.rules === 'string' && !answers.describe[call.body])
      Object.assign(answers.describe, await fetch(locate(layouts)).then((response) => response.json()).catch(() => undefined));
    const ready = answers[route]?.[call.body];
    if (ready) return { isRefusal: false, text: JSON.stringify(ready) };
    const { lane, topic } = routeOf(route, request, site.methods);
    const job = { call, topic, signal, report };
    const name = lane === 'study' || lane === 'training' ? 'full' : 'simd';
    // Keeping score uses no floating point, so it need not wait for the check for faulty SIMD.
    await (lane === 'score' ? load(name) : (proven[name] ??= prove(name)));
    // Advice that needs no solve does not queue behind one.
    if (route === 'advise' && lane !== 'quick' && lanes[lane].isBusy) {
      const hurried = { ...call, body: JSON.stringify({ ...request, quick: true }) };
      const reply = await runWithinMemory({ ...job, call: hurried }, lanes.quick);
      if (!JSON.parse(reply.text).provisional) return reply;
    }
    try {
      return await runWithinMemory(job, lanes[lane]);
    } finally {
      // The other workers are replaced after training, or they would keep using the old weights.
      if (lane === 'training') for (const each of Object.values(lanes)) if (each !== lanes.score) each.renew();
    }
  };
}
