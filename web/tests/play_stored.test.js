// What the scorepad keeps: across reloads, tabs, releases and phones.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { Visitor } from './browser.js';
import { server, visit } from './phone.js';
import { sourceFile, until } from './server.js';

const RELEASE = JSON.parse(readFileSync(sourceFile('tests/release/0.1/stored/browser.json'), 'utf8'));

/** @param {Visitor} player @param {Record<string, string>} entries */
async function store(player, entries) {
  await player.open('games');
  await player.page.evaluate((all) => Object.entries(all).forEach((entry) => localStorage.setItem(...entry)), entries);
  await player.page.reload();
  await player.sees('Keep a copy');
}

/** The card on show: each row's label, and its cells without the offers. @param {Visitor} player */
const cardOf = (player) =>
  player.page.locator('.card tbody tr').evaluateAll((rows) =>
    Object.fromEntries(
      rows
        .map((row) => [
          row.querySelector('th')?.textContent,
          [...row.querySelectorAll('td')].map((cell) => (cell.querySelector('.offer, .blank') ? '' : cell.textContent)),
        ])
        .filter(([, cells]) => [...(cells ?? [])].some(Boolean)),
    ),
  );

visit('what release 0.1 stored opens whole', { viewport: { width: 400, height: 800 } }, async (player) => {
  const { page } = player;
  await store(player, RELEASE.localStorage);
  assert.deepEqual(await page.locator('.game strong').allTextContents(), ["Yam's, 4 columns", 'our-yahtzee', 'Yahtzee']);
  await player.open('new');
  assert.equal(await player.field('Name of player 1').inputValue(), 'Zoé');
  for (const name of RELEASE.house_rules) assert.equal(await page.getByRole('option', { name, exact: true }).count(), 1);

  for (const game of RELEASE.games) {
    await player.open(`play?game=${game.id}`);
    await player.sees(game.news);
    assert.deepEqual(await page.locator('.news span').allTextContents(), [game.news, game.turn_of]);
    const shown = await page.evaluate(() => ({
      to_play: document.querySelector('.players [aria-current=true] span')?.textContent ?? null,
      dice: [...document.querySelectorAll('.tray .die')].map((die) => die.getAttribute('data-face')).join(''),
      held: [...document.querySelectorAll('.tray button')].map((die) => die.ariaPressed === 'true'),
      roll: document.querySelector('.coach small')?.textContent?.split(' · ')[0] ?? null,
    }));
    // Where the player had chosen no dice, the advice now does.
    const held = game.held.includes(true) ? game.held : shown.held;
    assert.deepEqual(shown, { to_play: game.to_play, dice: game.dice, held, roll: game.roll });
    for (const [seat, { name, total, boxes, sums }] of game.players.entries()) {
      const tab = page.locator('.players button').nth(seat);
      await tab.click();
      assert.equal(await tab.textContent(), `${name}${total}`);
      const rows = Object.entries({ ...boxes, ...sums }).map(([label, cells]) => [
        label,
        cells.map((/** @type {unknown} */ cell) => String(cell ?? '')),
      ]);
      assert.deepEqual(await cardOf(player), Object.fromEntries(rows));
    }
  }

  await player.button(/^Zoé/).click();
  await player.button(/^score \d+ in Sixes .Free/).click();
  await player.sees('Turn 4 of 56');
  assert.match(await player.download('Download the record'), /Computer 2.*medium/);

  await player.open(`play?game=${RELEASE.games[1].id}`);
  await player.hasDice(RELEASE.games[1].dice);
  // The advice keeps some dice as soon as it comes, so wait for it, and let them all go.
  const held = page.locator('.tray button[aria-pressed=true]');
  await held.first().waitFor();
  for (let count = await held.count(); count > 0; count = await held.count()) {
    await held.first().press('Enter');
    await until(async () => (await held.count()) !== count);
  }
  await page.keyboard.type('23456');
  await player.button('score 20 in Chance').waitFor();
  for (let taps = 0; taps < 12; taps++) await page.keyboard.press('u');
  await player.sees('Turn 2 of 13');
});

visit('an old game keeps its settings, odd names and half-typed dice', {}, async (player) => {
  const names = ['Zoé', 'Zoe', '#a: "b", 1', '語'.repeat(40), 'rules', '12345'];
  const tray = { faces: [5, 2, 0, 0, 0], held: Array(5).fill(false) };
  const steps = names.flatMap(() => [{ dice: [6, 5, 4, 3, 2] }, { move: { move: 'score chance' } }]);
  const players = names.map((name) => ({ name, level: '' }));
  const game = { id: 'a', played: 1, rules: 'yahtzee', players, advice: 'request', goal: 'win', steps, tray };
  const refused = JSON.stringify({ format: 1, value: { ...game, id: 'b', rules: 'no-such-game' } });
  await store(player, {
    'yatz.current': JSON.stringify({ format: 1, value: 'a' }),
    'yatz.game.a': JSON.stringify({ format: 1, value: game }),
    'yatz.game.b': refused,
  });
  await player.open('play');
  await player.hasDice('52000');
  const shown = await player.page.locator('.players span').allTextContents();
  assert.deepEqual(
    shown.map((name) => name.slice(0, 12)),
    names.map((name, seat) => `${name} ${seat + 1}`.slice(0, 12)),
  );
  assert.deepEqual(await player.page.locator('.players b').allTextContents(), Array(6).fill('20'));
  const settings = await player.page.locator('.menu label:has(:checked)').allTextContents();
  assert.deepEqual(settings, ['Every roll', 'On request', 'Winning']);
  assert.equal(await player.page.evaluate(() => localStorage.getItem('yatz.game.b')), refused);
  await player.follow('Games');
  await player.sees("Games that won't open");
  assert.deepEqual(JSON.parse(await player.download('Export this game')).entries, { 'game.b': refused });
});

visit('a reload and a second tab lose nothing', {}, async (player) => {
  await player.startGame(['Ana']);
  await player.score('23456', '40 in Large straight');
  await player.tap('55123');
  await player.sees('Keep 5 5');
  await player.tap('5');
  await player.hasDice('55500');
  await player.page.reload();
  await player.hasDice('55500');
  await player.sees('Roll 2 of 3');
  const other = new Visitor(await player.page.context().newPage(), server.url);
  await other.open('');
  await other.score('22', '25 in Full house');
  await player.sees('Ana: 25 in Full house.');
  await player.score('11111', '50 in Yahtzee');
  await other.button('Ana 115').waitFor();
  assert.deepEqual(other.errors, []);
});

/** @param {Visitor} player @param {string} text @param {string} answer */
async function importText(player, text, answer) {
  await player.open('games');
  await player.field('Import a file').setInputFiles({ name: 'yatz.json', mimeType: 'application/json', buffer: Buffer.from(text) });
  await player.sees(answer);
}

visit('an export restores everything, and an import erases nothing', {}, async (player) => {
  const { page } = player;
  await store(player, { 'yatz.house-rules': RELEASE.localStorage['yatz.house-rules'] });
  await player.startGame(['Ana'], { choices: ['Points'] });
  await player.write('Ones for Ana', 3);
  await player.open('games');
  const file = await player.download('Export everything');
  const stored = () => page.evaluate(() => Object.entries(localStorage).sort());
  const before = await stored();

  await page.evaluate(() => localStorage.clear());
  await importText(player, 'Ana: 12345', 'That is not a file made by');
  await importText(player, file.slice(0, 200), 'damaged or incomplete');
  await importText(player, file.replace('"format": 1', '"format": 9'), 'newer version');
  const broken = { ...JSON.parse(file).entries, 'house-rules': '{"format": 1, "value": [null]}' };
  await importText(player, JSON.stringify({ ...JSON.parse(file), entries: broken }), 'damaged or incomplete');
  assert.deepEqual(await stored(), []);
  await importText(player, file, 'Imported 1 game.');
  assert.deepEqual(await stored(), before);

  await player.open('play');
  await player.write('Twos for Ana', 6);
  await importText(player, file, 'already here');
  await player.open('play');
  await player.press('Change 3 in Ones for Ana');
  await player.press('4');
  await player.button('Ana 10').waitFor();
  // The two copies now disagree, so both are kept, once.
  await importText(player, file, 'Imported 1 game.');
  await importText(player, file, 'already here');
  assert.deepEqual(await page.locator('.standing b').allTextContents(), ['10', '3']);
});

visit('an export with a record of format 1 is known to be the same game', {}, async (player) => {
  await player.startGame(['Ana', 'Bob'], { choices: ['Points'] });
  await player.write('Ones for Ana', 3);
  await player.open('games');
  const file = JSON.parse(await player.download('Export everything'));
  const key = String(Object.keys(file.entries).find((name) => name.startsWith('game.')));
  const entry = JSON.parse(file.entries[key]);
  const head = 'format: 1\nrules: yahtzee\ndetail: rolls\n';
  const foot = '# date: 2026-01-02\n# yatz match: {"seats":["Ana","Bob"]}\n';
  /** @param {string} play */
  const withPlay = (play) =>
    JSON.stringify({ ...file, entries: { [key]: JSON.stringify({ ...entry, value: { ...entry.value, record: head + play + foot } }) } });
  await importText(player, withPlay('sheet Bob:\nAna: score ones 3\n'), 'already here');
  await importText(player, withPlay('Ana: score ones 3\nBob: score twos 4\n'), 'Imported 1 game.');
  assert.equal(await player.page.locator('.game').count(), 1);
  await player.open('play');
  await player.button('Bob 4').waitFor();
});
