import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { zipSync } from 'fflate';
import { pickGame } from './browser.js';
import { cutOff, visit } from './phone.js';
import { staticHost, until } from './server.js';

/** @typedef {import('./browser.js').Visitor} Visitor */

const TWO_PLAYERS = readFileSync(new URL('../../data/games/two-players.txt', import.meta.url), 'utf8');

/** @param {Visitor} visitor @param {...(Buffer | string)} contents */
const upload = (visitor, ...contents) =>
  visitor.page
    .locator('input[type=file]')
    .setInputFiles(contents.map((content, place) => ({ name: `game${place + 1}.txt`, mimeType: 'text/plain', buffer: Buffer.from(content) })));

/** @param {Visitor} visitor */
const picked = (visitor) => visitor.page.getByRole('combobox', { name: 'Game' }).locator('option:checked').textContent();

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

/** Every player's score, from each game's summary or from a history's list. @param {import('playwright-core').Locator} report */
const scoresIn = (report) =>
  report.locator('section table').evaluateAll((/** @type {HTMLTableElement[]} */ tables) =>
    tables.flatMap((table) => {
      if (!/^(Summary|Every)/.test(table.closest('section')?.querySelector('h2')?.textContent ?? '')) return [];
      const rows = [...table.rows].map(({ cells }) => [...cells].map((cell) => cell.textContent));
      const column = rows[0].indexOf('Score');
      return (column > 0 ? rows.slice(1).map((row) => row[column]) : (rows.find(([label]) => label === 'Score')?.slice(1) ?? [])).map(Number);
    }),
  );

for (const folder of [SAMPLES, new URL('more/', SAMPLES)]) {
  visit(`the files in ${folder.pathname.split('/').at(-2)}/ are read on the page too, and the report first says how`, {}, async (visitor) => {
    const { page } = visitor;
    await visitor.open('review');
    /** @type {Record<string, {command: string, scores: number[], names?: string[], rules?: string, slips?: number, or_refuse?: true}>} */
    const expected = JSON.parse(readFileSync(new URL('expected.json', folder), 'utf8'));
    /** @type {string[]} */
    const refused = [];
    for (const [name, { command, scores, names = [], rules, slips = 0, or_refuse: mayRefuse }] of Object.entries(expected)) {
      const [method, , game] = command.split(' ');
      if (method !== 'analyze') continue;
      await visitor.field('Game record').fill('');
      const report = page.locator('game-report');
      const reading = report.getByText(/^Read as /).first();
      const answer = reading.or(page.getByRole('alert')).first();
      await answer.waitFor({ state: 'hidden' });
      if (game) await pickGame(page, game);
      await upload(visitor, readFileSync(new URL(name, folder)));
      await answer.waitFor();
      if (!(await reading.isVisible())) {
        if (!mayRefuse) refused.push(name);
        continue;
      }
      assert.equal(await report.locator('p').first().textContent(), await reading.textContent(), name);
      const top = (await reading.boundingBox())?.y ?? -1;
      assert.ok(top >= 0 && top < 500, `${name}: the reading is at ${top}`);
      assert.deepEqual(await scoresIn(report), scores, name);
      assert.equal(await report.locator('.slip').count(), slips, name);
      for (const player of names) assert.ok((await reading.innerText()).includes(player), `${name}: ${player}`);
      if (rules) assert.equal(await report.locator('[data-rules]').first().getAttribute('data-rules'), JSON.stringify(rules), name);
    }
    assert.deepEqual(refused, []);
    await visitor.audit();
  });
}

visit('a workbook becomes the same text on either host, and one that unpacks to too much is refused', {}, async (visitor) => {
  await visitor.open('review');
  const number = (/** @type {string} */ at, /** @type {number | string} */ value, more = '') => `<c r="${at}" ${more}><v>${value}</v></c>`;
  const word = (/** @type {string} */ at, /** @type {string} */ text) => `<c r="${at}" t="inlineStr"><is><t>${text}</t></is></c>`;
  const rows = [
    word('A1', 'Date') + word('B1', 'Ana "A"') + word('D1', 'Bob'),
    number('A2', 46387, 's="1"') + '<c r="B2"><f>200+51</f><v>251.00000000000003</v></c><c r="C2"><f>1+1</f></c>' + number('D2', 198),
    number('A3', 1, 't="b"'),
  ];
  const link = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const parts = {
    'xl/workbook.xml': `<workbook xmlns:r="${link}"><sheets><sheet name="Club" sheetId="1" r:id="a"/></sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships><Relationship Id="a" Type="${link}/worksheet" Target="worksheets/sheet1.xml"/><Relationship Id="b" Type="${link}/styles" Target="styles.xml"/></Relationships>`,
    'xl/styles.xml': '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></styleSheet>',
    // Large enough that a library might unpack it in a worker.
    'xl/worksheets/sheet1.xml': `<worksheet>${' '.repeat(1e6)}<sheetData>${rows.map((row, place) => `<row r="${place + 1}">${row}</row>`).join('')}</sheetData></worksheet>`,
  };
  const files = Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, Buffer.from(xml)]));
  await upload(visitor, Buffer.from(zipSync(files)));
  const text = await until(() => visitor.field('Game record').inputValue());
  assert.equal(text, 'worksheet: Club\nDate\t"Ana ""A"""\t\tBob\t\n2026-12-31\t251\t\t198\t\ntrue\t\n');
  await upload(visitor, Buffer.from(zipSync({ ...files, 'xl/media/a': new Uint8Array(64e6) }, { level: 1 })));
  await visitor.sees('“game1.txt” is too large');
  assert.equal(await visitor.field('Game record').inputValue(), text);
});

visit('several files are reviewed at once, and the site loads its readers only for an upload', {}, async (visitor) => {
  const { page } = visitor;
  const hasLoaded = () => page.evaluate(() => performance.getEntriesByType('resource').some(({ name }) => name.includes('uploads-')));
  await visitor.open('review');
  assert.ok(!(await hasLoaded()));
  await upload(visitor, 'Ana: 12346 score small straight', 'Bob: 12345 score large straight\n');
  await page.getByRole('heading', { name: 'game2.txt' }).waitFor();
  assert.deepEqual(await scoresIn(page.locator('game-report')), [30, 40]);
  assert.match(await visitor.field('Game record').inputValue(), /^file: game1.txt\nAna.*\nfile: game2.txt\nBob.*\n$/);
  assert.equal(await hasLoaded(), Boolean(staticHost));
});

visit('a picked game holds through an edit, but not for the next file or text', {}, async (visitor) => {
  const record = 'Ana: 12346 score small straight';
  await visitor.open('review');
  assert.equal(await picked(visitor), 'Find it from the file');
  await upload(visitor, record);
  await visitor.sees('Read as Yahtzee');
  assert.equal(await picked(visitor), 'From the file: Yahtzee');
  for (const replace of [() => upload(visitor, record), () => review(visitor, record)]) {
    await visitor.choose('Game', 'Kniffel');
    await visitor.sees('Read as Kniffel');
    await visitor.field('Game record').press('Control+End');
    await visitor.page.keyboard.type(' # hm');
    assert.equal(await picked(visitor), 'Kniffel');
    await replace();
    await visitor.sees('Read as Yahtzee');
  }
  await visitor.choose('Game', 'Kniffel');
  await visitor.choose('Game', 'Find it from the file');
  await visitor.sees('Read as Yahtzee');
});

visit('two readings are two buttons, blanks can count as zeros, and neither choice sticks', {}, async (visitor) => {
  const { page } = visitor;
  const card = 'Box,Ana\nOnes,3\nTwos,2\nThrees,4\nFours,2\nFives,3\nSixes,1';
  const [counts, points] = [/how many dice/, /as points$/].map((name) => visitor.button(name));
  await visitor.open('review');
  await upload(visitor, card);
  await counts.waitFor();
  assert.ok((await visitor.isInView(counts)) && (await visitor.isInView(points)));
  await visitor.audit();
  await counts.click();
  await visitor.sees('Score so far: 48.');
  await visitor.button(/blanks as zeros/).click();
  await visitor.sees('Final score: 48');
  await page.reload();
  await visitor.sees('Final score: 48');
  await upload(visitor, card);
  await counts.click();
  await visitor.sees('Score so far: 48.');
  await visitor.button('Undo my choice of reading').click();
  await points.waitFor();
});

visit('every fault leads to its line, however far down, and follows it through edits', {}, async (visitor) => {
  const { page } = visitor;
  const faulty = [3, 40, 80, 120, 160, 200, 240, 300];
  const lines = Array.from({ length: 300 }, (_, place) => (faulty.includes(place + 1) ? `Ana: 35354 oops${'!'.repeat(place % 7)}` : `# remark ${place}`));
  await visitor.open('review');
  await review(visitor, lines.with(0, 'rules: yahtzee').with(1, 'Ana: 12346 score small straight').join('\n'));
  const faults = page.locator('.review-fault');
  await faults.first().waitFor();
  assert.ok(await visitor.isInView(faults.first()));
  assert.equal(await faults.getByText(/oops/).count(), faulty.length);
  /** @param {number[]} expected */
  async function check(expected) {
    assert.deepEqual(await faults.getByRole('button').allInnerTexts(), expected.map((line) => `Go to line ${line}`));
    assert.equal(await page.locator('.record-lines .marked').count(), expected.length);
    for (const line of expected.toReversed()) {
      await visitor.button(`Go to line ${line}`).click();
      assert.equal(await lineInView(visitor), line);
    }
  }
  await check(faulty);
  await visitor.audit();
  // The caret is at the end of the first fault's line.
  await page.keyboard.type('?');
  await page.keyboard.press('Home');
  await page.keyboard.type('# a\n# b\n');
  await check(faulty.map((line) => line + 2));
  for (const key of ['Home', 'Shift+ArrowDown', 'Delete']) await page.keyboard.press(key);
  await check(faulty.slice(1).map((line) => line + 1));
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
  await visitor.sees('ne se lit ni comme du texte');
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
  await visitor.button('Go to line 21').click();
  assert.equal(await lineInView(visitor), 21);
  await visitor.audit();
  await review(visitor, lines.with(20, 'Ana: 45455 score fours 12').join('\n'));
  await visitor.button(/^Line 21/).click();
  assert.equal(await lineInView(visitor), 21);
  assert.match(await visitor.page.getByRole('alert').innerText(), /scores 8 in .?Fours/);
  await visitor.page.keyboard.press('Control+Home');
  await visitor.page.keyboard.type('# a\n');
  await visitor.button(/^Line 21/).click();
  assert.equal(await lineInView(visitor), 22);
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

visit('every one of seven long-named players shows in the tables', {}, async (visitor) => {
  const names = ['Anastasia', 'Bartholomew', 'Christophe', 'Dominique', 'Evangeline', 'Ferdinand', 'Gwendoline'];
  await visitor.open('review');
  await upload(visitor, Buffer.from(`rules: crag\n${names.map((name) => `${name}: 126 keep 6, 566 score sixes`).join('\n')}`));
  await visitor.page.locator('.report .seats').first().waitFor();
  assert.deepEqual(await visitor.page.locator('.report .seats th[scope=col]').allInnerTexts(), [...names, ...names], 'the summary, and the chances');
  assert.deepEqual(await cutOff(visitor.page.locator('.report .scroll')), []);
});

visit('a game played here is listed, and a missing one is said to be', {}, async (visitor) => {
  const { page } = visitor;
  const summary = { rules: 'yahtzee', names: ['<b>Ana', 'Bob'], people: [], turns: 26, finished: true };
  const tray = { faces: [0, 0, 0, 0, 0], held: Array(5).fill(false) };
  const value = { id: 'a', played: 1, advice: 'always', goal: 'average', record: TWO_PLAYERS, tray, summary };
  await visitor.open('review?game=a');
  await visitor.sees('That game is not saved in this browser.');
  await visitor.inherit({ 'yatz.game.a': JSON.stringify({ format: 2, value }) });
  await visitor.open('review');
  await page.getByRole('link', { name: /<b>Ana.*Bob/ }).click();
  await visitor.sees('Ana won with 255.');
  assert.equal(await visitor.download('Download the record'), TWO_PLAYERS);
});
