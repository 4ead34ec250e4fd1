// The installed types, against a sample of their use and against what the service really answers.

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { sourceFile } from '../server.js';
import { LAST_TURN, addFile, open, project } from './installed.js';

/** @param {string} path */
const read = (path) => readFileSync(sourceFile(path), 'utf8');

const record = read('data/games/solo.txt');
const late = { open: ['chance', 'sixes'], upper: 50, score: 200, sheet: { yahtzee: 0 } };
const tiny = { name: 'tiny', boxes: [{ id: 'sixes', face: 6 }, { id: 'pair', groups: [2], points: 10 }] };
const columns = { ...tiny, columns: [{ id: 'a', kind: 'free' }, { id: 'b', kind: 'down' }] };

/** @type {Record<string, object[]>} */
const REQUESTS = {
  advise: [
    { ...late, dice: '23466', move: 'keep 66', target: 240, explain: true },
    { ...LAST_TURN, strength: 'easy', seed: 1 },
  ],
  analyze: [{ record }, { record: record + record }, { record: read('data/games/scorecard.csv') }, { record: 'A: 11666 score chance\nB: score ones 2' }],
  coach: [{ record: '11666 keep 11' }, { record: 'score ones 2' }],
  compare: [{ rules: tiny, other: { ...tiny, rolls: 2 } }],
  computer: [{ level: 'easy', request: LAST_TURN }],
  describe: [{}, { rules: 'yamb' }, { rules: 'yatzy-saved-rolls' }],
  games: [{}],
  guide: [{}, { rules: columns }],
  habits: [{ games: [{ record, date: '2026-01-31' }] }],
  match: [{ players: ['Ana', { name: 'Robot', computer: 'easy' }], action: [{ do: 'points', box: 'ones', points: 2 }, { do: 'computer' }] }],
  odds: [{ box: 'yahtzee', dice: '11666', html: true }],
  quiz: [{ seed: 1 }, { answer: { dice: '11666', move: 'keep 11' } }],
  record: [{ record }],
  report: [{ record: '11666 score sixes' }],
  rules: [{}],
  scoresheet: [{}],
  simulate: [{ ...late, games: 10, target: 240 }, { rules: tiny, games: 10, strategy: 'easy' }],
  solve: [{ rules: tiny }],
  stats: [{ ...late, at_least: 240 }, { rules: columns }],
  totals: [{ sheets: [{ ones: 3 }] }],
  train: [{ rules: columns, seconds: 1 }],
  version: [{}],
  words: [{}],
};

test('every method of the service has a sample request', () => {
  const tables = read('service/service.cpp') + read('service/study/methods.cpp');
  assert.deepEqual(Object.keys(REQUESTS), Array.from(tables.matchAll(/\{"([\w-]+)", method::/g), ([, name]) => name).sort());
});

test('tsc accepts real requests and answers, and refuses mistakes', async () => {
  const yatz = await open();
  // Only a game that is too large to solve may be trained.
  const small = await open({ limits: { wholeStates: 1, endgameStates: 1 }, cache: false });
  const rules = (await yatz.call('rules')).map(({ name }) => ({ rules: name }));
  const lines = ["import type { Answer, Request } from 'yatz';"];
  for (const [method, requests] of Object.entries({ ...REQUESTS, rules: [...REQUESTS.rules, ...rules] })) {
    for (const request of requests) {
      const answer = await (method === 'train' ? small : yatz).call(/** @type {any} */ (method), request);
      lines.push(`(${JSON.stringify(request)}) satisfies Request<'${method}'>;`, `(${JSON.stringify(answer)}) satisfies Answer<'${method}'>;`);
    }
  }
  const files = [addFile('real.ts', lines.join('\n')), addFile('sample.ts', read('web/tests/package/sample.ts'))];
  const flags = ['--strict', '--noEmit', '--skipDefaultLibCheck', '--module', 'nodenext', '--lib', 'es2022,dom'];
  const { status, stdout } = spawnSync(sourceFile('web/node_modules/.bin/tsc'), [...flags, ...files], { cwd: project, encoding: 'utf8' });
  assert.deepEqual([stdout, status], ['', 0]);
});
