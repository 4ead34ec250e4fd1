// yatz.html from a disk in Firefox and WebKit. Both need their drivers on the PATH.

import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, describe, test } from 'node:test';
import { ENGINE_NAMES, openGame, startEngine } from '../engines.js';
import { file, newProfile, url } from '../one_file.js';
import { sourceFile, until } from '../server.js';

/** Where Debian keeps WebKit's own browser. */
const miniBrowser = () =>
  readdirSync('/usr/lib').filter((name) => name.endsWith('-linux-gnu')).flatMap((name) =>
    readdirSync(join('/usr/lib', name)).filter((part) => part.startsWith('webkit2gtk-')).map((part) => join('/usr/lib', name, part, 'MiniBrowser')),
  )[0];

/**
 * Under its driver WebKit stores nothing on disk. So this runs it as a person does, on a copy of the page that
 * prints what it shows, and closes it once that includes `text`.
 * @param {string} profile @param {string} hash @param {string} text
 */
async function seeInPlainWebKit(profile, hash, text) {
  const copy = join(profile, 'yatz.html');
  const page = readFileSync(file, 'utf8').replace(/<meta http-equiv.*?>/, '');
  // The browser drops the fragment of a file on its command line.
  writeFileSync(copy, `${page}<script>location.hash = '${hash}'; setInterval(() => console.log(document.body.innerText), 2000)</script>`);
  const browser = spawn('xvfb-run', ['--auto-servernum', miniBrowser(), '--enable-write-console-messages-to-stdout=true', copy], {
    detached: true,
    stdio: ['ignore', 'ignore', 'pipe'],
    env: { ...process.env, LC_ALL: 'C.UTF-8', XDG_DATA_HOME: profile, XDG_CACHE_HOME: profile },
  });
  let shown = '';
  // That is where the messages go, whatever the flag says.
  browser.stderr.on('data', (more) => (shown += more));
  // Twice, which leaves it time to save.
  await until(async () => shown.split(text).length > 2).finally(() => process.kill(-Number(browser.pid)));
  await once(browser, 'close');
}

for (const name of ENGINE_NAMES) {
  describe(name, () => {
    const profile = newProfile();
    /** @type {Awaited<ReturnType<typeof startEngine>>} */
    let player;
    let link = '';
    before(async () => (player = await startEngine(name, url, profile)));
    after(() => player.stop());

    test('Ask gives the exact value', async () => {
      await player.open('ask?dice=11666');
      await player.sees('Expected final score: 265.1');
    });

    test('a sheet of several columns is played by its weights', async () => {
      await player.open('ask?rules=triple-yahtzee&dice=11666');
      await player.sees('Expected final score: ≈\u00a01,761.2');
    });

    test('an uploaded record is reviewed', async () => {
      await player.open('review');
      await player.sees('Open a file');
      await player.driver.findElement({ css: 'input[type=file]' }).sendKeys(sourceFile('data/games/two-players.txt'));
      await player.sees('Luck');
    });

    test('a game against a computer is played, and its link has no QR code', async () => {
      await openGame(player);
      await player.click('score 21 in Chance');
      await player.sees('Turn 2 of 13');
      await player.sees('Ana to play');
      await player.reload();
      await player.sees('Ana21');
      await player.click('Menu');
      await player.click('Pass to another phone');
      await player.sees('This address works only on this computer.');
      link = String(await player.driver.executeScript('return document.querySelector("dialog input").value'));
      assert.equal(await player.driver.executeScript('return document.querySelector("canvas")'), null);
    });

    test('the game is kept after the browser is closed', async () => {
      if (name === 'WebKit') {
        await seeInPlainWebKit(profile, link.split('#')[1], 'Turn 2 of 13');
        return seeInPlainWebKit(profile, 'play', 'Turn 2 of 13');
      }
      await player.stop();
      player = await startEngine(name, url, profile);
      await player.open('play');
      await player.sees('Ana21');
    });
  });
}
