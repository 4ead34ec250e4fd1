// Calls to `yatz serve`. They wait out a restart or a busy spell, and ask how a long solve is going.

import { newId } from '../lib/storage.js';

const RETRY_MS = 1000;
const PROGRESS_MS = 300;
const BUSY = 503;

/** @param {number} ms */
export const pause = (ms) => new Promise((resume) => setTimeout(resume, ms));

/** @param {URLSearchParams} query @param {() => boolean} isWanted @param {(delay: Delay) => void} report */
async function watch(query, isWanted, report) {
  for (await pause(PROGRESS_MS); isWanted(); await pause(PROGRESS_MS)) {
    /** @type {Progress} */
    const progress = await fetch(`api/progress?${query}`)
      .then((response) => response.json())
      .catch(() => ({}));
    if (isWanted() && progress.task) report(progress);
  }
}

/** @type {Transport} */
export async function overHttp({ route, request, lang }, signal, report) {
  const query = new URLSearchParams({ lang, job: newId() });
  let isOpen = true;
  void watch(query, () => isOpen, report);
  try {
    for (;;) {
      const answer = await fetch(`api/${route}?${query}`, { method: request ? 'POST' : 'GET', body: JSON.stringify(request), signal })
        .then(async (response) => ({ response, text: await response.text() }))
        .catch(() => null);
      signal?.throwIfAborted();
      if (answer && answer.response.status !== BUSY) return { isRefusal: !answer.response.ok, text: answer.text };
      report({ waiting: answer ? 'page.busy' : 'page.offline' });
      await pause(RETRY_MS);
    }
  } finally {
    isOpen = false;
  }
}
