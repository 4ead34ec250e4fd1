// Tests on a small phone, and what its reader can't see.

import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { Visitor, launchBrowser } from './browser.js';
import { startServer } from './server.js';

export let server = await startServer();
const browser = await launchBrowser();
after(() => Promise.all([browser.close(), server.stop()]));

/** After a test has stopped it. */
export const restartServer = async () => (server = await startServer([], server.port));

/**
 * A test in a fresh profile, on a small phone unless the options say otherwise.
 * @param {string} name
 * @param {import('playwright-core').BrowserContextOptions & {expected?: RegExp}} options `expected` console errors don't fail it
 * @param {(player: Visitor) => Promise<void>} steps
 */
export function visit(name, { expected = /status of 400/, ...options }, steps) {
  test(name, async () => {
    const context = await browser.newContext({ viewport: { width: 360, height: 640 }, locale: 'en-GB', reducedMotion: 'reduce', ...options });
    const player = new Visitor(await context.newPage(), server.url);
    await steps(player).finally(() => context.close());
    assert.deepEqual(player.errors.filter((error) => !expected.test(error)), []);
  });
}

/** Another person's phone, which the caller closes. */
export async function otherPhone(options = {}) {
  const context = await browser.newContext({ viewport: { width: 360, height: 640 }, locale: 'en-GB', ...options });
  return new Visitor(await context.newPage(), server.url);
}

/** The labels and cells that overflow their place or the screen. @param {import('playwright-core').Locator} part */
export const cutOff = (part) =>
  part.locator('th, td, button, label, h1').evaluateAll((elements) =>
    elements
      .filter((element) => !element.closest('.tray') && element.clientWidth > 1)
      .filter((element) => element.scrollWidth > element.clientWidth + 1 || element.getBoundingClientRect().right > innerWidth)
      .map((element) => element.textContent),
  );
