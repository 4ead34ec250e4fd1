// The standings of the games kept in the browser, and a computer chosen by its average.

import assert from 'node:assert/strict';
import { visit } from './phone.js';

visit('Games opens with who has won how often, and leads to the rest', {}, async (player) => {
  await player.open('games');
  const game = (/** @type {string} */ id, /** @type {number} */ ana) => {
    const record = `rules: {"name": "one", "boxes": [{"id": "chance", "add": "all"}]}\nAna: score chance ${ana}\n"<b>Bob": score chance 20\n`;
    const summary = { rules: 'one', names: ['Ana', '<b>Bob'], scores: [ana, 20], winners: [], turns: 2, finished: true };
    return [`game.${id}`, JSON.stringify({ format: 2, value: { id, played: 1e12 + ana, record, summary, tray: { faces: [], held: [] } } })];
  };
  const file = JSON.parse(await player.download('Export everything'));
  file.entries = Object.fromEntries([game('a', 30), game('b', 25), game('c', 14)]);
  await player.page.locator('input[type=file]').setInputFiles({ name: 'games.json', mimeType: 'application/json', buffer: Buffer.from(JSON.stringify(file)) });
  await player.reads('Standings · one');
  assert.deepEqual(await player.page.locator('.standings tbody tr').allInnerTexts(), ['Ana\t3\t2\t23\t30', '<b>Bob\t3\t1\t20\t20']);
  await player.reads('Export everything');
  await player.audit();
  await player.page.getByText('Head to head, strength and luck').click();
  await player.sees('Ana leads <b>Bob by 2 to 1: it could well be luck.');
});

visit('a computer can be chosen by its average, and one out of reach is refused', {}, async (player) => {
  await player.open('new');
  await player.press(/computer/i);
  await player.page.locator('select.level').selectOption({ label: 'Average…' });
  await player.field('Average of player 2').fill('900');
  await player.press('Start the game');
  await player.reads(/^No computer averages 900/);
  await player.field('Average of player 2').fill('230');
  await player.press('Start the game');
  await player.sees('Roll 1: tap in all 5 dice.');
  await player.score('23456', '40 in Large straight');
  await player.sees('Turn 2 of 13');
  assert.match(await player.record(), /230/);
});
