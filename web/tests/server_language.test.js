// A language is one file of data. This one is English in Greek letters, so a Latin word on a screen has bypassed it.

import assert from 'node:assert/strict';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { env, sourceFile } from './server.js';

/** A Greek one, so that the browser also writes dates in Greek letters. */
const CODE = 'el-XA';

/** @param {string} text */
const greeked = (text) =>
  text.replace(/\{\{.*?\}\}|[a-z]/gi, (found) => (found.length > 1 ? found : String.fromCharCode(0x3b0 + (found.charCodeAt(0) % 32))));

const english = readFileSync(sourceFile('data/locales/en.json'), 'utf8');
const locale = JSON.parse(english, (_, value) => (typeof value === 'string' ? greeked(value) : value));
Object.assign(locale, { plurals: JSON.parse(english).plurals, language: { ...locale.language, code: CODE, game: 'yahtzee' } });
// In English, these only pass on each ruleset's own description.
for (const name in locale.game) locale.game[name] = greeked('A game');
const folder = join(env.YATZ_CACHE_DIR, 'locales');
mkdirSync(folder);
writeFileSync(join(folder, `${CODE}.json`), JSON.stringify(locale));
Object.assign(env, { YATZ_LOCALES: folder });
// Only now, since this starts the server.
const { visit } = await import('./phone.js');

/** The Latin words in what is shown or spoken, reports included. @param {import('playwright-core').Page} page */
async function latinWords(page) {
  const texts = await page.locator('#app *:not(.brand, .languages *, textarea)').evaluateAll((elements) =>
    elements.flatMap((element) => [
      ...[...element.childNodes].map(({ nodeValue }) => nodeValue),
      ...['aria-label', 'title', 'placeholder', 'label', 'alt'].map((name) => element.getAttribute(name)),
    ]),
  );
  return [...texts, (await page.title()).replace('yatz', '')].filter((text) => /[a-z]/i.test(text ?? ''));
}

visit('a new language is offered, kept, and used for every word of the main screens', {}, async (player) => {
  const { page } = player;
  /** @param {string} ready what the screen shows once it is whole */
  async function check(ready) {
    await page.locator(ready).first().waitFor();
    assert.deepEqual(await latinWords(page), [], ready);
  }
  /** @param {string} selector */
  const press = (selector) => page.locator(selector).first().press('Enter');

  await player.startGame(['Άννα', 'Βέρα'], { game: 'Crag' });
  assert.ok((await latinWords(page)).includes('Enter a 6'), 'English goes unnoticed');
  await player.choose('Language', locale.language.name);
  await player.sees(locale.page.tab_games);
  await page.reload();
  await check('.keypad');
  await page.keyboard.type('666');
  await press('.coach [aria-haspopup]');
  await check('.story');
  await page.keyboard.press('Escape');
  await press('.offer.zero');
  await press('button.blank');
  await check('dialog .values');
  await page.keyboard.press('Escape');
  await press('.owner button');
  await check('dialog.menu');
  await press('dialog.menu .buttons button');
  await check('.qr');
  const screens = {
    new: '.start',
    games: '.game',
    'ask?rules=yamb&against=200': '.ask-seat',
    'learn?topic=quiz&rules=crag': '.offer',
    'learn?topic=odds&rules=crag': '.lesson',
    'learn?topic=progress': '.lesson',
    rules: '.house-list',
  };
  for (const [address, ready] of Object.entries(screens)) await player.open(address).then(() => check(ready));
  await press('.house-list .primary');
  await page.locator('.house-opener').last().click();
  await check('.house-settings');
  await player.open('review');
  await press('.game');
  await check('.opens');
});
