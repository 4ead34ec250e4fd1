// The package's host in a browser.

import { limitsToTry } from '../../../web/transport/device.js';
import { BrowserStore } from '../../../web/transport/files.js';

/** @type {Map<string, string>} */
const addresses = new Map();

/** @type {import('./host.js').Host} */
export const browserHost = {
  // Unlike a file, a blob needs nothing of a bundler, and may start a worker when the package comes from another origin.
  startWorker(script) {
    if (!addresses.has(script)) addresses.set(script, URL.createObjectURL(new Blob([script], { type: 'text/javascript' })));
    return new Worker(String(addresses.get(script)));
  },
  cache: () => new BrowserStore(),
  limits: () => limitsToTry()[0],
};
