// The WebAssembly modules against the reference cases.

import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { startService } from '../../bindings/js/service.js';
import { CASES, assertAdvice, assertNear, referenceCases } from './reference.js';
import { siteFolder } from './static_host.js';

/** @param {string} variant @param {Parameters<typeof startService>[1]} [options] */
async function start(variant, options) {
  const name = readdirSync(join(siteFolder, 'files')).find((file) => file.startsWith(`${variant}-`));
  const module = await WebAssembly.compile(readFileSync(join(siteFolder, 'files', String(name))));
  const { call } = await startService(module, options);
  return async (/** @type {string} */ route, /** @type {object} */ request) =>
    JSON.parse((await call({ route, body: JSON.stringify(request) })).text);
}

// `full` has the solver of `simd`, and the page's tests of Learn and Review run it.
for (const variant of ['simd', 'plain']) {
  for (const name of CASES) {
    // Whole games take minutes without SIMD. The last test has one.
    if (variant === 'plain' && name === 'openings') continue;
    test(`${variant}: ${name}`, async () => {
      const ask = await start(variant);
      for (const expected of referenceCases(name)) assertAdvice(await ask('advise', expected.request), expected);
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
