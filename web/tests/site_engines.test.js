// The main journeys on the static site, in the two engines that the other tests don't use.

import assert from 'node:assert/strict';
import { after, before, describe, test } from 'node:test';
import { ENGINE_NAMES, openGame, startEngine } from './engines.js';
import { startStaticHost } from './static_host.js';

for (const name of ENGINE_NAMES) {
  describe(name, () => {
    /** @type {Awaited<ReturnType<typeof startStaticHost>>} */
    let host;
    /** @type {Awaited<ReturnType<typeof startEngine>>} */
    let player;
    before(async () => {
      host = await startStaticHost();
      player = await startEngine(name, host.url);
    });
    after(() => Promise.all([host.stop(), player.stop()]));

    test('Ask gives the exact value, and follows a turn', async () => {
      await player.open('ask?dice=11666');
      await player.sees('Expected final score: 265.1');
      await player.tap('65');
      await player.sees('Next is roll 3: tap in only the new die.');
      await player.click('score 24 in Sixes');
      await player.sees('Me 24');
      assert.equal(await player.driver.executeScript('return getComputedStyle(document.querySelector(".dock select")).appearance'), 'none');
      assert.ok(await player.driver.executeScript('return document.documentElement.scrollWidth <= innerWidth'));
    });

    test('a game against a computer is kept, passed on by its link, and reviewed', async () => {
      await openGame(player);
      await player.tap('66645');
      await player.sees('Read as all the dice: 6 6 6 4 5.');
      await player.click('score 27 in Chance');
      await player.sees('Turn 2 of 13');
      await player.sees('Ana to play');
      await player.reload();
      await player.sees('Ana27');
      await player.click('Menu');
      await player.click('Pass to another phone');
      await player.sees('QR code of the link');
      const link = String(await player.driver.executeScript('return document.querySelector("dialog input").value'));
      await player.open('games');
      await player.driver.executeScript('window.confirm = () => true');
      await player.click('Delete the game');
      await player.sees('Your games will be listed here.');
      await player.driver.get(link);
      await player.click('Menu');
      await player.click('Review so far');
      await player.sees('Luck');
    });

    test('a house rule is made and solved', async () => {
      await player.open('rules');
      await player.click('Create my rules');
      await player.type('Fixed points (Chance)', '10');
      await player.sees('10.0 more than Yahtzee');
    });

    test('the quiz works with the host gone', async () => {
      await player.open('games');
      await player.open('new');
      await player.sees('Ready for use offline.');
      host.isUp = false;
      await player.reload();
      await player.open('learn?topic=quiz&rules=crag');
      await player.click('score ');
      await player.sees('Right answers: ');
    });
  });
}
