// Usage: node benchmarks/site.mjs [RUNS [GAME...]]. Times the static site in headless Chromium, with nothing
// cached. Y is one run of yardstick.cpp, timed beside each visit. Each figure is a median.

import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { launchBrowser } from '../web/tests/browser.js';
import { sourceFile } from '../web/tests/server.js';
import { siteFolder, startStaticHost, untilInstalled } from '../web/tests/static_host.js';

const SOLVED = ['yahtzee', 'yatzy', 'yams'];
const ESTIMATED = ['triple-yahtzee', 'yams-4-columns', 'yams-5-columns'];
const SLOWDOWN = 4;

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
  addEventListener('pointerup', (event) => ([tapped, working] = [event.timeStamp, 0]), true);
  globalThis.Worker = class extends Worker {
    #asked = 0;
    /** @param {string | URL} address */
    constructor(address) {
      super(address);
      this.addEventListener('message', ({ data, timeStamp }) => {
        if (data.kind !== 'reply') return;
        working += timeStamp - this.#asked;
        const { moves, provisional } = JSON.parse(data.reply.text);
        const log = () => console.info(JSON.stringify({ shown: performance.now(), tapped, working, isFinal: !provisional }));
        if (moves?.length) requestAnimationFrame(() => setTimeout(log));
      });
    }
    /** @param {unknown} message */
    postMessage(message) {
      this.#asked = performance.now();
      super.postMessage(message);
    }
  };
}

/** @param {Page} page @param {boolean} isFinal @returns {Promise<Sighting>} */
const nextAdvice = (page, isFinal) =>
  page
    .waitForEvent('console', (line) => line.type() === 'info' && (!isFinal || JSON.parse(line.text()).isFinal))
    .then((line) => JSON.parse(line.text()));

/** @param {Page} page @param {string} game */
async function timeTaps(page, game) {
  await untilInstalled(page);
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  const taps = [];
  for (const face of '12346') {
    await page.goto(`${host.url}#ask?rules=${game}&dice=23${face}5`);
    await page.waitForTimeout(600);
    const advice = nextAdvice(page, true);
    await page.getByRole('button', { name: 'Enter a 6' }).click();
    taps.push(await advice);
  }
  return {
    'tap, ms': median(taps.map(({ shown, tapped }) => shown - tapped)),
    // Chromium slows only the page's own thread.
    'tap with workers slowed, at most, ms': median(taps.map((tap) => tap.shown - tap.tapped + (SLOWDOWN - 1) * tap.working)),
  };
}

/** @param {string} game @returns {Promise<Record<string, number>>} */
async function visit(game) {
  const context = await browser.newContext({ viewport: { width: 360, height: 740 }, locale: 'en-GB' });
  await context.addInitScript(watchAdvice);
  const page = await context.newPage();
  page.setDefaultTimeout(300_000);
  const unit = timeYardstick();
  host.served = [];
  const advice = Promise.all([nextAdvice(page, false), nextAdvice(page, true)]);
  await page.goto(`${host.url}#ask?rules=${game}&dice=11666`);
  const [first, final] = await advice;
  // The service worker, and all that it fetches, comes after the first advice.
  const names = new Set(host.served.slice(0, host.served.includes('sw.js') ? host.served.indexOf('sw.js') : undefined));
  const bytes = [...names].reduce((sum, name) => sum + gzipSync(readFileSync(join(siteFolder, name))).length, 0);
  const taps = await timeTaps(page, game);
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
