// A worker of the static site, which answers one call at a time. It asks the page to load and save its files, because a
// busy or terminated worker could not finish a write. transport/lane.js is the page's side.

import { startService } from '../../bindings/js/service.js';

const REPORT_MS = 150;

/** @param {FromWorker} message */
const tell = (message) => postMessage(message);

/** @type {ReturnType<typeof startService>} */
let service;
/** @type {string[]} */
let stored = [];
/** @type {(bytes: ArrayBuffer | undefined) => void} */
let takeFile;
let reported = 0;

/** @type {import('../../bindings/js/service.js').Files} */
const files = {
  has: (name) => stored.includes(name),
  load(name) {
    tell({ kind: 'load', name });
    return new Promise((take) => (takeFile = take));
  },
  save: (name, bytes) => tell({ kind: 'save', name, bytes: /** @type {ArrayBuffer} */ (bytes.buffer) }),
  remove: (name) => tell({ kind: 'remove', name }),
};

/** @param {Progress} progress */
function onProgress(progress) {
  if (performance.now() < reported + REPORT_MS) return;
  reported = performance.now();
  tell({ kind: 'progress', progress });
}

addEventListener('message', async (/** @type {MessageEvent<ToWorker>} */ { data }) => {
  if (data.kind === 'start') service = startService(data.module, { limits: data.limits, files, onProgress });
  if (data.kind === 'file') takeFile(data.bytes);
  if (data.kind !== 'call') return;
  stored = data.stored;
  reported = performance.now();
  try {
    const { call, memoryBytes } = await service;
    tell({ kind: 'reply', reply: await call(data.call), memoryBytes: memoryBytes() });
  } catch (error) {
    tell({ kind: 'crash', reason: String(error) });
  }
});
