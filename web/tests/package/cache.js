// Solved tables between runs of a Node program.

import assert from 'node:assert/strict';
import { once } from 'node:events';
import { existsSync, readdirSync, statSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { addFile, open, project } from './installed.js';

const rules = { name: 'tiny', boxes: [{ id: 'sixes', face: 6 }, { id: 'fives', face: 5 }] };

/** @param {boolean | string} cache @param {'solve' | 'advise'} method */
async function valueWith(cache, method) {
  const yatz = await open({ rules, cache });
  const { value } = await yatz.call(method);
  yatz.close();
  return value;
}

test("tables are kept apart from the native program's, used again, and solved again if damaged", async () => {
  const folder = join(project, 'own-cache');
  const value = await valueWith(folder, 'advise');
  assert.deepEqual(readdirSync(folder), ['wasm']);
  const [table, ...others] = readdirSync(join(folder, 'wasm')).map((name) => join(folder, 'wasm', name));
  assert.deepEqual(others, []);
  const { ino, size } = statSync(table);

  assert.equal(await valueWith(folder, 'advise'), value);
  assert.equal(statSync(table).ino, ino);

  truncateSync(table, size >> 1);
  assert.equal(await valueWith(folder, 'advise'), value);
  assert.equal(statSync(table).size, size);
});

test('the cache is under YATZ_CACHE_DIR, unless it is turned off', async (t) => {
  const usual = process.env.YATZ_CACHE_DIR;
  t.after(() => void (process.env.YATZ_CACHE_DIR = usual));
  const folder = (process.env.YATZ_CACHE_DIR = join(project, 'other-cache'));
  await valueWith(false, 'solve');
  assert.ok(!existsSync(folder));
  await valueWith(true, 'solve');
  assert.equal(readdirSync(join(folder, 'wasm')).length, 1);
});

test('a cache that cannot be written only warns', async () => {
  const [[warning], value] = await Promise.all([once(process, 'warning'), valueWith(addFile('not-a-folder', ''), 'solve')]);
  assert.match(warning.message, /can't keep its tables in .*not-a-folder/);
  assert.equal(value, await valueWith(false, 'solve'));
});
