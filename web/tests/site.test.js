// What only the static site does: installing, upgrading, keeping tables, and sharing out the work.

import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { methodMarks } from '../site/building.js';
import { hasSimd } from '../transport/device.js';
import { surplus } from '../transport/files.js';
import { routeOf } from '../transport/routing.js';
import { Visitor, launchBrowser } from './browser.js';
import { until } from './server.js';
import { installThenGoOffline, siteFolder, startStaticHost, untilInstalled } from './static_host.js';

const browser = await launchBrowser();
after(() => browser.close());

/** @typedef {Awaited<ReturnType<typeof startStaticHost>>} Host */
/** @typedef {import('playwright-core').BrowserContext} Profile */

/** Logs the workers' traffic in `window.heard`. */
function listenToWorkers() {
  /** @type {unknown[]} */
  const heard = [];
  Object.assign(window, { heard });
  globalThis.Worker = class extends Worker {
    /** @param {string | URL} address */
    constructor(address) {
      super(address);
      this.addEventListener('message', ({ data }) => heard.push({ kind: data.kind, name: data.name, text: data.reply?.text }));
    }
  };
}

/** @param {Visitor} visitor @returns {Promise<{kind: string, name?: string, text?: string}[]>} */
const heardBy = (visitor) => visitor.page.evaluate('heard');
/** @param {Visitor} visitor */
const adviceTo = async (visitor) =>
  (await heardBy(visitor)).map(({ text }) => JSON.parse(text ?? '{}')).filter((answer) => answer.moves?.[0]?.phrase);
/** @param {Visitor} visitor */
const finalAdviceTo = (visitor) => until(async () => (await adviceTo(visitor)).find((advice) => !advice.provisional));

/** @param {string} name @param {(newTab: () => Promise<Visitor>, host: Host, profile: Profile) => Promise<void>} steps */
function visit(name, steps) {
  test(name, async () => {
    const host = await startStaticHost();
    const profile = await browser.newContext({ viewport: { width: 360, height: 740 }, locale: 'en-GB' });
    await profile.addInitScript(listenToWorkers);
    /** @type {Visitor[]} */
    const tabs = [];
    const newTab = async () => tabs[tabs.push(new Visitor(await profile.newPage(), host.url)) - 1];
    await steps(newTab, host, profile).finally(() => Promise.all([profile.close(), host.stop()]));
    assert.deepEqual(
      tabs.flatMap(({ errors }) => errors),
      [],
    );
  });
}

visit('the first visit fetches no weights before its advice, installs itself, and keeps the table', async (newTab, host, profile) => {
  const tab = await newTab();
  await tab.open('ask?dice=11666');
  assert.ok(Math.abs((await finalAdviceTo(tab)).value - 265.11) < 0.02);
  await untilInstalled(tab.page);
  assert.deepEqual(
    host.served.slice(0, host.served.indexOf('sw.js')).filter((name) => /\.yatz$|plain/.test(name)),
    [],
  );
  const manifest = await (await profile.newCDPSession(tab.page)).send('Page.getAppManifest');
  assert.deepEqual([manifest.errors, JSON.parse(String(manifest.data)).display], [[], 'standalone']);

  host.isUp = false;
  const iconSide = await tab.page.evaluate(async () => {
    const src = document.querySelector('[rel=apple-touch-icon]')?.getAttribute('href');
    const image = Object.assign(new Image(), { src });
    return image.decode().then(() => image.width);
  });
  assert.equal(iconSide, 180);
  await tab.page.reload();
  await finalAdviceTo(tab);
  assert.equal((await adviceTo(tab))[0].exact, true);
  assert.ok((await heardBy(tab)).every(({ kind }) => kind !== 'save'));

  for (const game of ['triple-yahtzee', 'yams-4-columns', 'yams-5-columns']) {
    const other = await newTab();
    await other.open(`ask?rules=${game}&dice=11666`);
    assert.equal((await finalAdviceTo(other)).basis, 'learned', game);
    await other.page.close();
  }
});

visit('a browser without SIMD or IndexedDB gets the same advice', async (newTab, host, profile) => {
  await profile.addInitScript(() => {
    WebAssembly.validate = () => false;
    Object.defineProperty(window, 'indexedDB', { value: undefined });
  });
  const tab = await newTab();
  await tab.open('ask?rules=yacht&dice=11666');
  assert.equal((await finalAdviceTo(tab)).exact, true);
  // The page's head has asked for the usual module, before any script could tell.
  assert.match(host.served.filter((name) => name.endsWith('.wasm'))[1], /plain/);
});

visit('a module that gets a known answer wrong gives way to the plain one', async (newTab, host) => {
  host.alter = (name, content) => (name === 'index.html' ? String(content).replace(/(\\"value\\":\d+\.)\d/, '$1x') : content);
  const tab = await newTab();
  await tab.open('ask?rules=yacht&dice=11666');
  await finalAdviceTo(tab);
  assert.match(host.served.filter((name) => name.endsWith('.wasm'))[1], /plain/);
});

test('SIMD is not trusted in the versions of Safari that got it wrong', () => {
  const mac = (/** @type {string} */ version) => `AppleWebKit/605.1.15 (KHTML, like Gecko) Version/${version} Safari/605.1.15`;
  const chromeOnPhone = (/** @type {string} */ version) => `(iPhone; CPU iPhone OS ${version} like Mac OS X) CriOS/120.0 Mobile/15E148 Safari/604.1`;
  const agents = [...['16.4', '17.2', '17.3', '26.0'].map(mac), ...['16_7_2', '17_1', '17_4'].map(chromeOnPhone)];
  assert.deepEqual(agents.map(hasSimd), [false, false, true, true, false, false, true]);
});

visit('a cache that another app has emptied is filled at the next visit, which says so', async (newTab, host, profile) => {
  await installThenGoOffline(profile, host);
  const tab = await newTab();
  await tab.open('new');
  await tab.reads('Ready for use offline.');
  await tab.page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  host.isUp = true;
  await tab.page.reload();
  await tab.reads('Ready for use offline.');
  host.isUp = false;
  await tab.page.reload();
  await tab.open('ask?dice=23456');
  await tab.reads('Score 40 in Large straight.');
});

visit('a worker that dies falls back to estimates, and endgames stay exact', async (newTab, _host, profile) => {
  await profile.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    /** @type {WeakSet<Worker>} */
    const greedy = new WeakSet();
    Worker.prototype.postMessage = function (/** @type {ToWorker} */ message) {
      if (message.kind === 'start' && Number(message.limits.memoryBytes) > 50e6) greedy.add(this);
      const isLong = message.kind === 'call' && message.call.route === 'advise' && !/"quick"/.test(String(message.call.body));
      if (isLong && greedy.has(this)) this.onerror?.(new ErrorEvent('error', { message: 'out of memory' }));
      else postMessage.call(this, message);
    };
  });
  const tab = await newTab();
  await tab.open('ask?rules=yams&dice=11666');
  assert.equal((await finalAdviceTo(tab)).exact, false);
  await tab.open('ask?rules=yams&dice=11666&sheet=ones:3,twos:6,threes:9,fours:12,fives:15,sixes:18');
  await until(async () => (await adviceTo(tab)).at(-1).exact);
});

/** Makes the host serve a later version, whose script is another file. @param {Host} host */
function release(host) {
  const page = readFileSync(join(siteFolder, 'index.html'), 'utf8');
  const [version, script] = [/name="version" content="(\w+)"/, /type="module" src="(.*?)"/].map((pattern) =>
    String(pattern.exec(page)?.[1]),
  );
  const old = readFileSync(join(siteFolder, script), 'utf8');
  const nextScript = 'files/next.js';
  const next = `window.isNext = true;${old}`;
  /** @param {string} text */
  const sum = (text) => createHash('sha256').update(text).digest('base64');
  host.alter = (name, content) => {
    if (name === nextScript) return next;
    if (name !== 'index.html' && name !== 'sw.js') return content;
    return String(content).replaceAll(version, 'next').replace(script, nextScript).replace(sum(old), sum(next));
  };
  return nextScript;
}

/** Looks for a new version, and gives the state that it ends in. @param {Visitor} visitor */
const update = (visitor) =>
  visitor.page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const next = registration.installing ?? registration.waiting;
    while (next?.state === 'installing') await new Promise((resume) => (next.onstatechange = resume));
    return next?.state ?? 'redundant';
  });

visit('a new version installs whole or not at all, waits for every tab, and keeps the game', async (newTab, host, profile) => {
  await installThenGoOffline(profile, host);
  const tab = await newTab();
  await tab.startGame(['Ana']);
  await tab.tap('23456');
  await tab.hasDice('23456');
  await tab.page.evaluate('window.isUndisturbed = true');

  host.isUp = true;
  const script = release(host);
  const whole = host.alter;
  host.alter = (name, content) => (name === script ? 'half uploaded' : whole(name, content));
  assert.equal(await update(tab), 'redundant');
  host.alter = whole;
  host.served = [];
  assert.equal(await update(tab), 'installed');
  assert.deepEqual(
    host.served.filter((name) => name.startsWith('files/')),
    [script],
  );

  const second = await newTab();
  await second.open('play');
  assert.equal(await second.page.evaluate('window.isNext'), undefined);
  assert.equal(await tab.page.evaluate('window.isUndisturbed'), true);
  await Promise.all([tab.page.close(), second.page.close()]);

  host.isUp = false;
  const later = await until(async () => {
    const opened = await newTab();
    await opened.open('play');
    return (await opened.page.evaluate('window.isNext')) ? opened : opened.page.close().then(() => undefined);
  });
  await later.hasDice('23456');
  assert.equal(await later.page.evaluate('caches.keys().then((names) => names.length)'), 1);
});

test('only what may solve leaves the scorekeeper, and one game is one topic', () => {
  /** @param {string} route @param {object} request */
  const of = (route, request) => routeOf(route, request, methodMarks());
  const record = 'format: 1\nrules: yams\n';
  assert.equal(of('match', { record, action: [{ do: 'roll' }, { do: 'move', move: 'keep 6' }] }).lane, 'score');
  assert.equal(of('match', { record, action: { do: 'move', move: 'best' } }).lane, 'average');
  assert.equal(of('match', { record, action: { do: 'computer', win: true } }).lane, 'chance');
  assert.equal(of('advise', { target: 250, quick: true }).lane, 'quick');
  assert.equal(of('coach', { record, rules: 'yams' }).topic, of('advise', { rules: 'yams' }).topic);
  assert.notEqual(of('advise', { rules: { name: 'a', dice: 5 } }).topic, of('advise', { rules: { name: 'a', dice: 6 } }).topic);
});

test('the tables unused for longest make room, but never weights or the newest', () => {
  const entries = ['a-weights', 'b', 'c', 'd'].map((name, used) => ({ name, size: 10, used }));
  /** @param {number} bytes */
  const dropped = (bytes) => surplus(entries, bytes).map(({ name }) => name);
  assert.deepEqual([dropped(30), dropped(20), dropped(5)], [[], ['b'], ['c', 'b']]);
});
