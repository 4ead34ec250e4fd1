// yatz.html from a disk in Chromium: each kind of file that is packed in it gets used.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { inChromium, newProfile } from '../one_file.js';
import { sourceFile } from '../server.js';

/** @param {string} name @param {Parameters<typeof inChromium>[1]} steps */
const visit = (name, steps) => test(name, () => inChromium(newProfile(), steps));

visit('Ask gives the exact value, also without SIMD', async (player) => {
  await player.page.addInitScript('WebAssembly.validate = () => false');
  await player.open('ask?dice=11666');
  await player.sees('Expected final score: 265.1');
});

visit('an uploaded record is reviewed, in the report’s own style', async (player) => {
  await player.open('review');
  await player.page.locator('input[type=file]').setInputFiles(sourceFile('data/games/two-players.txt'));
  await player.button(/Turn 9, roll 3/).click();
  await player.sees('The move played, score 4 in Twos, gave up 12.76 points.');
  assert.ok(await player.page.locator('.report link').evaluate((/** @type {HTMLLinkElement} */ link) => link.sheet?.cssRules.length));
});

visit('every language is spoken', async (player) => {
  await player.open('games');
  const menu = player.page.locator('.languages select');
  for (const [code, tab] of Object.entries({ fr: 'Jouer', de: 'Spiel', es: 'Jugar', sv: 'Spela', sr: 'Igraj', en: 'Play' })) {
    await menu.selectOption(code);
    await player.page.locator('nav a[href="#play"]', { hasText: tab }).waitFor();
  }
});

test('a game against a computer is kept after the browser is closed', async () => {
  const profile = newProfile();
  await inChromium(profile, async (player) => {
    await player.startGame(['Ana', '']);
    await player.tap('66621');
    await player.sees('Keep 6 6 6');
    await player.press(/^score 21 in Chance/);
    await player.sees('Turn 2 of 13');
  });
  await inChromium(profile, async (player) => {
    await player.open('play');
    await player.sees('Turn 2 of 13');
  });
});
