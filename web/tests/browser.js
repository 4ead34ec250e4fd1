// Headless Chromium, and what a visitor does with the page.

import axe from 'axe-core';
import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';
import { facesOfText } from '../lib/faces.js';
import { PATIENCE_MS, sourceFile, staticHost } from './server.js';
import { installThenGoOffline } from './static_host.js';

/**
 * Runs in the page. A test clicks faster than any person, and the page would take two clicks on one spot for
 * a double tap. So each click and key is dated a second later than the last; a double click and a script's click are not.
 */
function spaceClicks() {
  let seconds = 0;
  const delay = (/** @type {Event} */ event) => {
    seconds += Number(event.isTrusted);
    Object.defineProperty(event, 'timeStamp', { value: event.timeStamp + 1000 * seconds });
  };
  for (const type of ['click', 'keydown']) addEventListener(type, delay, { capture: true });
}

/** Runs in the page, and gives all that it has stored. A read waits for the writes before it. @returns {Promise<Record<string, string>>} */
async function readShelf() {
  /** @param {IDBRequest} request */
  const resultOf = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  if (!(await globalThis.indexedDB?.databases().catch(() => []))?.some(({ name }) => name === 'yatz')) return {};
  const database = await resultOf(indexedDB.open('yatz'));
  const store = database.transaction('entries').objectStore('entries');
  const [keys, texts] = await Promise.all([store.getAllKeys(), store.getAll()].map(resultOf));
  database.close();
  return Object.fromEntries(keys.map((/** @type {string} */ key, /** @type {number} */ place) => [key, texts[place]]));
}

export function launchOptions() {
  const folders = (process.env.PATH ?? '').split(delimiter);
  // The shell is Chromium without its windows, and opens a page in a fraction of the time.
  const executablePath = ['chromium-headless-shell', 'chromium']
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find(existsSync);
  assert.ok(executablePath, 'chromium is not on the PATH');
  // Like a person, a test leaves the page a frame or two after each action.
  return { executablePath, slowMo: 25, args: ['--disable-gpu'], chromiumSandbox: process.getuid?.() !== 0 };
}

/** Against the static site, each new profile has been there once and is now offline. */
export async function launchBrowser() {
  const browser = await chromium.launch(launchOptions());
  const newContext = browser.newContext.bind(browser);
  browser.newContext = async (options) => {
    const context = await newContext(options);
    if (staticHost) await installThenGoOffline(context, staticHost);
    await context.addInitScript(spaceClicks);
    return context;
  };
  return browser;
}

/** Chooses a built-in game's family, and then the game. @param {import('playwright-core').Page} page @param {string} name */
export async function pickGame(page, name) {
  /** @type {string[][]} */
  const families = Object.values(JSON.parse(readFileSync(sourceFile('data/families.json'), 'utf8')));
  const [first] = families.find((games) => games.includes(name)) ?? [name];
  await page.getByRole('combobox', { name: 'Game', exact: true }).selectOption(JSON.stringify(first));
  if (name !== first) await page.getByRole('combobox', { name: 'Variant' }).selectOption(JSON.stringify(name));
}

export class Visitor {
  /** Console errors, uncaught ones, and requests to anywhere else. @type {string[]} */
  errors = [];

  /** @param {import('playwright-core').Page} page @param {string} url */
  constructor(page, url) {
    this.page = page;
    this.url = url;
    page.setDefaultTimeout(PATIENCE_MS);
    page.on('console', (message) => message.type() === 'error' && this.errors.push(message.text()));
    page.on('pageerror', (error) => this.errors.push(String(error.stack)));
    // A test leaves sooner after a tap than any person can, so it first lets the tap be saved.
    const reload = page.reload.bind(page);
    page.reload = () => this.stored().then(() => reload());
    page.on('request', (request) => request.url().startsWith(url) || this.errors.push(request.url()));
  }

  /** Twice, since one write may wait behind another. */
  async stored() {
    await this.page.evaluate(readShelf);
    return this.page.evaluate(readShelf);
  }

  /** Leaves entries where earlier releases kept them, and starts the page again. @param {Record<string, string>} entries */
  async inherit(entries) {
    await this.open('games');
    await this.page.evaluate((all) => Object.entries(all).forEach((entry) => localStorage.setItem(...entry)), entries);
    await this.page.reload();
    await this.sees('Export everything');
  }

  /** Does something in a game's menu. @template T @param {() => Promise<T>} act */
  async inMenu(act) {
    await this.page.locator('.owner button').press('Enter');
    const result = await act();
    await this.page.keyboard.press('Escape');
    await this.page.locator('dialog').waitFor({ state: 'detached' });
    return result;
  }

  record() {
    return this.inMenu(() => this.download('Download the record'));
  }

  /** Taps on the keypad as fast as a finger that does not pause. @param {string} dice */
  async hurry(dice) {
    for (const face of dice) await this.button(`Enter a ${face}`).evaluate((/** @type {HTMLElement} */ key) => key.click());
  }

  /** Waits for this text, and fails unless it is on the screen with nothing over it. @param {string | RegExp} text */
  async reads(text) {
    await this.sees(text);
    assert.ok(await this.isInView(this.page.getByText(text).locator('visible=true').first()), `out of view: ${text}`);
  }

  /** @param {string} hash */
  async open(hash) {
    await this.page.goto(`${this.url}#${hash}`);
    // Until the page hears of the new address, the last screen is still there. Play may give way to a new game.
    const [screen] = hash.split('?');
    const keys = ['games', 'ask', 'review', 'learn', 'rules', 'new'].includes(screen) ? [screen] : ['play', 'new'];
    await this.page.locator(keys.map((key) => `main[aria-busy=false][data-key=${key}]`).join()).waitFor();
  }

  /** @param {string | RegExp} name */
  button(name) {
    return this.page.getByRole('button', { name, exact: true }).first();
  }

  /** @param {string} label */
  field(label) {
    return this.page.getByLabel(label, { exact: true });
  }

  /** @param {string} label @param {string} option */
  choose(label, option) {
    return this.page.getByRole('combobox', { name: label, exact: true }).selectOption({ label: option });
  }

  /** @param {string | RegExp} text */
  sees(text) {
    return this.page.getByText(text).locator('visible=true').first().waitFor();
  }

  /** @param {string[]} names @param {{game?: string, variant?: string, choices?: string[]}} [setup] */
  async startGame(names, { game, variant, choices = [] } = {}) {
    await this.open('new');
    if (game) await this.choose('Game', game);
    if (variant) await this.choose('Variant', variant);
    for (const [seat, name] of names.entries()) {
      if (seat > 0) await this.button(name ? '+ Person' : '+ Computer').click();
      await this.field(`Name of player ${seat + 1}`).fill(name);
    }
    for (const choice of choices) await this.field(choice).check();
    await this.button('Start the game').click();
    await this.sees(/^Turn 1 of/);
  }

  /** @param {string} dice with a + before the odd one */
  async tap(dice) {
    for (const die of dice.match(/\+?\d/g) ?? []) await this.button(die.length > 1 ? `Enter ${die[1]} for the round die` : `Enter a ${die}`).click();
  }

  /** Waits until the tray shows these faces, with 0 for an empty place. @param {string} dice */
  hasDice(dice) {
    return this.page.locator(`.tray > ${facesOfText(dice).map((face) => `:has([data-face="${face}"])`).join(' + ')}`).waitFor();
  }

  /** Fails on anything that axe-core calls serious, or on a page wider than the screen. */
  async audit() {
    assert.ok(await this.page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), 'the page scrolls sideways');
    // The site has the server's markup and styles, and axe-core is slow.
    if (staticHost) return;
    await this.page.evaluate(`window.axe || (() => { ${axe.source} })()`);
    /** @type {import('axe-core').AxeResults} */
    const { violations } = await this.page.evaluate('axe.run({resultTypes: ["violations"], preload: false})');
    const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
    assert.deepEqual(
      serious.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`)),
      [],
    );
  }

  /** The text of the file that a button downloads. @param {string} name */
  async download(name) {
    const [file] = await Promise.all([this.page.waitForEvent('download'), this.button(name).click()]);
    return (await (await file.createReadStream()).toArray()).join('');
  }

  /** A deliberate tap, even on the spot of the last one. @param {string | RegExp} name */
  async press(name) {
    await this.button(name).press('Enter');
  }

  /** Two taps as quick as a bouncing finger's, with the page redrawn between. @param {string | RegExp} name */
  async doubleTap(name) {
    await this.button(name).dblclick({ delay: 50 });
    // Time for a second move to show, if one was made.
    await this.page.waitForTimeout(400);
  }

  /** @param {string} dice @param {string} offer such as `40 in Large straight` */
  async score(dice, offer) {
    await this.page.keyboard.type(dice);
    await this.press(new RegExp(`^score ${offer}`));
    await this.page.locator('.offer').first().waitFor({ state: 'detached' });
  }

  /** @param {string} box such as `Ones for Ana` @param {number} points */
  async write(box, points) {
    await this.press(`Fill ${box}`);
    await this.page.getByRole('dialog').getByRole('button', { name: points ? String(points) : 'Cross out', exact: true }).press('Enter');
    await this.page.locator('.written.waiting').waitFor({ state: 'detached' });
  }

  /** @param {string} name */
  async follow(name) {
    await this.page.getByRole('link', { name }).first().click();
  }

  /** The record's turns, one a line. */
  async turns() {
    const lines = (await this.record()).split('\n');
    return lines.filter((line) => /^(?!seed:|history:)[^#]*: .*\b(score|\d{5})/.test(line));
  }

  /** Whether a finger would reach the element where it now is. @param {import('playwright-core').Locator} target */
  isInView(target) {
    return target.evaluate((element) => {
      const { left, top, width, height } = element.getBoundingClientRect();
      return width > 0 && element.contains(document.elementFromPoint(left + width / 2, top + height / 2));
    });
  }

  /** Fails on text that overflows its place or breaks inside a word, and on a button too small for a finger. */
  async checkLayout() {
    const faults = await this.page.evaluate(() => {
      const shown = (/** @type {string} */ selector) =>
        [...document.querySelectorAll(selector)].filter((element) => element.getBoundingClientRect().width > 1 && !element.closest('details'));
      const overflowing = shown('.top a, .card :is(th, td), .players :is(button, span), .news, .dock :is(.button, strong), dialog .button').filter(
        (element) => element.scrollWidth > element.clientWidth + 1 || element.scrollHeight > element.clientHeight + 2,
      );
      const broken = shown('.card th, .card .name').filter((element) =>
        [...element.childNodes].some((node) =>
          [...(node.nodeValue ?? '').matchAll(/\p{L}+/gu)].some(({ index, 0: word }) => {
            const range = new Range();
            range.setStart(node, index + 1);
            range.setEnd(node, index + word.length);
            return new Set([...range.getClientRects()].map(({ top }) => top)).size > 1;
          }),
        ),
      );
      const small = shown('main button').filter((element) => {
        const { width, height } = element.getBoundingClientRect();
        // A sheet of several columns has low rows, which are still as WCAG asks.
        return Math.min(width, height) < (element.closest('.card:not(.single), .owner, .tray') ? 24 : 36);
      });
      return [...overflowing, ...broken, ...small].map((element) => `${element.tagName}: ${element.textContent}`);
    });
    assert.deepEqual(faults, []);
  }
}
