// Firefox and WebKit, driven through WebDriver.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { Builder, By } from 'selenium-webdriver';
import { until } from './server.js';

const ENGINES = {
  Firefox: {
    command: (/** @type {number} */ port) => ['geckodriver', `--port=${port}`],
    capabilities: (/** @type {string} */ profile) => ({
      browserName: 'firefox',
      'moz:firefoxOptions': {
        args: ['-headless', ...(profile ? ['-profile', profile] : [])],
        // The driver would otherwise let a page on a disk do more than it may for a person.
        prefs: { 'intl.accept_languages': 'en-GB', 'security.fileuri.strict_origin_policy': true },
      },
    }),
  },
  WebKit: {
    command: (/** @type {number} */ port) => ['xvfb-run', '--auto-servernum', 'WebKitWebDriver', `--port=${port}`],
    capabilities: () => ({ browserName: 'MiniBrowser' }),
  },
};

export const ENGINE_NAMES = /** @type {(keyof typeof ENGINES)[]} */ (Object.keys(ENGINES));

async function freePort() {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());
  await once(server.close(), 'close');
  return port;
}

/** A visitor with a fresh profile, unless Firefox is given the folder of one. @param {keyof typeof ENGINES} name @param {string} url */
export async function startEngine(name, url, profile = '') {
  const port = await freePort();
  const [program, ...flags] = ENGINES[name].command(port);
  // A group of its own, since the driver starts a browser and perhaps a display.
  const child = spawn(program, flags, { stdio: 'ignore', detached: true, env: { ...process.env, LC_ALL: 'C.UTF-8' } });
  await once(child, 'spawn');
  const end = () => process.kill(-Number(child.pid));
  process.once('exit', end);
  child.unref();
  const address = `http://127.0.0.1:${port}`;
  await until(() => fetch(`${address}/status`).catch(() => undefined));
  const driver = await new Builder().usingServer(address).withCapabilities(ENGINES[name].capabilities(profile)).build();
  await driver.manage().window().setRect({ width: 360, height: 820 });

  /** The first that shows, in the page or in a report. @param {string} selector @param {string} start of its label or text */
  const find = (selector, start) =>
    until(() =>
      driver.executeScript(
        (/** @type {string} */ kind, /** @type {string} */ text) =>
          [document, document.querySelector('.report')?.shadowRoot]
            .flatMap((root) => [...(root?.querySelectorAll(kind) ?? [])])
            .find((one) => one.getClientRects().length > 0 && (one.getAttribute('aria-label') ?? one.textContent)?.startsWith(text)),
        selector,
        start,
      ),
    ).catch((cause) => Promise.reject(new Error(`not on the screen: ${start}`, { cause })));

  return {
    driver,
    open: (/** @type {string} */ hash) => driver.get(`${url}#${hash}`),
    /** WebDriver's own would go round the service worker. */
    async reload() {
      await driver.executeScript('window.isOld = true; setTimeout(() => location.reload())');
      await until(() => driver.executeScript('return !window.isOld').catch(() => false));
    },
    sees: (/** @type {string} */ start) => find('main *, dialog *, section *', start),
    /** @param {string} start */
    async click(start) {
      const target = await find('button, a, label, summary', start);
      await driver.executeScript('arguments[0].scrollIntoView({block: "nearest"})', target);
      await target.click();
    },
    /** @param {string} start @param {string} text */
    type: async (start, text) => (await find('input', start)).sendKeys(text),
    /** After a pause in which real dice could have been rolled. @param {string} dice */
    async tap(dice) {
      await driver.sleep(700);
      for (const face of dice) await driver.findElement(By.css(`.keypad [aria-label$="${face}"]`)).click();
    },
    async stop() {
      await driver.quit();
      process.off('exit', end);
      end();
    },
  };
}

/** Starts Ana's game against a computer, and enters her first roll. @param {Awaited<ReturnType<typeof startEngine>>} player */
export async function openGame(player) {
  await player.click('Play');
  await player.type('Name of player 1', 'Ana');
  await player.click('+ Computer');
  await player.click('Start the game');
  await player.sees('Roll 1: tap in all 5 dice.');
  await player.tap('66621');
  await player.sees('Keep 6 6 6');
}
