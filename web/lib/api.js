// Requests to the server. They wait out a restart or a busy spell, and report a long solve's progress.

import { redraw } from './dom.js';
import { newId } from './storage.js';

const RETRY_MS = 1000;
const PROGRESS_MS = 300;
const BUSY = 503;

/** What is holding up each slow request. @type {Map<string, Progress & {waiting?: string}>} */
export const delays = new Map();

/** The server's reason, in the reader's language. */
export class Refusal extends Error {
  /** @param {Fault} fault */
  constructor(fault) {
    super(fault.message);
    this.fault = fault;
  }
}

/** @param {number} ms */
const pause = (ms) => new Promise((resume) => setTimeout(resume, ms));

/** @param {string} job @param {() => boolean} isWanted */
async function watch(job, isWanted) {
  for (await pause(PROGRESS_MS); isWanted(); await pause(PROGRESS_MS)) {
    /** @type {Progress} */
    const progress = await fetch(`api/progress?lang=${document.documentElement.lang}&job=${job}`)
      .then((response) => response.json())
      .catch(() => ({}));
    if (!isWanted() || !progress.task) continue;
    delays.set(job, progress);
    redraw();
  }
}

/**
 * @param {string} route
 * @param {BodyInit | undefined} body
 * @param {AbortSignal} [signal]
 * @param {Record<string, string>} [query]
 */
export async function send(route, body, signal, query = {}) {
  const job = newId();
  const address = `api/${route}?${new URLSearchParams({ ...query, lang: document.documentElement.lang, job })}`;
  let isOpen = true;
  void watch(job, () => isOpen);
  try {
    for (;;) {
      const answer = await fetch(address, { method: body === undefined ? 'GET' : 'POST', body, signal })
        .then(async (response) => ({ response, text: await response.text() }))
        .catch(() => null);
      signal?.throwIfAborted();
      if (answer?.response.ok) return answer.text;
      if (answer && answer.response.status !== BUSY) throw new Refusal(JSON.parse(answer.text).error);
      delays.set(job, { waiting: answer ? 'page.busy' : 'page.offline' });
      redraw();
      await pause(RETRY_MS);
    }
  } finally {
    isOpen = false;
    if (delays.delete(job)) redraw();
  }
}

/** @param {string} route @param {object} [request] @param {AbortSignal} [signal] */
export const ask = async (route, request, signal) =>
  JSON.parse(await send(route, request && JSON.stringify(request), signal));

/**
 * Gives `take` the advice once it is ready, and before that an estimate marked `provisional` if there is one.
 * @param {Question} question
 * @param {AbortSignal} signal
 * @param {(advice: Advice) => void} take
 */
export async function advise(question, signal, take) {
  take(await ask('advise', question, signal));
}

/** A refusal's words; nothing for a request that was given up. Anything else is a bug. @param {unknown} error */
export function reasonFor(error) {
  if (error instanceof Refusal) return error.message;
  if (error instanceof DOMException && error.name === 'AbortError') return '';
  throw error;
}

/** Gives signals of which each ends the one before, and all end with `outer`. @param {AbortSignal} outer */
export function latestOnly(outer) {
  let current = new AbortController();
  outer.addEventListener('abort', () => current.abort());
  return () => {
    current.abort();
    if (!outer.aborted) current = new AbortController();
    return current.signal;
  };
}
