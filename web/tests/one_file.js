// A copy of yatz.html, alone in a folder outside the checkout, and Chromium on it.

import assert from 'node:assert/strict';
import { copyFileSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { Visitor, launchOptions } from './browser.js';
import { sourceFile } from './server.js';

const folder = mkdtempSync(join(tmpdir(), 'yatz-html-'));
process.on('exit', () => rmSync(folder, { recursive: true, force: true }));

/** A browser names a second download so. */
export const file = join(folder, 'yatz (1).html');
copyFileSync(process.env.YATZ_HTML ?? sourceFile('build/yatz.html'), file);
export const url = String(pathToFileURL(file));

export const newProfile = () => mkdtempSync(join(folder, 'profile-'));

/**
 * Starts the browser with no network, and closes it after the steps. Fails on a console error, or a request for any other file.
 * @param {string} profile @param {(player: Visitor) => Promise<void>} steps
 */
export async function inChromium(profile, steps) {
  const context = await chromium.launchPersistentContext(profile, { ...launchOptions(), offline: true, locale: 'en-GB', viewport: { width: 360, height: 640 } });
  const player = new Visitor(await context.newPage(), url);
  await steps(player).then(() => player.stored()).finally(() => context.close());
  assert.deepEqual(player.errors.filter((error) => !error.startsWith('blob:')), []);
}
