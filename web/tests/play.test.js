import assert from 'node:assert/strict';
import { visit } from './phone.js';
import { until } from './server.js';

const DESKTOP = { viewport: { width: 1280, height: 800 } };
const DARK = /** @type {const} */ ({ colorScheme: 'dark' });

visit('a whole game, its rematch, and a look back that changes neither', {}, async (player) => {
  const { page } = player;
  const name = '<img src=x onerror=alert(1)>';
  await player.startGame([name, 'Bob'], { choices: ['Final dice'] });
  const turns = {
    Ones: '11123', Twos: '22213', Threes: '33312', Fours: '44412', Fives: '55512', Sixes: '66612',
    'Three of a kind': '66654', 'Four of a kind': '66665', 'Full house': '22333', 'Small straight': '12346',
    'Large straight': '23456', Yahtzee: '44444', Chance: '65543',
  };
  for (const [box, dice] of Object.entries(turns)) {
    await player.score(dice, `\\d+ in ${box}`);
    if (box === 'Sixes') await player.sees('Bonus: 35!');
    await player.write(`${box} for Bob`, box === 'Chance' ? 12 : 0);
  }
  // 63 and the bonus of 35 above, 27 + 29 + 25 + 30 + 40 + 50 + 23 below.
  await player.sees(`${name} wins with 322!`);
  await player.audit();
  assert.deepEqual((await player.turns()).slice(-2).map((line) => line.split(': ')[1]), ['... 34556 score chance 23', 'score chance 12']);

  assert.deepEqual(await page.locator('.ranking li').allTextContents(), [`1${name}322`, '2Bob12']);
  await player.reads(/Add yatz to your home screen, or export/);

  await player.doubleTap('Rematch');
  await player.reads("Bob's sheet");
  await player.score('23456', '40 in Large straight');
  await player.follow('Games');
  await player.sees('Past games');
  assert.equal(await page.locator('.game').count(), 2);
  assert.deepEqual(await page.locator('.game').last().locator('.standing').allTextContents(), [`${name} wins 322`, 'Bob  12']);
  assert.equal(await page.locator('main img').count(), 0);
  await player.audit();
  await page.locator('.game').last().click();
  await player.sees('wins with 322!');
  assert.equal(await player.button('Undo').count(), 0);
  await page.keyboard.press('u');
  await player.follow('Review the game');
  await page.locator('.report').getByText('322').locator('visible=true').first().waitFor();
  await player.follow('Play');
  await player.sees(': 40 in Large straight.');
  await player.follow('Games');
  await player.sees('Past games');
});

visit('advised dice are kept with no extra tap, and undo goes back a die at a time', DARK, async (player) => {
  await player.startGame(['Ana']);
  await player.tap('61626');
  await player.sees('Keep 6 6 6 and roll two.');
  const die = await player.page.locator('.tray .die').first().boundingBox();
  assert.ok(die && die.width >= 40 && die.height >= 40);
  assert.ok(await player.isInView(player.button('score 21 in Chance')));
  await player.checkLayout();
  await player.audit();
  await player.press('Why?');
  await player.sees('Chance of the upper bonus');
  await player.press('Close');
  await player.tap('23');
  await player.hasDice('62636');
  await player.button(/^score 23 in Three of a kind/).waitFor();
  for (const dice of ['62606', '61626', '61620']) {
    await player.button('Undo').click();
    await player.hasDice(dice);
  }
  // A French keyboard's 6, without Shift.
  await player.page.locator('body').dispatchEvent('keydown', { key: '-', code: 'Digit6' });
  await player.press('Roll 2 dice');
  await player.sees('Roll 2 of 3');
  await player.press(/^score \d+ in Chance/);
  await player.sees(/^Ana: \d+ in Chance/);
  assert.match((await player.turns())[0], /12666 keep 666, \d\d666 score chance/);
});

visit('a double tap makes one move', {}, async (player) => {
  await player.startGame(['Ana', 'Bob'], { game: "Yam's", variant: "Yam's, 5 columns", choices: ['Never'] });
  await player.doubleTap('Roll 5 dice');
  await player.sees('Roll 1 of 3');
  await player.doubleTap('announce Twos (Announced)');
  await player.sees('Announced: Twos');
  await player.doubleTap(/^score \d+ in Twos/);
  assert.equal(await player.page.getByRole('dialog').count(), 0);
  await player.press('Fill Plus (Free) for Bob');
  await player.doubleTap('20');
  assert.equal(await player.page.getByRole('dialog').count(), 0);
  assert.equal((await player.turns()).length, 2);
});

visit('an announced box is the only one on offer until it is scored', {}, async (player) => {
  await player.startGame(['Ana'], { game: "Yam's", variant: "Yam's, 5 columns", choices: ['Never'] });
  await player.tap('55661');
  await player.press('announce Full house (Announced)');
  await player.sees('Announced: Full house');
  assert.equal(await player.page.locator('.offer').count(), 1);
  for (const place of [1, 2, 3, 4]) await player.press(new RegExp(`^die ${place}`));
  await player.score('6', '58 in Full house');
  assert.deepEqual(await player.turns(), ['Ana: 15566 announce announced.full-house keep 5566, 55666 score announced.full-house 58']);
});

visit('a mistyped die is mended in the same roll', {}, async (player) => {
  await player.startGame(['Ana'], { choices: ['Never'] });
  await player.tap('126');
  await player.press('die 2: 2');
  await player.tap('366');
  await player.hasDice('13666');
  await player.press('Fix a die');
  await player.press('die 1: 1');
  await player.tap('4');
  await player.hasDice('43666');
  await player.press('Fix a die');
  await player.press('die 2: 3');
  await player.tap('4');
  await player.hasDice('44666');
  await player.sees('Roll 1 of 3');
  await player.score('', '25 in Full house');
  assert.deepEqual(await player.turns(), ['Ana: ... 44666 score full-house 25']);
});

visit('a score that Undo took back can be put back', {}, async (player) => {
  await player.startGame(['Ana'], { choices: ['Never'] });
  await player.score('12345', '40 in Large straight');
  await player.press('Undo');
  await player.press('Redo the undone score');
  await player.sees('Turn 2 of 13');
  assert.deepEqual(await player.turns(), ['Ana: ... 12345 score large-straight 40']);
});

visit('a turn is recorded as it was entered', {}, async (player) => {
  await player.startGame(['Ana'], { game: "Yam's", variant: "Yam's, 4 columns", choices: ['Never'] });
  await player.score('12345', '50 in Large straight .Free');
  // Undone, the dice are a first roll again.
  await player.press('Undo');
  await player.sees('Roll 1 of 3');
  await player.inMenu(() => player.field('Final dice').check());
  await player.sees('Choose a box.');
  await player.inMenu(() => player.field('Every roll').check());
  await player.sees('the dice to keep');
  await player.score('', '50 in Large straight .Free');
  await player.score('1122366655', '18 in Sixes .Free');
  await player.score('55512', '15 in Fives .Free');
  await player.tap('11234');
  await player.button(/^score 2 in Ones .Free/).waitFor();
  await player.inMenu(() => player.field('Points').check());
  await player.write('Ones (Free) for Ana', 4);
  await player.write('Ones (Down) for Ana', 0);
  await player.sees('Ana crossed out Ones (Down).');
  assert.deepEqual(await player.turns(), [
    'Ana: ... 12345 score free.large-straight 50',
    'Ana: 11223, 55666 score free.sixes 18',
    'Ana: 12555 score free.fives 15',
    'Ana: score free.ones 4',
    'Ana: score down.ones 0',
  ]);
});

visit('a written score is changed, moved and cleared, and later turns stand', {}, async (player) => {
  const { page } = player;
  await player.startGame(['Ana', ''], { choices: ['Points'] });
  await player.write('Sixes for Ana', 18);
  await player.sees('Ana: tap the box');
  await player.write('Chance for Ana', 20);
  await player.sees('Turn 3 of 13');
  const computer = async () => (await player.turns()).filter((line) => line.includes('Computer'));
  const before = await computer();
  await player.press('Change 18 in Sixes for Ana');
  await player.checkLayout();
  await player.audit();
  await player.press('12');
  await player.press('Change 12 in Sixes for Ana');
  await page.getByRole('option', { name: 'Fours for 12' }).waitFor({ state: 'attached' });
  const places = ['Threes', 'Fours', 'Three of a kind', 'Four of a kind'].map((box) => `${box} for 12`);
  assert.deepEqual(await page.locator('dialog option').allTextContents(), ['Move to another box…', ...places]);
  await player.choose('Move to another box…', 'Fours for 12');
  await player.press('Change 12 in Fours for Ana');
  await player.button('Clear the box').click();
  await player.button('Fill Fours for Ana').waitFor();
  await player.button('Ana 20').waitFor();
  assert.equal(before.length, 2);
  assert.deepEqual(await computer(), before);
});

visit('a game goes on from paper, extra Yahtzee included', {}, async (player) => {
  await player.open('new');
  await player.press('+ Person');
  await player.press('Carry on a game from paper');
  await player.write('Yahtzee for Player 1', 50);
  await player.press('Fill Sixes for Player 1');
  await player.page.getByText('It was another Yahtzee (+100)').click();
  await player.press('30');
  await player.button('Player 1 180').waitFor();
  await player.press('Change 30 in Sixes for Player 1');
  await player.page.getByRole('dialog').getByRole('checkbox', { checked: true }).press('Space');
  await player.button('Player 1 80').waitFor();
  await player.press('Player 2 0');
  await player.write('Ones for Player 2', 3);
  await player.press('Done: play on');
  await player.sees('Player 2 to play');
  await player.sees('Turn 2 of 13');
});

visit('a mistake is named, and can be dismissed or taken back', {}, async (player) => {
  await player.startGame(['Ana', 'Bob'], { choices: ['After a mistake'] });
  await player.score('23456', '2 in Twos');
  await player.sees(/^Ana's move, score 2 in Twos, gives up .* Better: score 40 in Large straight\.$/);
  await player.audit();
  await player.press('Take it back');
  await player.hasDice('23456');
  await player.score('', '3 in Threes');
  await player.press('Close');
  assert.ok(await player.isInView(player.button('Fill Chance for Bob')));
});

visit('advice comes on request, and dice tapped during a computer’s turn wait for it', { ...DESKTOP, reducedMotion: null }, async (player) => {
  await player.startGame(['Ana', ''], { choices: ['On request'] });
  await player.tap('23456');
  await player.button('score 40 in Large straight').waitFor();
  await player.press('Advise me');
  await player.press(/^Score 40 in Large straight/);
  await player.sees('Computer is playing…');
  await player.page.keyboard.type('22333');
  await player.button('score 25 in Full house').waitFor();
  await player.sees(/^Computer(: \d+ in| crossed out) /);
  await player.audit();
});

visit('five French columns fit, stay headed, and keep score while advice is awaited', { locale: 'fr-FR' }, async (player) => {
  const { page } = player;
  await player.open('new');
  await player.choose('Jeu', "Yam's");
  await player.choose('Variante', "Yam's à 5 colonnes");
  await player.sees('trop grand');
  await player.press('+ Personne');
  await player.field('Gagner').check();
  await player.press('Commencer la partie');
  await player.sees('Tour 1 sur 70');
  await page.keyboard.type('23456');
  await player.press(/^marquer 50 en Grande suite .Libre/);
  await player.sees('Joueur 1 : 50 en Grande suite (Libre).');
  await page.keyboard.type('55666');
  await player.button(/^annoncer Full/).waitFor();
  await player.checkLayout();
  // Until the advice is in, its progress bar may cover a row.
  await player.button(/^Pourquoi/).waitFor();
  await page.locator('.dock progress').waitFor({ state: 'detached' });
  await page.evaluate(() => scrollTo(0, 48));
  const rows = await Promise.all((await page.locator('.card tbody tr:not(.sum) th').all()).map((row) => player.isInView(row)));
  assert.ok(rows.filter(Boolean).length >= 11, `${rows.filter(Boolean).length} rows show`);
  assert.ok(await page.locator('thead th').evaluateAll((all) => all.every((one) => parseFloat(getComputedStyle(one).fontSize) >= 11)));
  const headings = page.locator('.card table').last().locator('thead th');
  assert.deepEqual(
    (await headings.allTextContents()).map((text) => text.replaceAll('\u00ad', '')),
    ['Descendante', 'Montante', 'Libre', 'Sec', 'Annoncée'],
  );
  const lastBox = player.button(/^annoncer Rigole/);
  await lastBox.evaluate((box) => box.scrollIntoView({ block: 'nearest' }));
  assert.ok((await page.evaluate(() => scrollY)) > 50);
  const pinned = [page.locator('.players [aria-current=true]'), page.locator('.news'), page.locator('.owner h2'), ...(await headings.all())];
  for (const target of [lastBox, ...pinned]) assert.ok(await player.isInView(target), String(target));
});

visit('the screen stays awake during a game, and storage is asked to last', {}, async (player) => {
  const { page } = player;
  await page.addInitScript(() => {
    /** @type {{released: boolean, release: () => void}[]} */
    const locks = [];
    const request = async () => {
      const lock = { released: false, release: () => void (lock.released = true) };
      locks.push(lock);
      return lock;
    };
    Object.defineProperty(navigator, 'wakeLock', { value: { request } });
    navigator.storage.persist = async () => Boolean(Object.assign(window, { persisted: true }));
    Object.assign(window, { locks });
  });
  /** @param {string} condition */
  const holds = (condition) => until(() => page.evaluate(condition));
  await player.startGame(['Ana']);
  await holds('persisted && locks.length === 1');
  await page.evaluate("locks[0].release(); document.dispatchEvent(new Event('visibilitychange'))");
  await holds('locks.length === 2 && !locks[1].released');
  await player.follow('Games');
  await holds('locks.every((lock) => lock.released)');
});

visit('final dice ask for what their roll decides', {}, async (player) => {
  const { page } = player;
  await player.startGame(['Ana'], { game: 'Generala', choices: ['Final dice', 'Never'] });
  await page.keyboard.type('12345');
  await player.press(/^score 20 in Straight/);
  await page.locator('dialog .values').waitFor();
  assert.deepEqual(await page.locator('dialog .values button').allTextContents(), ['20', '25']);
  await page.getByRole('dialog').getByRole('button', { name: '25' }).press('Enter');
  await player.sees('Turn 2 of 11');
  assert.deepEqual(await player.turns(), ['Ana: ... 12345 score straight 25']);
});

visit('the first screen names the page, and a clash of names is said beside the button', {}, async (player) => {
  await player.open('');
  await player.reads(/^yatz$/);
  await player.press('+ Person');
  await player.press('+ Computer');
  assert.equal(await player.field('Name of player 3').getAttribute('placeholder'), 'Computer');
  await player.field('Name of player 1').fill('Léa');
  await player.field('Name of player 2').fill('LÉA');
  await player.button('Start the game').click();
  await player.reads(/^There is already a player called .?Léa/);
});

visit('a name is changed in the middle of a turn, and Undo still works', {}, async (player) => {
  await player.startGame(['Ana', 'Bob'], { choices: ['Never'] });
  await player.score('23456', '40 in Large straight');
  await player.tap('12');
  await player.inMenu(async () => {
    await player.field('Name of player 1').fill('bob');
    await player.page.keyboard.press('Tab');
    await player.page.locator('dialog').getByText(/There is already a player called .?Bob/).waitFor();
    await player.field('Name of player 1').fill('Anaïs');
  });
  await player.button('Anaïs 40').waitFor();
  await player.hasDice('12000');
  for (let taps = 0; taps < 3; taps++) await player.press('Undo');
  await player.reads("Anaïs's sheet");
  await player.hasDice('23456');
});

visit('eight names and their totals all show', {}, async (player) => {
  const names = ['Ana', 'Bernadette', 'Chloé', 'Dominique', 'Eve', 'Frédéric', 'Gus', 'Henriette'];
  await player.startGame(names, { game: "Yam's", variant: "Yam's, 5 columns", choices: ['Points'] });
  for (const name of names) assert.ok(await player.isInView(player.button(`${name} 0`)), name);
  await player.checkLayout();
});
