// Whatever goes wrong, the call rejects and the next one is answered.

import assert from 'node:assert/strict';
import { getEventListeners } from 'node:events';
import { test } from 'node:test';
import { Worker } from 'node:worker_threads';
import { ENDLESS, LAST_TURN, YatzError, open, runScript } from './installed.js';

const yatz = await open();
const assertGoesOn = async () => assert.equal((await yatz.call('advise', LAST_TURN)).value, 21);

/** @param {Promise<unknown>} call @param {string} field @param {string} code */
async function assertRefused(call, field, code) {
  await assert.rejects(call, YatzError);
  await assert.rejects(call, { name: 'YatzError', field, code, message: /\w/ });
}

test('bad requests, among good ones', async () => {
  const cycle = { id: {} };
  cycle.id = cycle;
  /** @param {number} depth */
  const nested = (depth) => Array.from({ length: depth }).reduce((inner) => [inner], []);
  /** @type {[method: any, request: any, field: string, code: string][]} */
  const bad = [
    ['advise', { dice: '11667' }, 'dice', 'bad-dice'],
    ['advise', { sheet: { twos: 7 } }, 'sheet', 'impossible-points'],
    ['advise', { dise: '11666' }, 'dise', 'unknown-field'],
    ['advice', {}, 'method', 'unknown-method'],
    ['advise\0', {}, 'method', 'unknown-method'],
    [undefined, {}, 'method', 'bad-value'],
    ['advise', { method: 'stats' }, 'method', 'bad-value'],
    ['report', { turns: [] }, 'turns', 'unknown-field'],
    ['advise', null, 'request', 'bad-value'],
    ['advise', '11666', 'request', 'bad-value'],
    ['advise', { sheet: { ones: NaN } }, 'sheet', 'bad-json'],
    ['advise', { sheet: new Map([['ones', 3]]) }, 'sheet', 'bad-json'],
    ['advise', { seed: 1n }, 'seed', 'bad-json'],
    ['advise', { dice: '\ud800' }, 'request', 'bad-json'],
    ['advise', cycle, 'request', 'bad-json'],
    ['advise', { id: nested(100) }, 'request', 'too-large'],
    ['advise', { id: nested(100_000) }, 'request', 'bad-json'],
    ['analyze', { record: 'é'.repeat(600_000) }, 'request', 'too-large'],
    ['advise', { dice: new Uint8Array(1e8) }, 'request', 'too-large'],
  ];
  await Promise.all(bad.flatMap(([method, request, field, code]) => [assertRefused(yatz.call(method, request), field, code), assertGoesOn()]));
  await assert.rejects(yatz.call('analyze', { record: '11666 score sixes\n11666 score sixes' }), { line: 2 });
});

test('bad options', async () => {
  /** @type {[options: any, field: string, code: string][]} */
  const bad = [
    ['yams', 'options', 'bad-value'],
    [{ language: 'fr' }, 'language', 'unknown-field'],
    [{ lang: 'xx' }, 'lang', 'bad-value'],
    [{ limits: { memoryBytes: -1 } }, 'memoryBytes', 'bad-value'],
    [{ rules: 'yahtzy' }, 'rules', 'unknown-rules'],
  ];
  for (const [options, field, code] of bad) await assertRefused(open(options), field, code);
  await assertRefused(yatz.call('version', {}, /** @type {any} */ ({ signal: true })), 'signal', 'bad-value');
});

test('a signal ends running and waiting calls, and no others', async () => {
  const stop = new AbortController();
  const { signal } = stop;
  const reason = new Error('enough');
  /** @type {import('yatz').Progress[]} */
  const reports = [];
  // Only a thread that is free can hear of progress.
  const running = yatz.call('simulate', ENDLESS, { signal, onProgress: (progress) => (reports.push(progress), stop.abort(reason)) });
  const other = assertGoesOn();
  const waiting = Array.from({ length: 20 }, () => yatz.call('simulate', ENDLESS, { signal }));
  assert.equal(getEventListeners(signal, 'abort').length, 1);
  await Promise.all([other, ...[running, ...waiting].map((call) => assert.rejects(call, reason))]);
  assert.ok(reports.length === 1 && reports[0].task && reports[0].done < 1);
  await assert.rejects(yatz.call('version', {}, { signal }), reason);
  await assertGoesOn();
  assert.equal(getEventListeners(signal, 'abort').length, 0);
});

test('a listener that throws ends its call, and closing ends them all', async () => {
  const own = await open({ onProgress: () => assert.fail('from the listener') });
  await assert.rejects(own.call('simulate', ENDLESS), /from the listener/);
  const calls = [own.call('simulate', ENDLESS, { onProgress: () => own.close() }), own.call('version')];
  await Promise.all(calls.map((call) => assertRefused(call, 'request', 'interrupted')));
  await assertRefused(own.call('version'), 'request', 'interrupted');
});

test('a worker that dies, traps or is forbidden', async (t) => {
  const { postMessage } = Worker.prototype;
  const { mock } = t.mock.method(Worker.prototype, 'postMessage');
  // Its one function, `_initialize`, is the instruction `unreachable`.
  const module = new WebAssembly.Module(
    Buffer.from('0061736d0100000001040160000003020100070f010b5f696e697469616c697a6500000a05010300000b', 'hex'),
  );
  /** Each strikes the next message: a call, and then two new workers' first. @type {[RegExp, (this: Worker, message: any) => void][]} */
  const mishaps = [
    [/was ended/, function () { void this.terminate(); }],
    [/RuntimeError: unreachable/, function (message) { postMessage.call(this, { ...message, module }); }],
    [/no workers here/, function () { void this.terminate(); throw new Error('no workers here'); }],
  ];
  for (const [message, mishap] of mishaps) {
    mock.mockImplementationOnce(mishap);
    await assert.rejects(yatz.call('version'), { name: 'YatzError', code: 'failed', message });
  }
  await assertGoesOn();
});

test('running out of memory', () => {
  const script = `const yatz = await open({ cache: false });
    console.log(await yatz.call('solve', { rules: 'yams' }).catch(({ code }) => code));
    console.log((await yatz.call('advise', ${JSON.stringify(LAST_TURN)})).value);`;
  assert.equal(runScript(script, '--wasm-max-mem-pages=400'), 'out-of-memory\n21\n');
});
