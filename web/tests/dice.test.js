// Entering dice, which Play and Ask must do alike.

import assert from 'node:assert/strict';
import { visit } from './phone.js';

/** @type {Record<string, (player: import('./browser.js').Visitor) => Promise<void>>} */
const SCREENS = { Play: (player) => player.startGame(['Ana']), Ask: (player) => player.open('ask') };

for (const [screen, open] of Object.entries(SCREENS)) {
  visit(`${screen}: only the new dice are tapped, through three rolls and a box`, {}, async (player) => {
    await open(player);
    await player.reads('Roll 1: tap in all 5 dice.');
    await player.tap('66621');
    await player.reads('Next is roll 2: tap in only the 2 new dice.');
    await player.tap('4');
    await player.reads('Roll 2: tap in the last die.');
    await player.tap('5');
    await player.hasDice('66645');
    await player.reads('Next is roll 3: tap in only the 2 new dice.');
    await player.tap('63');
    await player.reads('Choose a box.');
    await player.tap('1');
    await player.reads('Not counted: 1.');
    await player.hasDice('66663');
    await player.audit();
    await player.button(/^score 24 in Sixes/).click();
    await player.reads('Roll 1: tap in all 5 dice.');
    await player.button(/^(Ana|Me) 24/).waitFor();
  });

  visit(`${screen}: all the dice on the table are read as one roll`, { colorScheme: 'dark' }, async (player) => {
    await open(player);
    await player.tap('66621');
    await player.sees('Keep 6 6 6');
    await player.tap('66');
    await player.sees('Score 50 in Yahtzee.');
    await player.tap('645');
    await player.reads('Read as all the dice: 6 6 6 4 5.');
    await player.reads('Next is roll 3: tap in only the 2 new dice.');
    await player.audit();
    await player.tap('6');
    await player.hurry('6613');
    await player.hasDice('66613');
  });

  visit(`${screen}: five taps that may be two rolls or one are asked about`, {}, async (player) => {
    await open(player);
    await player.tap('66124');
    await player.sees('Keep 6 6 and');
    await player.tap('665');
    await player.sees('Keep 6 6 6 6');
    await player.tap('3');
    await player.hasDice('66663');
    await player.tap('2');
    await player.reads('Not counted: 2.');
    await player.hasDice('66663');
    await player.press('Tapped all 5 dice? Make roll 2: 6 6 5 3 2');
    await player.button(/^score 22 in Chance/).click();
    await player.tap('66124');
    await player.sees('Keep 6 6 and');
    await player.tap('612');
    await player.sees('Keep 6 6 6 and');
    await player.tap('64');
    await player.button('Tapped all 5 dice? Make roll 2: 6 1 2 6 4').click();
    await player.hasDice('61264');
    await player.reads(/^Next is roll 3/);
  });

  visit(`${screen}: a reroll of all the dice, against the advice, is put right in one tap`, {}, async (player) => {
    await open(player);
    await player.tap('66621');
    await player.reads('To keep other dice, tap those above.');
    await player.tap('2');
    await player.press(/^die 1/);
    await player.reads('To keep other dice, undo this roll first.');
    await player.hurry('3456');
    await player.press('Tapped all 5 dice? Make roll 2: 2 3 4 5 6');
    await player.reads('Score 40 in Large straight.');
  });

  visit(`${screen}: a sixth tap in a hurry is no roll, and tapping the advised dice keeps them`, {}, async (player) => {
    await open(player);
    await player.tap('6666');
    await player.hurry('13');
    await player.reads('Not counted: 3.');
    await player.reads('Next is roll 2: tap in only the new die.');
    await player.hasDice('66661');
    for (const number of [1, 2, 3]) await player.press(new RegExp(`^die ${number}`));
    await player.reads('Next is roll 2: tap in only the 2 new dice.');
    await player.tap('5');
    await player.press('Undo');
    await player.button(/^score 24 in Sixes/).waitFor();
    await player.reads('Next is roll 2: tap in only the 2 new dice.');
  });
}

visit('a reload in the middle of a roll keeps both its readings', {}, async (player) => {
  await player.startGame(['Ana']);
  await player.tap('66621');
  await player.sees('Keep 6 6 6');
  await player.tap('66');
  await player.sees('Score 50 in Yahtzee.');
  await player.page.reload();
  await player.sees('Score 50 in Yahtzee.');
  await player.tap('645');
  await player.press('Tapped all 5 dice? Make roll 2: 6 6 6 4 5');
  await player.hasDice('66645');
});

visit('without advice, a reroll tapped in whole is recorded with no keep', {}, async (player) => {
  await player.startGame(['Ana'], { choices: ['Never'] });
  await player.tap('66621');
  await player.reads('Tap a box, the dice to keep, or the 5 dice of roll 2.');
  await player.tap('66');
  assert.equal(await player.page.locator('.offer').count(), 0);
  await player.tap('645');
  await player.button(/^score 27 in Chance/).waitFor();
  for (const dice of ['66640', '66600', '66000', '60000', '66621']) {
    await player.press('Undo');
    await player.hasDice(dice);
  }
  await player.score('66645', '27 in Chance');
  assert.deepEqual(await player.turns(), ['Ana: 12666, 45666 score chance 27']);
});
