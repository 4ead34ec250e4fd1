// The package in Chromium, through a bundler, and where it was built.

import assert from 'node:assert/strict';
import { readFileSync, readdirSync, statSync } from 'node:fs';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { joinFile } from '../../../bindings/js/package/shipped.js';
import { stamp } from '../../site/building.js';
import { launchBrowser } from '../browser.js';
import { sourceFile } from '../server.js';
import { startStaticHost } from '../static_host.js';
import { ENDLESS, LAST_TURN, addFile, project, run } from './installed.js';

const host = await startStaticHost(project);
const browser = await launchBrowser();
after(() => (host.stop(), browser.close()));

const POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; worker-src blob:";
addFile('index.html', `<!doctype html><meta http-equiv="Content-Security-Policy" content="${POLICY}"><title>A game</title>`);
addFile('strict.html', `<!doctype html><meta http-equiv="Content-Security-Policy" content="${POLICY.replace('blob:', "'none'")}">`);

const LEARNED = { rules: 'triple-yahtzee', dice: '66666', quick: true };
const DOWNLOADS = ['solver-modules', 'weights-common', 'weights-triple'];

/** Runs in the page. @param {{entry: string, requests: object[]}} order */
async function play({ entry, requests: [lastTurn, learned, endless] }) {
  /** @type {typeof import('yatz')} */
  const { open } = await import(entry);
  const yatz = await open();
  const stop = new AbortController();
  return Promise.all([
    yatz.call('advise', { dice: '7' }).catch(({ code }) => code),
    yatz.call('simulate', endless, { signal: stop.signal, onProgress: () => stop.abort() }).catch(({ name }) => name),
    yatz.call('advise', lastTurn).then(({ value }) => value),
    yatz.call('advise', learned).then(({ basis }) => basis),
  ]);
}

/** The package's data that it downloads. @param {import('playwright-core').Page} page @param {string} entry */
async function assertPlays(page, entry) {
  host.served.length = 0;
  await page.goto(host.url);
  assert.deepEqual(await page.evaluate(play, { entry, requests: [LAST_TURN, LEARNED, { ...ENDLESS, rules: 'crag' }] }), ['bad-dice', 'AbortError', 21, 'learned']);
  return host.served.flatMap((name) => /(solver|weights|statistics)-[a-z]+/.exec(name)?.[0] ?? []).sort();
}

test('in Chromium with no bundler', async () => {
  assert.deepEqual(await assertPlays(await browser.newPage(), './node_modules/yatz/index.js'), DOWNLOADS);
});

test('in Chromium through esbuild, and without SIMD', async () => {
  run('esbuild', 'entry.js', '--bundle', '--splitting', '--format=esm', '--outdir=bundled', '--log-level=warning');
  const page = await browser.newPage();
  await page.addInitScript('WebAssembly.validate = () => false');
  await page.addInitScript('const { compile } = WebAssembly; WebAssembly.compile = (bytes) => ((window.size = bytes.byteLength), compile(bytes))');
  assert.deepEqual(await assertPlays(page, './bundled/entry.js'), DOWNLOADS);
  assert.equal(await page.evaluate('size'), statSync(sourceFile('build/wasm/bindings/js/plain.wasm')).size);
});

test('in a page that forbids workers, opening fails', async () => {
  const page = await browser.newPage();
  await page.goto(`${host.url}strict.html`);
  const opening = (/** @type {string} */ entry) => import(entry).then(({ open }) => open()).catch(({ code }) => code);
  assert.equal(await page.evaluate(opening, './node_modules/yatz/index.js'), 'failed');
});

test('in Node, bundled into one CommonJS file', () => {
  const code = `import { open } from 'yatz';
    open().then((yatz) => yatz.call('advise', ${JSON.stringify(LAST_TURN)})).then(({ value }) => console.log(value));`;
  run('esbuild', addFile('server.js', code), '--bundle', '--platform=node', '--outfile=server.cjs', '--log-level=warning');
  assert.equal(run(process.execPath, 'server.cjs'), '21\n');
});

test('in Node, straight from build/npm/', async () => {
  const { open } = await import(String(pathToFileURL(sourceFile('build/npm/index.js'))));
  assert.equal((await (await open()).call('advise', LAST_TURN)).value, 21);
});

test('every file of weights and statistics comes out of the package as it went in', async () => {
  /** @type {typeof import('../../../bindings/js/package/built.js')} */
  const { shipped } = await import(String(pathToFileURL(sourceFile('build/npm/built.js'))));
  const joined = await Promise.all(Object.values(shipped).map(async ({ own, common }) => Buffer.from(await joinFile(own, common))));
  const originals = ['data/weights', 'data/statistics'].flatMap((folder) =>
    readdirSync(sourceFile(folder)).map((name) => readFileSync(sourceFile(`${folder}/${name}`))),
  );
  assert.deepEqual(joined.map(stamp), originals.map(stamp));
});
