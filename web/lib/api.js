// Sends requests to the service: over HTTP if `yatz serve` served the page, and otherwise to web workers.

import { overHttp } from '../transport/http.js';
import { installNow, installSoon } from '../transport/offline.js';
import { inWorkers } from '../transport/workers.js';
import { redraw } from './dom.js';
import { foreseeing, foreseen } from './foresight.js';
import { isOneFile } from './locate.js';
import { language, t } from './words.js';

/** The addresses of the static site's files, or null under `yatz serve`. @type {SiteFiles | null} */
export const site = JSON.parse(document.getElementById('site-files')?.textContent ?? 'null');
const transport = site ? inWorkers(site, (reason) => t('app.crashed', { reason })) : overHttp;
const mayInstall = site && !isOneFile;
if (mayInstall) installSoon(redraw);

/** The download for offline use waits this long after advice arrives, so that the advice is painted first. */
const PAINTING_MS = 100;

/** What is holding up each slow request. @type {Map<symbol, Delay>} */
export const delays = new Map();

/** A request that the service refused. The message is in the user's language. */
export class Refusal extends Error {
  /** @param {Fault} fault */
  constructor(fault) {
    super(fault.message);
    this.fault = fault;
  }
}

/** @param {string} route @param {object} [request] @param {AbortSignal} [signal] */
export async function ask(route, request, signal) {
  const job = Symbol(route);
  const call = { route, request: request && { labels: true, ...request }, lang: language() };
  const key = JSON.stringify(call);
  const isAhead = signal && foreseeing.has(signal);
  const ready = foreseen.get(key);
  if (ready) return JSON.parse(ready);
  if (route === 'train' || (request && 'exact' in request)) foreseen.clear();
  try {
    const { isRefusal, text } = await transport(call, signal, (delay) => {
      if (isAhead) return;
      // A request may run several tasks, each with progress from 0. A new task name or a drop in progress starts the
      // next one.
      const { task, done = 0, step = 0 } = delays.get(job) ?? {};
      delays.set(job, { ...delay, step: delay.task === task && Number(delay.done) >= done ? step : step + 1 });
      redraw();
    });
    if (mayInstall && route === 'advise') setTimeout(installNow, PAINTING_MS);
    signal?.throwIfAborted();
    const answer = JSON.parse(text);
    if (isRefusal) throw new Refusal(answer.error);
    if (isAhead) foreseen.set(key, text);
    return answer;
  } finally {
    if (delays.delete(job)) redraw();
  }
}

/**
 * The static site lists the languages in its HTML, so that its first screen waits for one file only.
 * @returns {Promise<string[]>}
 */
export const languageCodes = async () =>
  site ? Object.keys(site.answers) : (await ask('games')).languages.map((/** @type {{code: string}} */ { code }) => code);

/**
 * Asks for advice without waiting for a long solve. The answer may be an estimate.
 * @param {Question} question @param {AbortSignal} signal @returns {Promise<Advice>}
 */
export const adviseQuickly = (question, signal) => ask('advise', { ...question, quick: true }, signal);

/**
 * Gives `take` the advice once it is ready, and before that an estimate marked `provisional` if there is one.
 * @param {Question} question
 * @param {AbortSignal} signal
 * @param {(advice: Advice) => void} take
 */
export async function advise(question, signal, take) {
  const first = await adviseQuickly(question, signal);
  take(first);
  if (first.provisional) take(await ask('advise', question, signal));
}

/**
 * Returns a refusal's message, or '' for an aborted request. Any other error is a bug, and is thrown again.
 * @param {unknown} error
 */
export function reasonFor(error) {
  if (error instanceof Refusal) return error.message;
  if (error instanceof DOMException && error.name === 'AbortError') return '';
  throw error;
}

/**
 * Returns a function that makes a new signal and aborts the previous one. Aborting `outer` aborts them all.
 * @param {AbortSignal} outer
 */
export function latestOnly(outer) {
  let current = new AbortController();
  outer.addEventListener('abort', () => current.abort());
  return () => {
    current.abort();
    if (!outer.aborted) current = new AbortController();
    return current.signal;
  };
}
