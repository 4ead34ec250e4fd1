// Usage: node benchmarks/site.mjs [RUNS [GAME...]]. Times the static site in headless Chromium, with nothing
// cached. Y is one run of yardstick.cpp, timed beside each visit. Each figure is a median.

import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { launchBrowser, pickGame } from '../web/tests/browser.js';
import { sourceFile } from '../web/tests/server.js';
import { siteFolder, startStaticHost, untilInstalled } from '../web/tests/static_host.js';

const SOLVED = ['yahtzee', 'yatzy', 'yams'];
const ESTIMATED = ['triple-yahtzee', 'yams-4-columns', 'yams-5-columns', 'yamb', 'yamb-six-dice', 'maxi-yatzy-saved-rolls', 'kniffel-extreme', 'balut'];
const SLOWDOWN = 4;
const SETTLING_MS = Number(process.env.SETTLING_MS ?? 1000);

const runs = Number(process.argv[2] ?? 3);
const games = process.argv.length > 3 ? process.argv.slice(3) : [...SOLVED, ...ESTIMATED];

const BUILD = 'import pathlib, yardstick; print(yardstick.build(pathlib.Path("../build").resolve()))';
const yardstick = execFileSync('python3', ['-c', BUILD], { cwd: sourceFile('benchmarks'), encoding: 'utf8' }).trim();
const host = await startStaticHost();
const browser = await launchBrowser();

/** @param {number[]} numbers */
const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];

function timeYardstick() {
  const times = [1, 2, 3].map(() => {
    const started = performance.now();
    execFileSync(yardstick);
    return performance.now() - started;
  });
  return median(times);
}

/** @typedef {import('../web/tests/browser.js').Visitor['page']} Page */
/** @typedef {{shown: number, tapped: number, working: number, isFinal: boolean}} Sighting */

/** Runs in the page: logs when each advice has been painted, whatever the screen makes of it. */
function watchAdvice() {
  let tapped = 0;
  let working = 0;
  // A message is heard as soon as the frame is painted, before the page's own timers.
  const painted = new MessageChannel();
  painted.port2.onmessage = ({ data }) => console.info(JSON.stringify({ shown: performance.now(), tapped, working, isFinal: data }));
  /** @param {boolean} isFinal */
  const logPainted = (isFinal) => requestAnimationFrame(() => painted.port1.postMessage(isFinal));
  // After a tap the answer may be ready, with no word from a worker.
  const watcher = new MutationObserver(() => {
    if (!document.querySelector('.coach.advising')) return;
    watcher.disconnect();
    logPainted(true);
  });
  addEventListener(
    'pointerup',
    (event) => {
      [tapped, working] = [event.timeStamp, 0];
      if (event.target instanceof Element && event.target.closest('.keypad')) watcher.observe(document, { subtree: true, attributes: true });
    },
    true,
  );
  globalThis.Worker = class extends Worker {
    #asked = 0;
    /** @param {string | URL} address */
    constructor(address) {
      super(address);
      this.addEventListener('message', ({ data }) => {
        if (data.kind !== 'reply') return;
        working += (data.repliedAt ?? performance.timeOrigin + performance.now()) - this.#asked;
        const { moves, provisional } = JSON.parse(data.reply.text);
        if (moves?.[0]?.phrase && tapped === 0) logPainted(!provisional);
      });
    }
    /** @param {unknown} message */
    postMessage(message) {
      this.#asked = performance.timeOrigin + performance.now();
      super.postMessage(message);
    }
  };
}

/** Runs in a worker: dates its replies, which the slowed page hears late. */
function dateReplies() {
  const post = postMessage;
  Object.assign(globalThis, {
    postMessage: (/** @type {object} */ message) => post({ ...message, repliedAt: performance.timeOrigin + performance.now() }),
  });
}

/** @param {Page} page @param {boolean} isFinal @returns {Promise<Sighting>} */
const nextAdvice = (page, isFinal) =>
  page
    .waitForEvent('console', (line) => line.type() === 'info' && (!isFinal || JSON.parse(line.text()).isFinal))
    .then((line) => JSON.parse(line.text()));

/** @param {Page} page @param {(face: string) => Promise<void>} prepare leaves one die to enter */
async function timeTaps(page, prepare) {
  const taps = [];
  for (const face of '1234612') {
    await prepare(face);
    // Playwright's own click runs scripts in the slowed page, which would be timed too.
    const key = await page.getByRole('button', { name: 'Enter a 6' }).boundingBox();
    if (!key) throw new Error('The keypad is not on show');
    await page.waitForTimeout(600);
    const advice = nextAdvice(page, true);
    await page.mouse.click(key.x + key.width / 2, key.y + key.height / 2);
    taps.push(await advice);
  }
  // Chromium slows only the page's own thread, so the workers' time is scaled here.
  return median(taps.map((tap) => tap.shown - tap.tapped + (SLOWDOWN - 1) * tap.working));
}

/** Dice to add to those of a five-dice game. @param {string} game */
const sixthDie = (game) => (game === 'kniffel-extreme' ? '+2' : /six-dice|maxi/.test(game) ? '2' : '');

/** @param {Page} page @param {string} game */
async function timeScreens(page, game) {
  await untilInstalled(page);
  // From here on, only what follows a tap on the keypad is logged.
  await page.getByRole('heading').first().click();
  for (const worker of page.workers()) await worker.evaluate(dateReplies);
  page.on('worker', (worker) => void worker.evaluate(dateReplies).catch(() => {}));
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  const ask = await timeTaps(page, async (face) => void (await page.goto(`${host.url}#ask?rules=${game}&dice=23${face}5${sixthDie(game)}`)));
  await page.goto(`${host.url}#new`);
  await pickGame(page, game);
  await page.getByLabel('Always', { exact: true }).check();
  await page.getByRole('button', { name: 'Start the game' }).click();
  const play = await timeTaps(page, async (face) => {
    await page.locator('.coach').waitFor();
    // Each tap is in a later turn than the last.
    const offer = page.locator('.offer[aria-label^=score]').first();
    if (await offer.count()) await offer.press('Enter');
    await offer.waitFor({ state: 'detached' });
    await page.keyboard.type(`23${face}5${sixthDie(game)}`);
  });
  return { 'tap in Ask, ms': ask, 'tap in Play, ms': play };
}

/** @param {string} game @returns {Promise<Record<string, number>>} */
async function visit(game) {
  const context = await browser.newContext({ viewport: { width: 360, height: 740 }, locale: 'en-GB' });
  await context.addInitScript(watchAdvice);
  const page = await context.newPage();
  page.setDefaultTimeout(300_000);
  // A new window keeps Chromium busy for a moment, which would slow the yardstick and the page alike.
  await page.waitForTimeout(SETTLING_MS);
  const unit = timeYardstick();
  host.served = [];
  const advice = Promise.all([nextAdvice(page, false), nextAdvice(page, true)]);
  await page.goto(`${host.url}#ask?rules=${game}&dice=11666${sixthDie(game)}`);
  const [first, final] = await advice;
  // The service worker, and all that it fetches, comes after the first advice.
  const names = new Set(host.served.slice(0, host.served.includes('sw.js') ? host.served.indexOf('sw.js') : undefined));
  const bytes = [...names].reduce((sum, name) => sum + gzipSync(readFileSync(join(siteFolder, name))).length, 0);
  const taps = await timeScreens(page, game);
  await context.close();
  return { 'Y, ms': unit, 'gzip, KB': bytes / 1000, 'first, Y': first.shown / unit, 'final, Y': final.shown / unit, ...taps };
}

/** @type {Record<string, Record<string, number>>} */
const table = {};
for (const game of games) {
  /** @type {Record<string, number>[]} */
  const visits = [];
  for (let run = 0; run < runs; run++) visits.push(await visit(game));
  const figures = Object.keys(visits[0]).map((name) => [name, Number(median(visits.map((one) => one[name])).toFixed(1))]);
  table[game] = Object.fromEntries(figures);
}
console.table(table);
await browser.close();
host.stop();
