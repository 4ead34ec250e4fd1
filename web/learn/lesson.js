// A page that the service writes: a card, odds, a comparison. It is asked for again only when its request changes.

import { ask, latestOnly, reasonFor } from '../lib/api.js';
import { describe } from '../lib/catalogue.js';
import { download, h, redraw } from '../lib/dom.js';
import { language, t } from '../lib/words.js';
import { button, problem } from '../parts/fields.js';
import { drawReport, readReport } from '../parts/report.js';
import { linkPosition } from '../review/links.js';

export class Lesson {
  /** @type {{title: string, html: string, report: ReturnType<typeof readReport>} | undefined} */
  #shown;
  #key = '';
  #failure = '';

  /** @param {AbortSignal} signal */
  constructor(signal) {
    this.nextSignal = latestOnly(signal);
  }

  /** @param {string} route @param {object} request @param {() => void} [onShown] */
  async show(route, request, onShown) {
    const key = JSON.stringify([language(), route, request]);
    if (key === this.#key) return onShown?.();
    this.clear();
    this.#key = key;
    const signal = this.nextSignal();
    try {
      const { html, title, body } = await ask(route, { ...request, html: true }, signal);
      const report = { ...readReport(body), onShown };
      for (const row of report.content.querySelectorAll('[data-position]')) {
        const position = JSON.parse(row.getAttribute('data-position') ?? '');
        linkPosition(row, await describe(position.rules, signal), position);
      }
      this.#shown = { title, html, report };
    } catch (error) {
      if (signal.aborted) return;
      this.#failure = reasonFor(error);
    }
    redraw();
  }

  clear() {
    this.nextSignal();
    [this.#shown, this.#key, this.#failure] = [undefined, '', ''];
  }

  /** @param {string} [file] offers to print it, and to download it under this name */
  draw(file) {
    const shown = this.#shown;
    if (!shown) return this.#failure ? problem(this.#failure) : this.#key && h('p.note', { role: 'status' }, t('page.thinking'));
    return [
      h('h2.lesson-title', {}, shown.title),
      drawReport(shown.report),
      file && h('div.buttons', {}, button(t('study.print'), () => print()), button(t('study.download'), () => download(file, shown.html))),
    ];
  }
}
