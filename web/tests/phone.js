// Tests on a small phone, and what its reader can't see.

import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { Visitor, launchBrowser } from './browser.js';
import { startServer } from './server.js';

const server = await startServer();
const browser = await launchBrowser();
after(() => Promise.all([browser.close(), server.stop()]));

/**
 * @param {string} name
 * @param {import('playwright-core').BrowserContextOptions} options
 * @param {(visitor: Visitor) => Promise<void>} steps
 */
export function visit(name, options, steps) {
  test(name, async () => {
    const context = await browser.newContext({
      viewport: { width: 360, height: 640 },
      locale: 'en-GB',
      reducedMotion: 'reduce',
      ...options,
    });
    const visitor = new Visitor(await context.newPage(), server.url);
    try {
      await steps(visitor);
    } finally {
      await context.close();
    }
    // Chromium logs each refusal itself.
    assert.deepEqual(
      visitor.errors.filter((error) => !error.includes('status of 400')),
      [],
    );
  });
}

/** The labels and cells that overflow their place or the screen. @param {import('playwright-core').Locator} part */
export const cutOff = (part) =>
  part.locator('th, td, button, label, h1').evaluateAll((elements) =>
    elements
      .filter((element) => !element.closest('.tray') && element.clientWidth > 1)
      .filter((element) => element.scrollWidth > element.clientWidth + 1 || element.getBoundingClientRect().right > innerWidth)
      .map((element) => element.textContent),
  );
