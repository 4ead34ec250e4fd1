// What the scorepad keeps: across reloads, tabs, releases and phones.

import jsQR from 'jsqr';
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { Visitor } from './browser.js';
import { otherPhone, server, visit } from './phone.js';
import { sourceFile } from './server.js';

const RELEASE = JSON.parse(readFileSync(sourceFile('tests/release/0.1/stored/browser.json'), 'utf8'));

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

visit('stored games of format 1 open whole', { viewport: { width: 400, height: 800 } }, async (player) => {
  const { page } = player;
  await player.inherit(RELEASE.localStorage);
  assert.deepEqual(await page.locator('.game strong').allTextContents(), ["Yam's, 4 columns", 'our-yahtzee', 'Yahtzee']);
  await player.open('new');
  assert.equal(await player.field('Name of player 1').inputValue(), 'Zoé');
  for (const name of RELEASE.house_rules) assert.equal(await page.getByRole('option', { name, exact: true }).count(), 1);

  for (const game of RELEASE.games) {
    await player.open(`play?game=${game.id}`);
    await player.sees(game.news);
    assert.deepEqual(await page.locator('.news, .owner span').allTextContents(), [game.news, game.turn_of]);
    const shown = await page.evaluate(() => ({
      to_play: document.querySelector('.players [aria-current=true] span')?.textContent ?? null,
      dice: [...document.querySelectorAll('.tray .die')].map((die) => die.getAttribute('data-face')).join(''),
      held: [...document.querySelectorAll('.tray button')].map((die) => die.ariaPressed === 'true'),
      roll: document.querySelector('.coach small')?.textContent?.split(' · ')[0] ?? null,
    }));
    const { held } = game;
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
  assert.match(await player.record(), /Computer 2.*medium/);

  await player.open(`play?game=${RELEASE.games[1].id}`);
  await player.hasDice(RELEASE.games[1].dice);
  await page.locator('.advising').waitFor();
  // A die that is kept and let go again leaves none kept.
  for (const isKept of ['true', 'false']) {
    await player.press(/^die 1/);
    await page.locator(`.tray > :first-child[aria-pressed=${isKept}]`).waitFor();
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
  await player.inherit({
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
  const settings = await player.inMenu(() => player.page.locator('.menu label:has(:checked)').allTextContents());
  assert.deepEqual(settings, ['Every roll', 'On request', 'Winning']);
  assert.equal((await player.stored())['game.b'], refused);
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

visit('what the second release stored opens whole, and its export imports', {}, async (player) => {
  const release = JSON.parse(readFileSync(sourceFile('tests/data/formats/browser-2.json'), 'utf8'));
  const other = await otherPhone();
  await player.inherit(release.localStorage);
  assert.deepEqual(await player.page.evaluate(() => Object.keys(localStorage)), []);
  await importText(player, release.export, 'already here');
  await importText(other, release.export, 'Imported 2 games.');
  for (const phone of [player, other]) {
    assert.deepEqual(await phone.page.locator('.standing').allTextContents(), release.standings);
    await phone.open('play');
    await phone.hasDice(release.dice);
    await phone.tap('6');
    await phone.button(/^score 18 in Sixes/).waitFor();
    await phone.open('rules');
    await phone.follow(release.house_rule);
    assert.equal(await phone.field('Fixed points (Full house)').inputValue(), '31');
    await phone.open('learn?topic=quiz&rules=crag');
    await phone.sees(release.tally);
  }
  await other.page.context().close();
});

visit('two tabs that score at the same instant agree, and a deleted game stays so', {}, async (player) => {
  await player.startGame(['Ana', 'Bob'], { choices: ['Points'] });
  const other = new Visitor(await player.page.context().newPage(), server.url);
  await other.open('play');
  await player.press('Fill Ones for Ana');
  await other.press('Fill Twos for Ana');
  const at = Date.now() + 500;
  /** @param {HTMLElement} key @param {number} time */
  const tapAt = (key, time) => void setTimeout(() => key.click(), time - Date.now());
  await Promise.all([player.button('3').evaluate(tapAt, at), other.button('8').evaluate(tapAt, at)]);
  for (const tab of [player, other]) await tab.button('Ana 11').waitFor();
  await other.open('games');
  other.page.on('dialog', (dialog) => dialog.accept());
  await other.press('Delete the game of Ana, Bob');
  await player.reads('This game has been deleted.');
  await player.page.keyboard.press('u');
  assert.deepEqual(Object.keys(await player.stored()).filter((key) => key.startsWith('game.')), []);
});

/** Runs in the page: while `isFull`, every write fails as on a full disk, until something is deleted. */
function limitStorage() {
  const { put, delete: remove } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (/** @type {[unknown, IDBValidKey?]} */ ...given) {
    if (sessionStorage.isFull) throw new DOMException('', 'QuotaExceededError');
    return put.apply(this, given);
  };
  IDBObjectStore.prototype.delete = function (/** @type {IDBValidKey} */ key) {
    this.transaction.addEventListener('complete', () => delete sessionStorage.isFull);
    return remove.call(this, key);
  };
}

visit('full storage is said in the dock, leaving asks first, and deleting a game saves the moves', {}, async (player) => {
  const { page } = player;
  await page.addInitScript(limitStorage);
  await player.startGame(['Old'], { choices: ['Points'] });
  await player.startGame(['Ana'], { choices: ['Points'] });
  await player.stored();
  await page.evaluate(() => (sessionStorage.isFull = true));
  await player.write('Ones for Ana', 3);
  await player.write('Twos for Ana', 6);
  await player.reads(/^Storage is full.*Delete old games/);
  await player.audit();
  page.once('dialog', (dialog) => dialog.dismiss());
  const [asked] = await Promise.all([page.waitForEvent('dialog'), page.evaluate(() => void setTimeout(() => location.reload()))]);
  assert.equal(asked.type(), 'beforeunload');
  await player.follow('Go to Games');
  page.once('dialog', (dialog) => dialog.accept());
  await player.press('Delete the game of Old');
  await page.getByText(/^Storage is full/).waitFor({ state: 'detached' });
  await page.reload();
  await player.open('play');
  await player.button('Ana 9').waitFor();
});

/** @param {Visitor} player @param {string} text @param {string} answer */
async function importText(player, text, answer) {
  await player.open('games');
  await player.field('Import a file').setInputFiles({ name: 'yatz.json', mimeType: 'application/json', buffer: Buffer.from(text) });
  await player.sees(answer);
}

/** @param {Visitor} player */
const exported = (player) => player.open('games').then(() => player.download('Export everything'));

visit('an export restores everything, and an import erases nothing', {}, async (player) => {
  await player.inherit({ 'yatz.house-rules': RELEASE.localStorage['yatz.house-rules'] });
  await player.startGame(['Ana'], { choices: ['Points'] });
  await player.write('Ones for Ana', 3);
  await player.press('Dark theme');
  const file = await exported(player);

  const other = await otherPhone();
  await other.open('');
  await importText(other, 'Ana: 12345', 'That is not a file made by');
  await importText(other, file.slice(0, 200), 'damaged or incomplete');
  await importText(other, file.replace('"format": 1', '"format": 9'), 'newer version');
  const broken = { ...JSON.parse(file).entries, 'house-rules': '{"format": 1, "value": [null]}' };
  await importText(other, JSON.stringify({ ...JSON.parse(file), entries: broken }), 'damaged or incomplete');
  assert.deepEqual(await other.stored(), {});
  await importText(other, file, 'Imported 1 game.');
  assert.equal(await exported(other), file);
  await other.page.locator('[data-theme=dark]').waitFor();
  await other.open('new');
  assert.deepEqual([await other.field('Name of player 1').inputValue(), await other.field('Points').isChecked()], ['Ana', true]);

  await player.open('play');
  await player.press('Change 3 in Ones for Ana');
  await player.press('4');
  await player.button('Ana 4').waitFor();
  await importText(player, file, 'already here');
  assert.deepEqual(await player.page.locator('.standing b').allTextContents(), ['4']);

  // Each phone has now gone its own way, so both games are kept, once.
  await other.open('play');
  await other.write('Twos for Ana', 6);
  const own = await exported(other);
  await importText(player, own, 'Imported 1 game.');
  await importText(player, own, 'already here');
  assert.deepEqual(await player.page.locator('.standing b').allTextContents(), ['9', '4']);
  await other.page.context().close();
});

/** What a camera would read in the dialog. @param {Visitor} player */
async function scanned(player) {
  const { pixels, side } = await player.page.locator('.qr').evaluate((/** @type {HTMLCanvasElement} */ image) => {
    const size = 3 * image.width;
    const pen = /** @type {OffscreenCanvasRenderingContext2D} */ (new OffscreenCanvas(size, size).getContext('2d'));
    Object.assign(pen, { fillStyle: getComputedStyle(image).backgroundColor, imageSmoothingEnabled: false }).fillRect(0, 0, size, size);
    pen.drawImage(image, 0, 0, size, size);
    return { pixels: [...pen.getImageData(0, 0, size, size).data].join(), side: size };
  });
  return String(jsQR.default(Uint8ClampedArray.from(pixels.split(',')), side, side)?.data);
}

visit('a game goes to another phone and back by its QR code, and a position too', {}, async (player) => {
  const other = await otherPhone();
  /** @param {Visitor} phone */
  const pass = (phone) => phone.inMenu(() => phone.press('Pass to another phone').then(() => scanned(phone)));
  await player.startGame(['Léa', 'Bob'], { choices: ['Never'] });
  await player.score('23456', '40 in Large straight');
  await player.tap('22');
  await player.hasDice('22000');
  const link = await pass(player);
  await other.page.goto(link.slice(0, -9));
  await other.reads('Part of it may be missing.');
  await other.page.goto(link);
  await other.hasDice('22000');
  await other.score('333', '25 in Full house');
  await player.press('Undo');
  await player.open('games');
  await player.page.getByText('Open a link from another phone').click();
  await player.field('Paste a link').fill(`Your turn: ${await pass(other)}!`);
  await player.press('Open');
  await player.button('Bob 25').waitFor();
  await player.page.goto(link);
  await player.button('Bob 25').waitFor();
  await player.open('games');
  assert.equal(await player.page.locator('.game').count(), 1);

  // Once the two phones have really parted, each side is one game however often it comes.
  await player.open('play');
  await player.score('12346', '16 in Chance');
  for (const [dice, box] of [['11123', '3 in Ones'], ['22213', '6 in Twos']]) {
    await other.score(dice, box);
    await player.page.goto(await pass(other));
    await player.sees('Turn ');
    await player.open('games');
    assert.equal(await player.page.locator('.game').count(), 2);
  }
  await player.open('play');
  await player.button('Bob 31').waitFor();

  await player.open('ask?sheet=sixes:24&dice=11666&roll=3');
  await player.press('Share');
  await other.page.goto(await scanned(player));
  await other.reads('Score 25 in Full house.');
  await other.page.context().close();
});

/**
 * Imports 300 copies of the one saved game, each with the fields that `changed` gives for it.
 * @param {Visitor} player @param {(game: Game, id: number) => Partial<Game>} changed
 */
async function importCopies(player, changed) {
  const file = JSON.parse(await exported(player));
  const { value, ...entry } = JSON.parse(Object.entries(file.entries).find(([key]) => key.startsWith('game.'))?.[1]);
  for (let id = 0; id < 300; id++)
    file.entries[`game.${id}`] = JSON.stringify({ ...entry, value: { ...value, id: String(id), played: id, ...changed(value, id) } });
  await importText(player, JSON.stringify(file), 'Imported 300 games.');
}

visit('Progress opens on more games than one request holds, in any script', {}, async (player) => {
  await player.startGame(['Ana'], { game: 'Crag', choices: ['Final dice', 'Never'] });
  await player.score('555', '0 in Ones');
  // Each of these letters takes three bytes.
  await importCopies(player, ({ record }) => ({ record: `${record}# ${'あ'.repeat(1500)}\n` }));
  await player.open('learn?topic=progress&rules=crag');
  await player.sees(/You cross out Ones too soon/);
});

visit('among 300 games, Export is in reach and a player can be found', {}, async (player) => {
  await player.startGame(['Ana', 'Bob'], { choices: ['Points'] });
  await importCopies(player, ({ summary }, id) => ({ summary: { ...summary, names: ['Ana', id === 7 ? 'Léa' : 'Bob'] } }));
  await player.page.reload();
  await player.reads('Export everything');
  await player.field('Search by player').fill('ana lea');
  await player.sees('1 game found.');
  await player.sees('Léa');
});
