import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, test } from 'node:test';
import { Visitor, launchBrowser } from './browser.js';
import { sourceFile, startServer } from './server.js';

let server = await startServer();
const browser = await launchBrowser();
after(() => Promise.all([browser.close(), server.stop()]));

const DESKTOP = { viewport: { width: 1280, height: 800 } };
const DARK = /** @type {const} */ ({ colorScheme: 'dark' });

/**
 * A test in a fresh browser profile, on a phone unless the options say otherwise. Any console error fails it.
 * @param {string} name
 * @param {import('playwright-core').BrowserContextOptions} options
 * @param {(visitor: Visitor) => Promise<void>} steps
 */
function visit(name, options, steps) {
  test(name, async () => {
    const context = await browser.newContext({
      viewport: { width: 360, height: 740 },
      locale: 'en-GB',
      reducedMotion: 'reduce',
      ...options,
    });
    const visitor = new Visitor(await context.newPage(), server.url);
    try {
      await steps(visitor);
    } finally {
      await context.close();
      assert.deepEqual(visitor.errors, []);
    }
  });
}

/** Chromium logs a failed request itself. @param {Visitor} visitor @param {RegExp} cause */
function excuse(visitor, cause) {
  visitor.errors = visitor.errors.filter(
    (error) => !(error.startsWith('Failed to load resource') && cause.test(error)),
  );
}

visit('a whole two-player game, through to its review', {}, async (visitor) => {
  const { page } = visitor;
  const name = '<img src=x onerror=alert(1)>';
  page.on('dialog', (dialog) => void visitor.errors.push(dialog.message()));
  await visitor.startGame([name, 'Bob']);
  const turns = [
    ['11123', 'Ones'],
    ['22213', 'Twos'],
    ['33312', 'Threes'],
    ['44412', 'Fours'],
    ['55512', 'Fives'],
    ['66612', 'Sixes'],
    ['66654', 'Three of a kind'],
    ['66665', 'Four of a kind'],
    ['22333', 'Full house'],
    ['12346', 'Small straight'],
    ['23456', 'Large straight'],
    ['44444', 'Yahtzee'],
    ['65543', 'Chance'],
  ];
  for (const [dice, box] of turns) {
    for (const rolled of [dice, '11226']) {
      await page.keyboard.type(rolled);
      await page.locator(`.offer[aria-label*=" ${box}"]`).press('Enter');
      // Or the next turn could press a box that is still on offer from this one.
      await page.locator('.offer').first().waitFor({ state: 'detached' });
    }
  }
  // 63 and the bonus of 35 above, 27 + 29 + 25 + 30 + 40 + 50 + 23 below.
  await visitor.sees(`${name} wins with 322!`);
  await visitor.audit();
  await page.getByRole('link', { name: 'Review the game' }).click();
  const report = page.locator('.report');
  await report.getByText(name).first().waitFor();
  await report.getByText('322').first().waitFor();
  await visitor.audit();
  assert.equal(await page.locator('main img').count(), 0);
  const record = await visitor.download('Download the record');
  assert.match(record, /^Bob: 11226 score chance 12$/m);
  const review = await (await fetch(`${server.url}api/analyze`, { method: 'POST', body: record })).json();
  assert.deepEqual(
    review.players.map((/** @type {{name: string, score: number}} */ player) => [player.name, player.score]),
    [
      [name, 322],
      ['Bob', 24],
    ],
  );
});

visit('kept dice stay, advice is explained, and undo goes back a die at a time', DARK, async (visitor) => {
  await visitor.startGame(['Ana']);
  await visitor.tap('61616');
  await visitor.button(/^Keep 6 6 6 and roll two/).click();
  await visitor.audit();
  await visitor.button('Why?').click();
  await visitor.sees('Chance of the upper bonus');
  await visitor.audit();
  await visitor.button('Close').click();
  await visitor.tap('23');
  await visitor.hasDice('62636');
  await visitor.button(/^score 23 in Three of a kind/).waitFor();
  for (const dice of ['62606', '61616', '61610']) {
    await visitor.button('Undo').click();
    await visitor.hasDice(dice);
  }
});

visit('the dock leaves the card in view, and a tap on the advice follows it', {}, async (visitor) => {
  const { page } = visitor;
  await visitor.startGame(['Ana']);
  // A French keyboard's 2, without Shift.
  await page.locator('body').dispatchEvent('keydown', { key: 'é', code: 'Digit2' });
  await page.keyboard.type('3456');
  await visitor.hasDice('23456');
  const advice = visitor.button(/^Score 40 in Large straight/);
  await advice.focus();
  await page.keyboard.press('Tab');
  assert.equal(await page.evaluate(() => scrollY), 0);
  await page.keyboard.press('Enter');
  await visitor.sees('Points this turn');
  await page.mouse.click(180, 5);
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  await advice.click();
  await visitor.sees('Ana: 40 in Large straight.');
});

visit('a reload, a second tab and a restarted server lose nothing', {}, async (visitor) => {
  const { page } = visitor;
  await visitor.startGame(['Ana']);
  await page.keyboard.type('23456');
  await visitor.button(/^score 40 in Large straight/).click();
  await page.keyboard.type('55123');
  await visitor.button(/^Keep 5 5/).click();
  await page.keyboard.type('5');
  await visitor.hasDice('55500');
  await page.reload();
  await visitor.hasDice('55500');
  await visitor.sees('Ana: 40 in Large straight.');
  await visitor.sees('Roll 2 of 3');
  assert.deepEqual(visitor.errors, []);

  await server.stop();
  await page.keyboard.type('22');
  await visitor.sees("The server isn't answering");
  server = await startServer([], server.port);
  await visitor.button(/^score 25 in Full house/).waitFor();
  excuse(visitor, /ERR_(CONNECTION|EMPTY|SOCKET)/);

  const other = new Visitor(await page.context().newPage(), server.url);
  await other.open('');
  await other.button(/^score 25 in Full house/).click();
  await visitor.sees('Ana: 25 in Full house.');
  assert.deepEqual(other.errors, []);
});

visit('a mistake is pointed out afterwards, and a computer takes its turn', DESKTOP, async (visitor) => {
  await visitor.startGame(['Ana', ''], { choices: ['After a mistake'] });
  await visitor.page.keyboard.type('23456');
  await visitor.button('score 2 in Twos').waitFor();
  assert.equal(await visitor.page.locator('.best').count(), 0);
  await visitor.button('score 2 in Twos').click();
  await visitor.sees('Better: score 40 in Large straight.');
  await visitor.sees(/^Computer 2: \d+ in /);
  await visitor.audit();
  await visitor.button('Take it back').click();
  await visitor.hasDice('23456');
  await visitor.field('On request').check();
  await visitor.button('Advise me').click();
  await visitor.button('score 40 in Large straight (best)').click();
  await visitor.sees('Turn 2 of 13');
  await visitor.button('Roll 5 dice').click();
  await visitor.page.locator('.offer').first().waitFor();
});

visit('no tap waits for the coach, and a mistaken keep can be taken back', {}, async (visitor) => {
  const { page } = visitor;
  /** @type {Promise<import('playwright-core').Route>} */
  const held = new Promise((hold) => void page.route('**/api/coach?*', hold));
  await visitor.startGame(['Ana'], { choices: ['After a mistake'] });
  await page.keyboard.type('65432');
  await visitor.button(/^die 1/).click();
  await page.keyboard.type('1122');
  await visitor.button('score 6 in Sixes').waitFor();
  await visitor.hasDice('61122');
  assert.equal(await page.locator('.mistake').count(), 0);
  await (await held).continue();
  await visitor.sees(/^Your move, keep 6, gives up .* Better: score 40 in Large straight\.$/);
  await visitor.button('Why?').click();
  await visitor.sees('Points this turn');
  await visitor.button('Close').click();
  await visitor.button('Take it back').click();
  await visitor.hasDice('65432');
});

visit('bonuses are told, and undo takes back a rolled throw whole', {}, async (visitor) => {
  const { page } = visitor;
  await visitor.startGame(['Ana']);
  for (const [dice, box] of [
    ['66666', '50 in Yahtzee'],
    ['66666', '30 in Sixes'],
    ['55551', '20 in Fives'],
    ['44441', '16 in Fours'],
  ]) {
    await page.keyboard.type(dice);
    await visitor.button(new RegExp(`^score ${box}`)).click();
    await visitor.sees(`Ana: ${box}.`);
    if (box.endsWith('Sixes')) await visitor.sees('Bonus: 100!');
  }
  await visitor.sees('Bonus: 35!');
  await visitor.button('Roll 5 dice').click();
  await page.locator('.offer').first().waitFor();
  await visitor.button('Undo').click();
  await visitor.hasDice('00000');
  await visitor.button('Undo').click();
  await visitor.hasDice('14444');
  assert.equal(await page.locator('.news span').first().textContent(), 'Ana: 20 in Fives.');
});

const RELEASE = JSON.parse(readFileSync(sourceFile('tests/release/0.1/stored/browser.json'), 'utf8'));

/** @param {Visitor} visitor @param {Record<string, string>} entries */
async function store(visitor, entries) {
  await visitor.open('review');
  await visitor.page.evaluate((all) => Object.entries(all).forEach((entry) => localStorage.setItem(...entry)), entries);
  await visitor.page.reload();
  await visitor.sees('Review a game');
}

/** The card on show: each row's label, and its cells without the offers. @param {Visitor} visitor */
const cardOf = (visitor) =>
  visitor.page.locator('.card tbody tr').evaluateAll((rows) =>
    Object.fromEntries(
      rows
        .map((row) => [
          row.querySelector('th')?.textContent,
          [...row.querySelectorAll('td')].map((cell) => (cell.querySelector('.offer') ? '' : cell.textContent)),
        ])
        .filter(([, cells]) => [...(cells ?? [])].some(Boolean)),
    ),
  );

visit('what release 0.1 stored opens whole', { viewport: { width: 400, height: 800 } }, async (visitor) => {
  const { page } = visitor;
  await store(visitor, RELEASE.localStorage);
  await visitor.open('new');
  assert.deepEqual(
    (await page.locator('.saved small').allTextContents()).map((line) => line.split(' · ')[0]),
    ['yams-4-columns', 'our-yahtzee', 'yahtzee'],
  );
  assert.equal(await visitor.field('Name of player 1').inputValue(), 'Zoé');
  for (const name of RELEASE.house_rules) assert.equal(await page.locator('option', { hasText: name }).count(), 1);

  for (const game of RELEASE.games) {
    await visitor.open(`play?game=${game.id}`);
    await visitor.sees(game.news);
    assert.deepEqual(await page.locator('.news span').allTextContents(), [game.news, game.turn_of]);
    assert.equal(await page.locator('h1').textContent(), game.rules);
    const shown = await page.evaluate(() => ({
      to_play: document.querySelector('.players [aria-current=true] span')?.textContent ?? null,
      dice: [...document.querySelectorAll('.tray .die')].map((die) => die.getAttribute('data-face')).join(''),
      held: [...document.querySelectorAll('.tray button')].map((die) => die.ariaPressed === 'true'),
      roll: document.querySelector('.count')?.textContent ?? null,
    }));
    assert.deepEqual(shown, { to_play: game.to_play, dice: game.dice, held: game.held, roll: game.roll });
    for (const [seat, { name, total, boxes, sums }] of game.players.entries()) {
      const tab = page.locator('.players button').nth(seat);
      await tab.click();
      assert.equal(await tab.textContent(), `${name}${total}`);
      const rows = Object.entries({ ...boxes, ...sums }).map(([label, cells]) => [
        label,
        cells.map((/** @type {unknown} */ cell) => String(cell ?? '')),
      ]);
      assert.deepEqual(await cardOf(visitor), Object.fromEntries(rows));
    }
  }

  await visitor.button(/^Zoé/).click();
  await visitor.button(/^score \d+ in Sixes .Free/).click();
  await visitor.sees('Turn 4 of 56');
  assert.match(await visitor.download('Download the record'), /Computer 2.*medium/);

  await visitor.open(`play?game=${RELEASE.games[1].id}`);
  await visitor.hasDice(RELEASE.games[1].dice);
  await page.keyboard.type('23456');
  await visitor.button('score 20 in Chance').waitFor();
  for (let taps = 0; taps < 12; taps++) await page.keyboard.press('u');
  await visitor.sees('Turn 2 of 13');
});

visit('an old game keeps its settings, odd names and half-typed dice', {}, async (visitor) => {
  const names = ['Zoé', 'Zoe', '#a: "b", 1', '語'.repeat(40), 'rules', '12345'];
  const tray = { faces: [5, 2, 0, 0, 0], held: Array(5).fill(false) };
  const steps = names.flatMap(() => [{ dice: [6, 5, 4, 3, 2] }, { move: { move: 'score chance' } }]);
  const players = names.map((name) => ({ name, level: '' }));
  const game = { id: 'a', played: 1, rules: 'yahtzee', players, advice: 'request', goal: 'win', steps, tray };
  const refused = JSON.stringify({ format: 1, value: { ...game, id: 'b', rules: 'no-such-game' } });
  await store(visitor, {
    'yatz.current': JSON.stringify({ format: 1, value: 'a' }),
    'yatz.game.a': JSON.stringify({ format: 1, value: game }),
    'yatz.game.b': refused,
  });
  await visitor.open('play');
  await visitor.hasDice('52000');
  const shown = await visitor.page.locator('.players span').allTextContents();
  assert.deepEqual(
    shown.map((name) => name.slice(0, 12)),
    names.map((name, seat) => `${name} ${seat + 1}`.slice(0, 12)),
  );
  assert.deepEqual(await visitor.page.locator('.players b').allTextContents(), Array(6).fill('20'));
  const settings = await visitor.page.locator('.menu label:has(:checked)').allTextContents();
  assert.deepEqual(settings, ['On request', 'Winning']);
  assert.equal(await visitor.page.evaluate(() => localStorage.getItem('yatz.game.b')), refused);
  excuse(visitor, /status of 400/);
});

visit('a four-column turn with an announcement, and training', {}, async (visitor) => {
  const { page } = visitor;
  const boxes = [
    { id: 'ones', face: 1 },
    { id: 'fives', face: 5 },
    { id: 'sixes', face: 6 },
    { id: 'plus', add: 'all' },
    { id: 'minus', add: 'all' },
    { id: 'small-straight', run: 4, points: 45 },
    { id: 'yams', groups: [5], points: 50 },
    { id: 'four-of-a-kind', groups: [4], points: 40 },
    { id: 'large-straight', run: 5, points: 50 },
    { id: 'pair', groups: [2], add: 'matched' },
    { id: 'three-of-a-kind', groups: [3], points: 20 },
    { id: 'full-house', groups: [3, 2], points: 30, add: 'all' },
  ];
  const columns = ['down', 'up', 'free', 'announced'].map((kind) => ({ id: kind, kind }));
  await visitor.open('rules');
  await visitor.field('Open a file').setInputFiles({
    name: 'four.json',
    mimeType: 'application/json',
    buffer: Buffer.from(JSON.stringify({ name: 'four', boxes, columns })),
  });
  await visitor.sees('Too large to solve exactly');
  await visitor.button('Train').click();
  await page.getByRole('progressbar', { name: 'Training' }).waitFor();
  await visitor.button('Stop').click();
  await visitor.button('Play these rules').click();
  await visitor.button('Start the game').click();
  await visitor.tap('55661');
  await visitor.button(/^announce .*Full house/i).waitFor();
  await visitor.audit();
  await visitor.button(/^announce .*Full house/i).click();
  await visitor.button(/^score 0 in Full house .Announced/).waitFor();
  assert.equal(await page.locator('.offer').count(), 1);
  for (const place of [1, 2, 3, 4]) await visitor.button(new RegExp(`^die ${place}`)).click();
  await visitor.tap('6');
  await visitor.button(/^score 58 in .*Full house/i).click();
  await visitor.sees('Turn 2 of 48');
  assert.match(
    await visitor.download('Download the record'),
    /15566 announce announced.full-house keep 5566, 55666 score announced.full-house 58/,
  );
});
