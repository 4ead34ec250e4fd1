import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { cutOff, visit } from './phone.js';

/** @typedef {import('./browser.js').Visitor} Visitor */

const TWO_PLAYERS = readFileSync(new URL('../../data/games/two-players.txt', import.meta.url), 'utf8');

/** @param {Visitor} visitor @param {Buffer} buffer */
const upload = (visitor, buffer) =>
  visitor.page.locator('input[type=file]').setInputFiles({ name: 'game.txt', mimeType: 'text/plain', buffer });

/** @param {Visitor} visitor @param {string} text */
async function review(visitor, text) {
  await visitor.field('Game record').fill(text);
  await visitor.button('Review').click();
}

/** The line with the caret, if it is also the one marked and in view. @param {Visitor} visitor */
const lineInView = (visitor) =>
  visitor.page.locator('textarea:focus').evaluate((/** @type {HTMLTextAreaElement} */ input) => {
    const line = input.value.slice(0, input.selectionStart).split('\n').length;
    const row = document.querySelector(`.record-lines .marked:nth-child(${line})`)?.getBoundingClientRect();
    return row && document.elementFromPoint(row.left + 60, row.top + 5) === input && line;
  });

/** @param {import('playwright-core').Locator} moves */
async function assertDiceDrawn(moves) {
  await moves.first().waitFor();
  const widths = await moves.evaluateAll((rows) =>
    rows.map((row) => [...row.querySelectorAll('use')].filter((die) => die.getBoundingClientRect().width > 18).length),
  );
  assert.deepEqual(new Set(widths), new Set([5]));
}

visit('a mistake shows its dice and opens its position, and Back returns to it', {}, async (visitor) => {
  const { page } = visitor;
  await visitor.open('ask?sheet=sixes:24');
  await visitor.open('review');
  await review(visitor, TWO_PLAYERS);
  await assertDiceDrawn(page.locator('.worst li'));
  await visitor.audit();
  const blunder = visitor.button(/Turn 9, roll 3/);
  await blunder.click();
  await visitor.sees('The move played, score 4 in Twos, gave up 12.76 points.');
  await visitor.sees('Points this turn');
  await page.getByRole('link', { name: 'See the whole sheet' }).click();
  await visitor.hasDice('22444');
  await visitor.sees('Score 25 in Full house.');
  await page.goBack();
  await blunder.waitFor();
  const top = (await blunder.boundingBox())?.y ?? -1;
  assert.ok(top >= 0 && top < 640, `the mistake is at ${top}`);
  await page.getByRole('link', { name: 'Ask' }).click();
  assert.equal(await visitor.field('Sixes').inputValue(), '24');
});

const SAMPLES = new URL('../../tests/data/files/', import.meta.url);

visit('files as people keep them are read on the page too, and the report says how', {}, async (visitor) => {
  const { page } = visitor;
  await visitor.open('review');
  /** @type {Record<string, {scores: number[], slips?: number}>} */
  const expected = JSON.parse(readFileSync(new URL('expected.json', SAMPLES), 'utf8'));
  for (const [name, { scores, slips = 0 }] of Object.entries(expected)) {
    const before = await page.locator('game-report').evaluateAll(([shown]) => shown?.getAttribute('data-key') ?? '');
    await upload(visitor, readFileSync(new URL(name, SAMPLES)));
    const report = page.locator(`game-report:not([data-key="${before}"])`);
    await report.getByText(/^Read as /).first().waitFor();
    assert.deepEqual((await report.locator('.grand:last-child td').allTextContents()).map(Number), scores, name);
    assert.equal(await report.locator('.slip').count(), slips, name);
  }
  await visitor.audit();
});

visit('every fault of a refused file leads to its line', {}, async (visitor) => {
  await visitor.open('review');
  await review(visitor, 'score ones 1\nscore ones 2\nscore twos 4\nscore twos 6');
  await visitor.button(/line 4/i).click();
  assert.equal(await lineInView(visitor), 4);
  assert.equal(await visitor.page.locator('.record-lines .marked').count(), 2);
});

visit('an upload lands in the text box, and the review is kept', { locale: 'fr-FR', colorScheme: 'dark' }, async (visitor) => {
  const { page } = visitor;
  await visitor.open('review');
  const utf16 = (/** @type {string} */ text) => Buffer.from(`\ufeff${text}`, 'utf16le');
  /** @type {[string, (text: string) => Buffer][]} */
  const encodings = [
    ['Zoé', (text) => Buffer.from(text, 'latin1')],
    ['Łucja', utf16],
    ['Éloi', (text) => utf16(text).swap16()],
    ['Noël', (text) => Buffer.from(`\ufeff${text}`)],
  ];
  for (const [name, encode] of encodings) {
    await upload(visitor, encode(`${name}: 12346 score small-straight\r\n`));
    await page.getByRole('columnheader', { name }).first().waitFor();
    assert.equal(await page.locator('textarea').inputValue(), `${name}: 12346 score small-straight\n`);
  }
  await visitor.audit();
  await upload(visitor, Buffer.from('PK\x03\x04\0\0'));
  await visitor.sees('ne se lit pas comme du texte');
  await visitor.choose('Langue', 'English');
  await page.getByRole('rowheader', { name: 'Small straight' }).waitFor();
  await page.reload();
  await page.getByRole('columnheader', { name: 'Noël' }).first().waitFor();
  await page.getByRole('combobox', { name: 'Game' }).selectOption('"yacht"');
  await page.getByRole('rowheader', { name: 'Yacht' }).waitFor();
  assert.match(await page.locator('textarea').inputValue(), /^Noël/);
});

visit('a fault and a slip each lead to their line', {}, async (visitor) => {
  const lines = TWO_PLAYERS.split('\n');
  await visitor.open('review');
  await review(visitor, lines.with(20, 'Ana: 35354 oops').join('\n'));
  await visitor.button(/^Line 21/).click();
  assert.equal(await lineInView(visitor), 21);
  await visitor.audit();
  await review(visitor, lines.with(20, 'Ana: 45455 score fours 12').join('\n'));
  await visitor.button(/^Line 21/).click();
  assert.equal(await lineInView(visitor), 21);
  assert.match(await visitor.page.getByRole('alert').innerText(), /scores 8 in .?Fours/);
});

visit('two players on four columns fit a phone, here and in the file', { locale: 'fr-FR' }, async (visitor) => {
  const { page } = visitor;
  const columns = ['down', 'up', 'free', 'dry'].map((kind) => ({ id: kind, kind }));
  const boxes = [
    { id: 'sixes', face: 6 },
    { id: 'small-straight', run: 4, points: 45 },
  ];
  const record = `rules: ${JSON.stringify({ name: 'maison', boxes, columns })}
Anne-Charlotte: 12346 keep 6, 66612 score down.sixes
Bob: 12346 score up.small-straight
Anne-Charlotte: 12346 score dry.small-straight
Bob: 66612 score free.sixes`;
  await visitor.open('review');
  await upload(visitor, Buffer.from(record));
  const check = async (/** @type {import('playwright-core').Locator} */ report) => {
    await assertDiceDrawn(report.locator('.worst li'));
    assert.deepEqual(await report.locator('caption').allInnerTexts(), ['Anne-Charlotte', 'Bob']);
    assert.deepEqual(await report.locator('.grand:last-child').allInnerTexts(), ['Total général\t63', 'Total général\t63']);
    assert.deepEqual(await cutOff(report.locator('.cards')), []);
  };
  await check(page.locator('.report'));
  const file = await page.context().newPage();
  await file.setContent(await visitor.download('Télécharger le bilan'));
  await check(file.locator('main'));
});

visit('a game played here is listed, and a missing one is said to be', {}, async (visitor) => {
  const { page } = visitor;
  const summary = { rules: 'yahtzee', names: ['<b>Ana', 'Bob'], turns: 26, finished: true };
  const tray = { faces: [0, 0, 0, 0, 0], held: Array(5).fill(false) };
  const value = { id: 'a', played: 1, advice: 'always', goal: 'average', record: TWO_PLAYERS, tray, summary };
  await visitor.open('review?game=a');
  await visitor.sees('That game is not saved in this browser.');
  await page.evaluate((text) => localStorage.setItem('yatz.game.a', text), JSON.stringify({ format: 2, value }));
  await visitor.open('review');
  await page.getByRole('link', { name: /<b>Ana.*Bob/ }).click();
  await visitor.sees('Ana won with 255.');
  assert.equal(await visitor.download('Download the record'), TWO_PLAYERS);
});
