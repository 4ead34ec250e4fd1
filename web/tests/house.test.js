import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { Visitor } from './browser.js';
import { visit } from './phone.js';
import { sourceFile, staticHost } from './server.js';

const TINY = {
  name: 'Chez Zoé <b>',
  boxes: [
    { id: 'sixes', face: 6 },
    { id: 'full-house', groups: [3, 2], points: 25 },
    { id: 'yahtzee', groups: [5], points: 50 },
    { id: 'chance', add: 'all' },
  ],
  upper_bonus: { threshold: 17, points: 12, add_excess: true },
  extra_yahtzee: { box: 'yahtzee', points: 70, limit: 2, joker: 'forced' },
};

/** @param {Visitor} visitor @param {object | string} content */
async function load(visitor, content, label = 'Open a file') {
  await visitor.open('rules');
  const buffer = Buffer.from(typeof content === 'string' ? content : JSON.stringify(content));
  await visitor.field(label).setInputFiles({ name: 'ours.json', mimeType: 'application/json', buffer });
  if (typeof content !== 'string') await visitor.page.locator('.house-bar').waitFor();
}

/** @param {Visitor} visitor */
const downloaded = async (visitor) => JSON.parse(await visitor.download('Download'));

/** @param {Visitor} visitor @param {string | RegExp} name */
const follow = (visitor, name) => visitor.page.getByRole('link', { name, exact: true }).click();

/** The names in the list of rules. @param {Visitor} visitor */
async function listed(visitor) {
  await visitor.open('rules');
  await visitor.page.locator('.house-list').waitFor();
  return visitor.page.locator('.house-rule strong').allInnerTexts();
}

/** Fails on what axe-core finds, and on any label, choice or number that doesn't fit its control. @param {Visitor} visitor */
async function isReadable(visitor) {
  await visitor.audit();
  const cut = await visitor.page.locator('.house').evaluate((root) => {
    const pen = /** @type {CanvasRenderingContext2D} */ (document.createElement('canvas').getContext('2d'));
    return [...root.querySelectorAll('button, a, label, legend, h2, p:not(.unseen), select, input[inputmode=numeric]')]
      .filter((element) => element.checkVisibility())
      .flatMap((element) => {
        const { left, right } = element.getBoundingClientRect();
        if (left < 0 || right > innerWidth || element.scrollWidth > element.clientWidth + 1) return element.textContent;
        if (!(element instanceof HTMLSelectElement)) return [];
        pen.font = `${getComputedStyle(element).fontSize} ${getComputedStyle(element).fontFamily}`;
        const arrowAndPadding = 40;
        const { text } = element.selectedOptions[0];
        return pen.measureText(text).width > element.clientWidth - arrowAndPadding ? text : [];
      });
  });
  assert.deepEqual(cut, []);
}

visit('a rule is compared with the game that it started from', {}, async (visitor) => {
  await visitor.open('rules');
  await visitor.choose('Start from', 'Crag');
  await visitor.button('Create my rules').click();
  await visitor.field('A bonus for the upper boxes').check();
  await visitor.button('Compare with Crag').click();
  await visitor.sees(/Best play averages 149\.85 in Crag/);
  await visitor.sees('Decisions that change');
  await isReadable(visitor);
});

visit('the form keeps every richer rule, and makes new ones', {}, async (visitor) => {
  const rich = {
    format: 1,
    name: 'Rich',
    dice: 4,
    scored_dice: 3,
    rolls: 2,
    last_turn_rolls: 4,
    boxes: [
      { id: 'ones', face: 1 },
      { id: 'max', add: 'all' },
      { id: 'min', add: 'all' },
      { id: 'straight', cases: [{ run: 3, points: [30, 20] }, { sum: [13, 14], points: 5 }], times: [2, 1], after: 'ones' },
    ],
    upper_bonus: { threshold: 2, points: 10, steps: [{ threshold: 3, points: 25 }] },
    product: { high: 'max', low: 'min', times: 'ones' },
    columns: [
      { id: 'outward', kind: 'outward', middle: 'min' },
      { id: 'hand', kind: 'dry', all_thrown: true },
    ],
  };
  await load(visitor, rich);
  await visitor.button(/^Straight/).click();
  await isReadable(visitor);
  assert.deepEqual(await downloaded(visitor), rich);
  await visitor.field('Spare rolls').check();
  await visitor.sees(/Spare rolls need a single/);
  await visitor.field('Spare rolls').uncheck();
  await visitor.field('Points on later rolls').first().fill('25 / 15');
  assert.deepEqual((await downloaded(visitor)).boxes[3].cases[0].points, [30, 25, 15]);
});

visit('a copy of a built-in game keeps its dice, chips, awards and wins', {}, async (visitor) => {
  for (const [family, variant, name] of [['Kniffel', 'Kniffel Extreme', 'kniffel-extreme'], ['Balut', 'Balut', 'balut'], ['Generala', 'Generala', 'generala']]) {
    await visitor.open('rules');
    await visitor.choose('Start from', family);
    await visitor.choose('Variant', variant);
    await visitor.page.locator('.house-list .primary').click();
    await visitor.page.locator('.house-bar').waitFor();
    await isReadable(visitor);
    const [copy, original] = [await downloaded(visitor), JSON.parse(readFileSync(sourceFile(`data/rulesets/${name}.json`), 'utf8'))];
    for (const field of ['odd_die', 'awards', 'served_win']) assert.deepEqual(copy[field], original[field]);
    assert.equal(copy.spare_rolls?.per_turn, original.spare_rolls?.per_turn);
  }
});

visit('the form sets other dice, awards and a served win', {}, async (visitor) => {
  await load(visitor, { name: 'Ours', faces: 8, boxes: TINY.boxes, awards: [{ box: 'sixes', total: 18, points: 1 }, { total: 0, points: -1 }] });
  await visitor.field('One die has other numbers').check();
  await visitor.choose('Its lowest number', '2');
  await visitor.field('A hand on the first roll wins the game').check();
  await visitor.button(/^Sixes/).click();
  await visitor.page.getByRole('group', { name: 'Sixes' }).getByRole('button', { name: 'Remove' }).click();
  // The fault is marked on the second award, though the service sees only that one.
  const award = visitor.page.getByRole('group', { name: 'Award 2' });
  await award.getByLabel('Total to reach').fill('50');
  await award.locator('[aria-invalid=true]').waitFor();
  await award.getByLabel('Match points earned').fill('3');
  const { faces, odd_die: odd, awards, served_win: served } = await downloaded(visitor);
  assert.deepEqual([faces, odd, awards, served], [8, [2, 9], [{ total: 50, points: 3 }], 'yahtzee']);
});

visit('several columns keep extra Yahtzees that allow them, but an old rule gains none', {}, async (visitor) => {
  const extra = { box: 'yahtzee', points: 50, joker: 'maximum' };
  await load(visitor, { name: 'Ours', boxes: TINY.boxes, extra_yahtzee: extra });
  await visitor.button('+ Column').click();
  assert.deepEqual((await downloaded(visitor)).extra_yahtzee, extra);

  const [, text] = Object.entries(await visitor.stored()).find(([key]) => key.startsWith('house.')) ?? [];
  const { draft, ruleset } = JSON.parse(String(text)).value;
  const old = { id: 'old', created: 1, base: 'triple-yahtzee', draft: { ...draft, name: 'Old' }, ruleset: { ...ruleset, name: 'Old', extra_yahtzee: undefined } };
  await visitor.inherit({ 'yatz.house.old': JSON.stringify({ format: 1, value: old }) });
  await visitor.open('rules');
  await visitor.sees(/Triple Yahtzee, no joker$/);
  await visitor.open('rules?id=old');
  assert.equal((await downloaded(visitor)).extra_yahtzee, undefined);
});

visit('several rules are kept as edited, renamed, deleted and restored', {}, async (visitor) => {
  const { page } = visitor;
  const points = visitor.field('Fixed points (Full house)');
  for (const value of ['31', '32']) {
    await visitor.open('rules');
    await page.getByRole('combobox', { name: 'Start from' }).selectOption('"yams"');
    await visitor.button('Create my rules').dblclick();
    await points.fill(value);
  }
  const [second, first, ...others] = await listed(visitor);
  assert.deepEqual([second, others], [`${first} (2)`, []]);
  await isReadable(visitor);

  await page.locator('.house-rule').first().click();
  await visitor.field('Name of your game').fill(first);
  await visitor.sees('Name of your game: You have other rules of this name.');
  await visitor.field('Name of your game').fill('Sunday');
  await page.reload();
  assert.equal(await points.inputValue(), '32');
  await visitor.button('Delete').click();
  await visitor.sees('Deleted: Sunday');
  assert.deepEqual(await listed(visitor), [first]);
  await page.reload();
  await page.getByText('Deleted rules (1)').click();
  await visitor.button('Restore Sunday').click();
  await follow(visitor, /^Sunday/);
  assert.equal(await points.inputValue(), '32');
  await follow(visitor, 'My rules');
  await page.locator('.house-rule').last().click();
  assert.equal(await points.inputValue(), '31');
});

visit('an edit changes the expected score, and reaches the other screens', { colorScheme: 'dark' }, async (visitor) => {
  const { page } = visitor;
  await load(visitor, { name: 'One roll', rolls: 1, boxes: [{ id: 'chance', add: 'all' }] });
  await visitor.sees('Expected score 17.5');
  await visitor.open('rules');
  await visitor.choose('Start from', 'One roll');
  await visitor.button('Create my rules').click();
  await visitor.field('Fixed points (Chance)').pressSequentially('100');
  await visitor.sees('Expected score 117.5');
  await visitor.sees('100.0 more than One roll');
  await isReadable(visitor);
  await visitor.field('Name of your game').fill('Generous');
  await visitor.button('Play these rules').click();
  await page.locator('option:checked', { hasText: 'Generous' }).waitFor({ state: 'attached' });
  await page.goBack();
  await visitor.field('Name of your game').fill('Lavish');
  await visitor.open('new');
  await page.locator('option', { hasText: 'Lavish' }).waitFor({ state: 'attached' });
  assert.equal(await page.locator('option', { hasText: 'Generous' }).count(), 0);
  for (const screen of ['review', 'ask']) {
    await visitor.open(screen);
    await page.locator(`main[data-key=${screen}]`).getByRole('option', { name: 'Lavish' }).waitFor({ state: 'attached' });
  }
});

visit('second thoughts lose nothing, even across a reload', {}, async (visitor) => {
  await load(visitor, TINY);
  const before = await downloaded(visitor);
  await visitor.button('+ Column').click();
  await visitor.sees('Paused while the sheet has several columns.');
  await visitor.field('Multiplier (Column 2)').fill('3');
  await visitor.button('Remove column 2').click();
  await visitor.button('+ Column').click();
  assert.equal(await visitor.field('Multiplier (Column 2)').inputValue(), '3');
  await visitor.button('Remove column 2').click();
  await visitor.field('A bonus for the upper boxes').uncheck();
  await visitor.button(/^Full house/).click();
  await visitor.choose('Needs', 'A straight');
  await visitor.choose('Needs', 'One face');
  await visitor.button(/^Yahtzee/).click();
  await visitor.page.locator('.house-box').getByRole('button', { name: 'Remove', exact: true }).click();
  assert.deepEqual(await downloaded(visitor), {
    format: 1,
    name: TINY.name,
    dice: 5,
    rolls: 3,
    boxes: [TINY.boxes[0], { id: 'full-house', face: 1 }, TINY.boxes[3]],
  });

  await visitor.page.reload();
  await visitor.button('Put back Yahtzee').click();
  await visitor.field('A bonus for the upper boxes').check();
  await visitor.button(/^Full house/).click();
  await visitor.choose('Needs', 'Dice alike');
  assert.deepEqual(await downloaded(visitor), before);
});

visit('a box stays open and under the finger while it is moved', {}, async (visitor) => {
  const { page } = visitor;
  await load(visitor, TINY);
  await visitor.button('+ Box').click();
  await page.keyboard.type('Odd ones');
  await visitor.button('Move up').click();
  const place = await visitor.button('Move up').boundingBox();
  await page.keyboard.press('Enter');
  assert.ok(Math.abs(Number((await visitor.button('Move up').boundingBox())?.y) - Number(place?.y)) < 2);
  assert.equal(await visitor.field('Name of the box').inputValue(), 'Odd ones');
  assert.deepEqual(await page.locator('.house-opener strong').allInnerTexts(), [
    'Sixes',
    'Full house',
    'Odd ones',
    'Yahtzee',
    'Chance',
  ]);
});

visit('each fault is worded in French beside its field, and stays as typed', { locale: 'fr-FR' }, async (visitor) => {
  const { page } = visitor;
  await load(visitor, TINY, 'Ouvrir un fichier');
  await visitor.field('À partir de').fill('1');
  await page.keyboard.press('Backspace');
  await visitor.button(/^Full/).click();
  await isReadable(visitor);
  await visitor.choose('Il faut', 'Des dés précis');
  await page.getByLabel(/^Quels dés/).fill('127');
  await visitor.button(/^Chance/).click();
  await visitor.field('Points fixes (Yahtzee)').fill('5o');
  await page.reload();
  await visitor.sees(/^Points fixes\s– .*nombre entier de 0 à 10.?000/);
  await visitor.sees(/^À partir de\s– .*nombre entier de 1 à/);
  assert.equal(await visitor.field('Points fixes (Yahtzee)').inputValue(), '5o');
  await visitor.sees(/^À corriger\s– Quels dés.* \(Full\)$/);
  await visitor.button('Voir').click();
  assert.equal(await page.locator('[aria-invalid=true]').count(), 3);
  assert.equal(await page.locator(':focus').inputValue(), '127');
  await isReadable(visitor);

  await follow(visitor, 'Mes règles');
  await visitor.sees('Un champ est à corriger.');
  await isReadable(visitor);
  await visitor.choose('Partir de', TINY.name);
  await visitor.button('Créer mes règles').click();
  assert.equal(await visitor.field('Points fixes (Yahtzee)').inputValue(), '50');
  assert.equal(await visitor.field('À partir de').inputValue(), '17');
});

visit('a link brings a copy and overwrites nothing; a bad link or file gives a message', {}, async (visitor) => {
  const { page } = visitor;
  const points = visitor.field('Fixed points (Full house)');
  await load(visitor, TINY);
  await visitor.button('Share').click();
  const link = await visitor.field('Link').inputValue();
  await visitor.button('Close').click();
  assert.ok(link.startsWith(`${visitor.url}#rules?`));
  await points.fill('26');
  await page.goto(link);
  await visitor.sees('Added with a number');
  assert.equal(await points.inputValue(), '25');
  await visitor.open('rules');
  await visitor.field('Paste a link').fill(`Ours: https://example.org/dice/${new URL(link).hash}.`);
  await visitor.button('Open').click();
  await visitor.sees('You already have these rules.');

  await page.goto(link.slice(0, -20));
  await visitor.sees('This link holds no rules that can be read.');
  await load(visitor, 'Ana: 12345 score chance');
  await visitor.sees(/^“ours.json” can't be read as house rules\.$/);
  await load(visitor, '{"boxes": [{"id": "chance", "points": -1}]}');
  await visitor.sees('Fixed points (Box 1):');
  assert.deepEqual(await listed(visitor), [`${TINY.name} (2)`, TINY.name]);
  await page.locator('.house-rule').last().click();
  assert.equal(await points.inputValue(), '26');
});

visit('an edit in one tab shows in another', {}, async (visitor) => {
  await load(visitor, TINY);
  const other = new Visitor(await visitor.page.context().newPage(), visitor.url);
  await other.page.goto(visitor.page.url());
  await other.field('Fixed points (Full house)').fill('27');
  await visitor.sees('→ 27');
  await visitor.field('Fixed points (Yahtzee)').fill('51');
  const { boxes } = await downloaded(visitor);
  assert.deepEqual([boxes[1].points, boxes[2].points], [27, 51]);
});

visit('training outlasts a new name, a moved box and a visit elsewhere', {}, async (visitor) => {
  const boxes = [1, 2, 3, 4, 5, 6].map((face) => ({ id: `f${face}`, label: `Face ${face}`, face }));
  const columns = [1, 2, 3, 4, 5, 6].map((count) => ({ id: `c${count}`, kind: 'free', multiplier: count }));
  await load(visitor, { name: 'Wide', boxes, columns });
  await visitor.field('5 min').check();
  await visitor.button('Train').click();
  await visitor.field('Name of your game').fill('Wider');
  await visitor.sees(/^Training on Wider…$/);
  await visitor.button(/^Face 2/).click();
  await visitor.button('Move up').click();
  await visitor.sees('That training is for the sheet as it was');
  await follow(visitor, 'My rules');
  await follow(visitor, 'Wider');
  await visitor.page.getByRole('progressbar', { name: 'Training' }).waitFor();
  await isReadable(visitor);
  await visitor.button('Stop').click();
  await visitor.sees('Training was stopped.');
  await visitor.page.reload();
  await visitor.sees('Training was stopped.');
});

visit('the rules in the entries house-rules and house-draft open whole', {}, async (visitor) => {
  const release = JSON.parse(readFileSync(sourceFile('tests/release/0.1/stored/browser.json'), 'utf8'));
  const entries = ['yatz.house-rules', 'yatz.house-draft'].map((key) => [key, release.localStorage[key]]);
  const [[played], draft] = entries.map(([, text]) => JSON.parse(text).value);
  await visitor.open('rules');
  // The second time stands for an old backup that is imported.
  for (let times = 0; times < 2; times++) {
    await visitor.inherit(Object.fromEntries(entries));
    assert.deepEqual(await listed(visitor), ['our-yahtzee (2)', 'our-yahtzee']);
  }
  await follow(visitor, 'our-yahtzee');
  assert.deepEqual(await downloaded(visitor), played);
  await follow(visitor, 'My rules');
  await follow(visitor, /^our-yahtzee \(2\)/);
  assert.deepEqual(await downloaded(visitor), { ...draft.ruleset, name: 'our-yahtzee (2)' });
});

visit('a change to a large sheet is compared like for like', {}, async (visitor) => {
  await visitor.open('rules');
  await visitor.choose('Start from', "Yam's");
  await visitor.choose('Variant', "Yam's, 4 columns");
  await visitor.button('Create my rules').click();
  await visitor.field('Fixed points (Large straight)').fill('60');
  await visitor.page.locator('.house-score button').click();
  await visitor.sees(/3\d\.\d ± \d\.\d more than/);

  // Training outdates the comparison, so it is asked for again. Only a server's requests can be watched.
  if (staticHost) return;
  await visitor.button('Train').click();
  await visitor.button('Stop').click();
  await Promise.all([visitor.page.waitForRequest(/api\/compare/), visitor.button('Work out the expected score').click()]);
});

visit('a new column is free and can be named, and rare settings are folded away', {}, async (visitor) => {
  await load(visitor, TINY);
  assert.ok(!(await visitor.field('Spare rolls').isVisible()));
  for (let count = 0; count < 2; count++) await visitor.press('+ Column');
  await visitor.field('Name of the column (Column 2)').pressSequentially('Grand mère');
  await visitor.field('Multiplier (Column 2)').click();
  await visitor.page.keyboard.type('2');
  await visitor.choose('Column 2', 'Down');
  await isReadable(visitor);
  const { columns } = await downloaded(visitor);
  assert.deepEqual(columns.slice(1), [{ id: 'Grand-mère', kind: 'down', multiplier: 2 }, { id: 'Free-3', kind: 'free' }]);
  await visitor.field('Name of the column (Column 3)').fill('grand mere');
  await visitor.page.locator('.house-bar.faulty').waitFor();
});
