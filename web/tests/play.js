// What the scorepad's tests share.

import assert from 'node:assert/strict';
import { Visitor } from './browser.js';

export class Player extends Visitor {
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
    const lines = (await this.download('Download the record')).split('\n');
    return lines.filter((line) => /^[^#]*: .*\b(score|\d{5})/.test(line));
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
      const overflowing = shown('.top a, .card :is(th, td), .players button, .news, .dock :is(.button, strong), dialog .button').filter(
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
        return Math.min(width, height) < 36;
      });
      return [...overflowing, ...broken, ...small].map((element) => `${element.tagName}: ${element.textContent}`);
    });
    assert.deepEqual(faults, []);
  }
}
