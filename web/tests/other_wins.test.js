// Match points, the served win, extra Yahtzees by column, and what was stored before two games gained those.

import assert from 'node:assert/strict';
import { visit } from './phone.js';

/** @param {import('./browser.js').Visitor} player @param {string} label */
const rowOf = (player, label) => player.page.locator('.card tbody tr', { has: player.page.getByRole('rowheader', { name: label, exact: true }) }).locator('td').allTextContents();

visit('Balut shows both totals and each row’s award, and advises one of four like columns', {}, async (player) => {
  const { page } = player;
  await player.startGame(['Ana'], { game: 'Balut' });
  await player.tap('44444');
  await page.locator('.offer.best').first().waitFor();
  assert.equal(await page.locator('.offer.best').count(), 1);
  await player.press('Why?');
  await player.press(/^Show all/);
  assert.equal(await page.locator('dialog .moves button', { hasText: 'Balut' }).count(), 1);
  await page.keyboard.press('Escape');
  await player.press(/^score 40 in Balut/);
  await player.sees('Turn 2 of 28');
  await player.score('44412', '12 in Fours');
  assert.equal((await rowOf(player, 'Balut')).at(-1), '2 1/2 +2');
  assert.equal((await rowOf(player, 'Fours')).at(-1), '0 12/52 +2');
  assert.deepEqual(await rowOf(player, 'Total of the boxes'), ['52', '-2 52/300 +1']);
  assert.deepEqual(await rowOf(player, 'Match points'), ['', '0']);
  await player.checkLayout();
  await player.audit();
});

visit('a served Generala ends the game, and Undo takes back its last die', {}, async (player) => {
  await player.startGame(['Ana', 'Ben'], { game: 'Generala', choices: ['Never'] });
  await player.score('66612', '18 in Sixes');
  await player.tap('22222');
  await player.reads('Ben wins at once, with 2 2 2 2 2 on the first roll!');
  await player.press('Undo');
  await player.hasDice('22220');
  await player.tap('3');
  await player.button(/^score 8 in Twos/).waitFor();

  await player.open('ask?rules=generala&dice=22222');
  await player.reads('These dice on a first roll win the game at once.');
  await player.open('ask?rules=generala&dice=22222&roll=2');
  await player.button(/^score \d+ in Generala/).waitFor();
});

visit('extra Yahtzees are counted by column', {}, async (player) => {
  await player.open('ask?rules=triple-yahtzee&sheet=single.yahtzee:50,double.yahtzee:50,triple.yahtzee:50&dice=66666');
  await player.press(/^score 30 in Sixes .Triple/);
  await player.button('Me 690').waitFor();
  await player.page.reload();
  await player.button('Me 690').waitFor();
  assert.equal(await player.field('Number of extra bonuses earned in Triple').inputValue(), '1');
  assert.equal(await player.field('Number of extra bonuses earned in Single').inputValue(), '');
});

visit('games stored before two games gained a rule keep the rules that they were played by', {}, async (player) => {
  const tray = { faces: [0, 0, 0, 0, 0], held: [false, false, false, false, false] };
  const shared = { played: 1, advice: 'off', goal: 'average', tray };
  const steps = [{ dice: [5, 5, 5, 5, 5] }, { move: { move: 'score fives' } }];
  /** @param {string} rules @param {string} turn */
  const recorded = (rules, turn) => ({
    record: `format: 2\nrules: ${rules}\nseed: 1 real-dice\nseats: ["Ana"]\nAna: ${turn}\n`,
    summary: { rules, names: ['Ana'], people: ['Ana'], turns: 1, finished: false },
  });
  await player.inherit({
    'yatz.game.a': JSON.stringify({ format: 1, value: { ...shared, id: 'a', rules: 'generala', players: [{ name: 'Ana', level: '' }], steps } }),
    'yatz.game.b': JSON.stringify({ format: 2, value: { ...shared, id: 'b', ...recorded('generala', '55555 score fives 25') } }),
    'yatz.game.c': JSON.stringify({ format: 2, value: { ...shared, id: 'c', ...recorded('triple-yahtzee', '55555 score single.fives 25') } }),
  });
  for (const id of 'abc') {
    await player.open(`play?game=${id}`);
    await player.button('Ana 25').waitFor();
    assert.match(await player.record(), /^rules: (generala|triple-yahtzee)-plain$/m);
  }
  await player.startGame(['Ana'], { game: 'Generala' });
  await player.page.reload();
  await player.tap('11111');
  await player.sees(/^Ana wins at once/);
});
