import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { Visitor, launchBrowser } from './browser.js';
import { sourceFile, startServer } from './server.js';

const server = await startServer();
const browser = await launchBrowser();
after(() => Promise.all([browser.close(), server.stop()]));

const DARK = /** @type {const} */ ({ colorScheme: 'dark' });

/**
 * A test in a fresh browser profile, on a phone unless the options say otherwise. Any console error fails it.
 * @param {string} name
 * @param {import('playwright-core').BrowserContextOptions} options
 * @param {(visitor: Visitor) => Promise<void>} steps
 */
function visit(name, options, steps) {
  test(name, async () => {
    const context = await browser.newContext({
      viewport: { width: 360, height: 740 },
      locale: 'en-GB',
      reducedMotion: 'reduce',
      ...options,
    });
    const visitor = new Visitor(await context.newPage(), server.url);
    try {
      await steps(visitor);
    } finally {
      await context.close();
      assert.deepEqual(visitor.errors, []);
    }
  });
}

/** Chromium logs a failed request itself. @param {Visitor} visitor @param {RegExp} cause */
function excuse(visitor, cause) {
  visitor.errors = visitor.errors.filter(
    (error) => !(error.startsWith('Failed to load resource') && cause.test(error)),
  );
}

visit('a four-column turn with an announcement, and training', {}, async (visitor) => {
  const { page } = visitor;
  const boxes = [
    { id: 'ones', face: 1 },
    { id: 'fives', face: 5 },
    { id: 'sixes', face: 6 },
    { id: 'plus', add: 'all' },
    { id: 'minus', add: 'all' },
    { id: 'small-straight', run: 4, points: 45 },
    { id: 'yams', groups: [5], points: 50 },
    { id: 'four-of-a-kind', groups: [4], points: 40 },
    { id: 'large-straight', run: 5, points: 50 },
    { id: 'pair', groups: [2], add: 'matched' },
    { id: 'three-of-a-kind', groups: [3], points: 20 },
    { id: 'full-house', groups: [3, 2], points: 30, add: 'all' },
  ];
  const columns = ['down', 'up', 'free', 'announced'].map((kind) => ({ id: kind, kind }));
  await visitor.open('rules');
  await visitor.field('Open a file').setInputFiles({
    name: 'four.json',
    mimeType: 'application/json',
    buffer: Buffer.from(JSON.stringify({ name: 'four', boxes, columns })),
  });
  await visitor.sees('Too large to solve exactly');
  await visitor.button('Train').click();
  await page.getByRole('progressbar', { name: 'Training' }).waitFor();
  await visitor.button('Stop').click();
  await visitor.button('Play these rules').click();
  await visitor.button('Start the game').click();
  await visitor.tap('55661');
  await visitor.button(/^announce .*Full house/i).waitFor();
  await visitor.audit();
  await visitor.button(/^announce .*Full house/i).click();
  await visitor.button(/^score 0 in Full house .Announced/).waitFor();
  assert.equal(await page.locator('.offer').count(), 1);
  for (const place of [1, 2, 3, 4]) await visitor.button(new RegExp(`^die ${place}`)).click();
  await visitor.tap('6');
  await visitor.button(/^score 58 in .*Full house/i).click();
  await visitor.sees('Turn 2 of 48');
  assert.match(
    await visitor.download('Download the record'),
    /15566 announce announced.full-house keep 5566, 55666 score announced.full-house 58/,
  );
});
