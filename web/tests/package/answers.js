// What the installed package answers.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { CASES, assertAdvice, assertNear, referenceCases } from '../reference.js';
import { env, program, sourceFile } from '../server.js';
import { LAST_TURN, addFile, open, project, run } from './installed.js';

const yatz = await open();
const HOUSE_RULE = { extends: 'yahtzee', name: 'house', boxes: { chance: { times: 2 } } };

for (const name of CASES) {
  test(`reference cases, all asked at once: ${name}`, async () => {
    const cases = referenceCases(name);
    await Promise.all(cases.map(async (expected) => assertAdvice(await yatz.call('advise', expected.request), expected)));
  });
}

test('shipped weights and statistics give the answers of the native program', async () => {
  /** @param {object} request */
  const native = (request) => JSON.parse(execFileSync(program, ['batch'], { env, input: JSON.stringify(request), encoding: 'utf8' }));
  const request = { rules: 'triple-yahtzee', dice: '23446', top: 1 };
  const [advice, expected] = [await yatz.call('advise', request), native(request)];
  assert.deepEqual([advice.basis, advice.moves[0].move], ['learned', expected.moves[0].move]);
  assertNear(advice.value, expected.value, 0.01, request.rules);

  for (const chance of [{ ...request, target: 1700 }, { rules: 'yacht', dice: '23446', target: 170 }])
    assertNear((await yatz.call('advise', chance)).value, native(chance).value, 0.003, chance.rules);

  const record = readFileSync(sourceFile('data/games/solo.txt'), 'utf8');
  const review = await yatz.call('analyze', { record });
  assert.ok(!review.games && !review.sampled_games);
  assertNear(Number(review.players[0].percentile), native({ method: 'analyze', record }).players[0].percentile, 0.001, 'percentile');
});

test('other dice, match points and served wins work as in the native program', async () => {
  const extreme = await yatz.call('advise', { rules: 'kniffel-extreme', dice: [6, 6, 6, 6, 1, 6], top: 1 });
  assert.deepEqual([extreme.basis, extreme.moves[0].keep, extreme.moves[0].keep_odd], ['learned', [6, 6, 6, 6], 6]);
  const balut = await yatz.call('advise', { rules: 'balut', sheet: { 'a.fours': 12 } });
  assert.deepEqual([balut.basis, balut.total], ['learned', 12]);
  const match = await yatz.call('match', { rules: 'generala', players: [{ name: 'Ana' }], seed: 1, real_dice: true, action: { do: 'roll', dice: '22222' } });
  assert.deepEqual([match.finished, match.served], [true, [2, 2, 2, 2, 2]]);
});

test('it has the version of its solver, a licence and a README', async () => {
  /** @param {string} name */
  const read = (name) => readFileSync(join(project, 'node_modules/yatz', name), 'utf8');
  assert.equal(JSON.parse(read('package.json')).version, (await yatz.call('version')).version);
  assert.match(read('LICENSE'), /^MIT/);
  const sample = String(/```js\n(.*?)```/s.exec(read('README.md'))?.[1]);
  assert.match(run(process.execPath, addFile('readme.js', sample)), /^keep 666\n(keep|score) \S+\n$/);
});

test('the example plays a whole game, and exits without closing', () => {
  const example = addFile('example.mjs', readFileSync(sourceFile('examples/js/play_one_game.mjs'), 'utf8'));
  const output = run(process.execPath, example);
  assert.equal(output.match(/ score /g)?.length, 13);
  assert.match(output, /\nYou: \d{3}\nRobot: \d+\n$/);
});

test('a request is read when it is made, and may hold typed arrays', async () => {
  const request = { ...LAST_TURN, dice: Uint8Array.of(1, 1, 1, 1, 2) };
  const first = yatz.call('advise', request);
  request.dice[4] = 6;
  assert.deepEqual((await Promise.all([first, yatz.call('advise', request)])).map(({ value }) => value), [6, 10]);
});

test('options set the game, the language and the limits', async () => {
  const small = await open({ rules: 'yams', lang: 'fr', limits: { wholeStates: 1000 } });
  const { name, solvable, boxes } = await small.call('describe');
  assert.deepEqual([name, solvable, boxes[0].label], ['yams', false, 'As']);
  assert.equal((await small.call('describe', { rules: 'yatzy', lang: 'en' })).boxes[0].label, 'Ones');
  small.close();
});

test('a house rule is the default only where nothing names a game', async () => {
  const house = await open({ rules: HOUSE_RULE });
  assert.equal((await house.call('advise', LAST_TURN)).value, 42);
  assert.equal((await house.call('advise', { ...LAST_TURN, rules: 'yahtzee' })).value, 21);
  assert.equal((await house.call('quiz', { answer: { ...LAST_TURN, move: 'score chance' } })).best.points, 42);
  const { record } = await house.call('match', { players: ['Ana'], rules: 'yatzy' });
  assert.equal((await house.call('match', { record })).rules, 'yatzy');
  assert.ok((await house.call('rules')).length > 20);
  house.close();
});
