import assert from 'node:assert/strict';
import { cutOff, visit } from './phone.js';

/** @typedef {import('./browser.js').Visitor} Visitor */

/** All but Yahtzee and Chance, for 173 points. */
const LATE =
  'ones:3,twos:6,threes:9,fours:12,fives:15,sixes:18,three-of-a-kind:20,four-of-a-kind:0,full-house:25,small-straight:30,large-straight:0';

/** @param {Visitor} visitor */
const hashOf = (visitor) => new URL(visitor.page.url()).hash;
/** @param {Visitor} visitor @param {string} label */
const isMarked = (visitor, label) => visitor.field(label).and(visitor.page.locator('[aria-invalid=true]')).waitFor();

visit('the position outlives a reload, another tab and a change of language', {}, async (visitor) => {
  const { page } = visitor;
  await visitor.open('ask');
  await visitor.field('Sixes').fill('24');
  await visitor.tap('11666');
  await visitor.hasDice('11666');
  await visitor.choose('Which roll this is', 'Roll 3 of 3');
  await visitor.sees('Score 25 in Full house.');
  assert.equal(hashOf(visitor), '#ask?rules=yahtzee&sheet=sixes:24&dice=11666&roll=3');
  await page.reload();
  await visitor.sees('Score 25 in Full house.');
  await visitor.audit();
  await page.getByRole('link', { name: 'Review' }).click();
  await visitor.sees('Review a game');
  await page.getByRole('link', { name: 'Ask' }).click();
  await visitor.sees('Score 25 in Full house.');
  await visitor.choose('Language', 'Français');
  await visitor.sees('Marquez 25 en Full.');
  assert.equal(await visitor.field('Six').inputValue(), '24');
  assert.deepEqual(await cutOff(page.locator('main')), []);
});

visit('saved rolls lengthen the turn, and follow the advice', {}, async (visitor) => {
  const filled = 'ones twos threes fours fives sixes one-pair two-pairs three-of-a-kind four-of-a-kind small-straight large-straight full-house';
  await visitor.open(`ask?rules=yatzy-saved-rolls&sheet=${filled.replaceAll(' ', ':0,')}:0`);
  await visitor.field('Spare rolls').fill('4');
  await visitor.field('Which roll this is').selectOption('2');
  await visitor.tap('66666');
  await visitor.sees('Score 50 in Yatzy.');
  assert.deepEqual(await cutOff(visitor.page.locator('main')), []);
  await visitor.audit();
  await visitor.button(/^score 50/).click();
  await visitor.hasDice('00000');
  assert.equal(await visitor.field('Spare rolls').inputValue(), '5');
});

visit('a dash or an x crosses a box out, and Clear can be undone', {}, async (visitor) => {
  await visitor.open('ask?dice=23456&roll=3');
  await visitor.sees('Score 40 in Large straight.');
  await visitor.button('Fill in earlier turns').click();
  await visitor.field('Large straight').pressSequentially('-');
  await visitor.sees('Score 30 in Small straight.');
  await visitor.field('Small straight').pressSequentially('x');
  await visitor.sees(/^Score \d+ in (Chance|Twos)/);
  assert.equal(await visitor.field('Large straight').inputValue(), '✕');
  await visitor.button('Clear').click();
  await visitor.hasDice('00000');
  assert.equal(await visitor.field('Small straight').inputValue(), '');
  await visitor.button('Undo').click();
  await visitor.hasDice('23456');
  assert.match(hashOf(visitor), /sheet=large-straight:0,small-straight:0/);
});

visit('each change can be undone, and a game with the same boxes keeps the sheet', {}, async (visitor) => {
  await visitor.open('ask');
  await visitor.field('Sixes').pressSequentially('24');
  await visitor.tap('22333');
  await visitor.button(/^score 25/).click();
  await visitor.reads('You scored 25 in Full house.');
  await visitor.tap('1');
  await visitor.reads('Advice comes with the dice.');
  await visitor.choose('Game', 'Kniffel');
  await visitor.page.waitForURL(/rules=kniffel&sheet=sixes:24,full-house:25&dice=1$/);
  for (const dice of ['10000', '00000', '22333', '22330', '22300', '22000', '20000', '00000']) {
    await visitor.press('Undo');
    await visitor.hasDice(dice);
  }
  await visitor.button('Me 24').waitFor();
  await visitor.press('Undo');
  await visitor.button('Me 0').waitFor();
  assert.equal(hashOf(visitor), '#ask?rules=yahtzee');
});

visit('a position that has an announcement, or threw every die, goes on from its address', {}, async (visitor) => {
  await visitor.open('ask?rules=yams-5-columns&dice=55661&roll=2&announced=announced.full-house');
  await visitor.sees('Keep 5 5 6 6');
  await visitor.tap('6');
  await visitor.button(/^score 58/).click();
  await visitor.page.waitForURL(/sheet=announced.full-house:58$/);
});

visit('following the advice counts an extra Yahtzee', {}, async (visitor) => {
  await visitor.open('ask?sheet=yahtzee:50&dice=66666&roll=2');
  await visitor.reads('Use the joker: score 30 in Sixes.');
  await visitor.button(/^score 30/).click();
  await visitor.button('Me 180').waitFor();
  await visitor.reads('Roll 1: tap in all 5 dice.');
});

visit('an opponent changes the move, at a cost in points', { colorScheme: 'dark' }, async (visitor) => {
  await visitor.open(`ask?sheet=${LATE}&dice=11566&roll=2`);
  await visitor.sees(/^Expected final score/);
  await visitor.button('+ Opponent').click();
  await visitor.field('Has finished').check();
  await visitor.field('Final score').fill('205');
  await visitor.sees(/^Chance of winning: \d.*This move costs \d+\.\d points/);
  await visitor.audit();
  await visitor.button('Why?').click();
  await visitor.sees(/^For the best average you would/);
  await visitor.button('Close').click();

  await visitor.button('+ Opponent').click();
  await visitor.field('Twos').fill('7');
  await isMarked(visitor, 'Twos');
  await visitor.button(/^Me/).click();
  await visitor.sees(/^Opponent 2\. .*Twos/);
  await visitor.button('Show').click();
  await visitor.page.keyboard.type('8');
  await visitor.sees(/^Chance of winning/);
  assert.match(hashOf(visitor), /&against=205&against=twos:8$/);
  await visitor.page.reload();
  await visitor.button('Opponent 2 8').click();
  await visitor.button('Remove').click();
  assert.match(hashOf(visitor), /&against=205$/);
});

visit('a bad value in an address gives a message', {}, async (visitor) => {
  const { page } = visitor;
  for (const [query, label] of [
    ['target=abc', 'Score to reach'],
    ['target=1e9', 'Score to reach'],
    ['sheet=ones:abc', 'Ones'],
    ['sheet=twos:7', 'Twos'],
  ]) {
    await visitor.open(`ask?dice=12666&${query}`);
    await page.getByRole('alert').getByText(label).waitFor();
    await isMarked(visitor, label);
    assert.doesNotMatch(await page.locator('main').innerText(), /NaN|Keep/);
  }
  for (const query of ['dice=129', 'dice=123456', 'roll=4', 'roll=x', 'announced=ones', 'rules=no', 'rules={', 'rules={}']) {
    await visitor.open(`ask?${query}`);
    await visitor.sees(`was left out: ${query}`);
  }
  await visitor.open('ask?sheet=ones:3,sevens:7');
  await visitor.sees('was left out: sevens:7');
  assert.equal(await visitor.field('Ones').inputValue(), '3');
});

visit('five columns fit a phone in French', { locale: 'fr-FR' }, async (visitor) => {
  // The bad target spares a solve.
  await visitor.open('ask?rules=yams-5-columns&target=x');
  await visitor.sees('Score visé : « x »');
  assert.deepEqual(await cutOff(visitor.page.locator('main')), []);
  await visitor.audit();
});

visit('a chance is an estimate at once, and a button makes it exact', {}, async (visitor) => {
  await visitor.open('ask?rules=yacht&target=170&dice=11666');
  await visitor.sees(/170 or more: ≈/);
  await visitor.button('Work it out exactly').click();
  await visitor.sees(/170 or more: \d+\.\d/);
  assert.equal(await visitor.button('Work it out exactly').count(), 0);
  await visitor.audit();
});
