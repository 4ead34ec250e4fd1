// The WebAssembly modules against the answers of a separate solver: tests/data/reference/README.md says whose.

import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { startService } from '../../bindings/js/service.js';
import { sourceFile } from './server.js';
import { siteFolder } from './static_host.js';

/** @param {string} variant @param {Parameters<typeof startService>[1]} [options] */
async function start(variant, options) {
  const name = readdirSync(join(siteFolder, 'files')).find((file) => file.startsWith(`${variant}-`));
  const module = await WebAssembly.compile(readFileSync(join(siteFolder, 'files', String(name))));
  const { call } = await startService(module, options);
  return async (/** @type {string} */ route, /** @type {object} */ request) =>
    JSON.parse((await call({ route, body: JSON.stringify(request) })).text);
}

/** @param {number} actual @param {number} expected @param {number} tolerance @param {string} about */
const assertNear = (actual, expected, tolerance, about) =>
  assert.ok(Math.abs(actual - expected) <= tolerance, `${about}: ${actual} is not ${expected}`);

const CASES = ['one-column', 'openings', 'columns', 'targets', 'duels', 'more-games'];

// `full` has the solver of `simd`, and the page's tests of Learn and Review run it.
for (const variant of ['simd', 'plain']) {
  for (const name of CASES) {
    // Whole games take minutes without SIMD. The last test has one.
    if (variant === 'plain' && name === 'openings') continue;
    test(`${variant}: ${name}`, async () => {
      const ask = await start(variant);
      const lines = readFileSync(sourceFile(`tests/data/reference/${name}.jsonl`), 'utf8').trim().split('\n');
      assert.ok(lines.length >= 32);
      for (const expected of lines.map((line) => JSON.parse(line))) {
        const about = JSON.stringify(expected.request);
        const tolerance = 'target' in expected.request || 'opponents' in expected.request ? 0.0002 : 0.002;
        const { error, exact, score, value, moves } = await ask('advise', expected.request);
        assert.deepEqual([error, exact, score], [undefined, true, expected.score], about);
        assertNear(value, expected.value, tolerance, about);
        assert.equal(moves.length, Object.keys(expected.moves).length, about);
        for (const move of moves) assertNear(move.value, expected.moves[move.move], tolerance, about);
      }
    });
  }
}

test('a table that one module saved serves the other, and a damaged one is solved again', async () => {
  /** @type {Map<string, Uint8Array>} */
  const saved = new Map();
  let saves = 0;
  /** @type {import('../../bindings/js/service.js').Files} */
  const files = {
    has: (name) => saved.has(name),
    load: async (name) => saved.get(name)?.slice().buffer,
    save: (name, bytes) => void (saved.set(name, bytes), saves++),
    remove: (name) => void saved.delete(name),
  };
  /** @param {string} variant */
  const solve = async (variant) => {
    assertNear((await (await start(variant, { files }))('advise', {})).value, 254.58773, 0.002, variant);
    return saves;
  };
  assert.equal(await solve('plain'), 1);
  assert.equal(await solve('simd'), 1);
  for (const bytes of saved.values()) bytes[bytes.length >> 1] ^= 1;
  assert.equal(await solve('simd'), 2);
});
