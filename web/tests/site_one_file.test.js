// yatz.html from a disk, in brief. release/ tries more of it, in three browsers.

import assert from 'node:assert/strict';
import { statSync } from 'node:fs';
import { test } from 'node:test';
import { file, inChromium, newProfile } from './one_file.js';

test('yatz.html is under 8 MB', () => assert.ok(statSync(file).size < 8e6));

test('yatz.html advises, keeps a game after the browser is closed, and offers no QR code', async () => {
  const profile = newProfile();
  await inChromium(profile, async (player) => {
    await player.startGame(['Ana'], { game: 'Crag' });
    await player.tap('166');
    await player.sees('Crag');
    await player.press(/^score 50 in Crag/);
    await player.sees(/^Turn 2 of/);
  });
  await inChromium(profile, async (player) => {
    await player.open('play');
    await player.sees(/^Turn 2 of/);
    await player.page.locator('.owner button').press('Enter');
    await player.press('Pass to another phone');
    await player.sees('This address works only on this computer.');
    await player.page.waitForTimeout(500);
    assert.equal(await player.page.locator('canvas').count(), 0);
  });
});
