// Games whose dice are not five or six ordinary ones, and their chips.

import assert from 'node:assert/strict';
import { visit } from './phone.js';

const EXTREME = { game: 'Kniffel', variant: 'Kniffel Extreme' };

visit('the ten-sided die has keys of its own, and its 0 is a die like any other', {}, async (player) => {
  await player.startGame(['Ana'], { ...EXTREME, choices: ['Never'] });
  await player.tap('64+03');
  await player.hasDice('64300+0');
  await player.page.reload();
  await player.press('Undo');
  await player.hasDice('64000+0');
  await player.press('Undo');
  await player.hasDice('640000');

  // A plain key never stands for the round die.
  await player.tap('3345');
  await player.hasDice('643340');
  await player.reads('Tap in the round die, on the round keys.');
  await player.tap('+9');
  await player.press('Fix a die');
  await player.press('round die: 9');
  await player.tap('2+3');
  await player.hasDice('64334+3');
  await player.audit();

  await player.press('die 3: 3');
  await player.press('round die: 3');
  await player.tap('+71255');
  await player.hasDice('12355+3');
  await player.checkLayout();
  await player.press(/^score 19 in Chance/);
  await player.sees('Turn 2 of 22');
  assert.deepEqual(await player.turns(), ['Ana: 33446+3 keep 3+3, 12355+3 score chance 19']);
});

visit('a turn takes one chip, and no second', {}, async (player) => {
  const { page } = player;
  await player.startGame(['Ana'], { ...EXTREME, choices: ['Never'] });
  await player.reads('3 spare rolls are left.');
  for (const dice of ['11223+4', '112239', '112230']) await page.keyboard.type(dice);
  await player.reads('The next roll uses a spare roll.');
  await page.keyboard.type('12345+6');
  await player.reads('This turn may use no more spare rolls.');
  assert.equal(await player.button('Roll').getAttribute('aria-disabled'), 'true');
  await player.press(/^score 50 in Highway/);
  await player.reads('2 spare rolls are left.');
  await player.press('Fill Ones for Ana');
  assert.deepEqual((await page.locator('dialog option').allTextContents()).slice(1), ['Leaves 1 in stock', 'Leaves 2 in stock']);
});

visit('advice holds the ten-sided die, and the page and a computer roll it', {}, async (player) => {
  const { page } = player;
  await player.startGame(['Ana', ''], EXTREME);
  await player.tap('66661+6');
  await player.button('round die: 6, best kept').waitFor();
  await player.press(/^Roll 1/);
  await page.locator('.coach small', { hasText: 'Roll 2' }).waitFor();
  await player.press(/^score \d+ in Sixes/);
  await player.sees(/^Computer(: \d| crossed)/);
  const [own, computers] = await player.turns();
  assert.match(own, /^Ana: 16666\+6 keep 6666\+6, \d{5}\+6 /);
  assert.match(computers, /^Computer: \d{5}\+\d /);

  await player.open('learn?topic=odds&rules=kniffel-extreme');
  await player.choose('Box', 'Highway');
  await player.tap('+012345');
  await player.hasDice('12345+0');
  await player.sees(/Highway.*100/);
  await player.open('learn?topic=quiz&rules=kniffel-extreme');
  // The question is drawn at random, and may be of any roll.
  await player.page.getByLabel(/^round die: \d$/).first().waitFor();
});

visit('Ask keeps the odd die in its address, and offers one chip', {}, async (player) => {
  const { page } = player;
  await player.open('ask?rules=kniffel-extreme&dice=64334+0');
  await player.hasDice('64334+0');
  await page.locator('.coach.advising').waitFor();
  assert.equal(await page.locator('.ask-row option').count(), 4);
  await player.press('New turn');
  await player.tap('1+7');
  await player.hasDice('10000+7');
  await page.reload();
  await player.hasDice('10000+7');
  await player.audit();
});

visit('the keypad has the faces of the game', {}, async (player) => {
  const rules = { name: 'eight', dice: 3, faces: 8, boxes: [{ id: 'eights', face: 8 }, { id: 'chance', add: 'all' }] };
  await player.open(`ask?${new URLSearchParams({ rules: JSON.stringify(rules) })}`);
  await player.tap('87');
  await player.page.keyboard.type('98');
  await player.hasDice('878');
  assert.equal(await player.page.locator('.keypad button').count(), 8);
  await player.button(/^score 16 in Eights/).waitFor();
});
