// A report that the service writes as HTML, such as a card, odds or a review. It is fetched again only when its request
// changes.

import { Refusal, ask, latestOnly, reasonFor } from '../lib/api.js';
import { download, h, redraw } from '../lib/dom.js';
import { language, t } from '../lib/words.js';
import { button, problem } from '../parts/fields.js';
import { drawReport, readReport } from '../parts/report.js';
import { linkPositions } from '../review/links.js';

export class Lesson {
  /** @type {ReturnType<typeof readReport> & {title: string, html: string} | undefined} */
  shown;
  /** @type {Fault | undefined} */
  fault;
  #key = '';

  /**
   * @param {AbortSignal} signal
   * @param {(content: HTMLElement) => void} [addLinks] adds links other than those that explain positions
   */
  constructor(signal, addLinks) {
    this.nextSignal = latestOnly(signal);
    this.addLinks = addLinks;
  }

  get isWaiting() {
    return this.#key !== '' && !this.shown;
  }

  /** @param {string} route @param {object} request @param {() => void} [onShown] */
  async show(route, request, onShown) {
    const key = JSON.stringify([language(), route, request]);
    if (key === this.#key) return onShown?.();
    this.clear();
    this.#key = key;
    const signal = this.nextSignal();
    try {
      const { html, title, body } = await ask(route, request, signal);
      const report = readReport(body);
      await linkPositions(report.content, signal);
      this.addLinks?.(report.content);
      this.shown = { ...report, title, html, onShown };
    } catch (error) {
      if (signal.aborted || !reasonFor(error) || !(error instanceof Refusal)) return;
      [this.fault, this.#key] = [error.fault, ''];
    }
    redraw();
  }

  clear() {
    this.nextSignal();
    [this.shown, this.fault, this.#key] = [undefined, undefined, ''];
  }

  /** @param {string} [file] if given, adds buttons to print the report and to download it under this name */
  draw(file) {
    const { shown, fault } = this;
    if (!shown) return fault ? problem(fault.message) : this.isWaiting && h('p.note', { role: 'status' }, t('page.thinking'));
    return [
      h('h2.lesson-title', shown.title),
      drawReport(shown),
      file && h('div.buttons', button(t('study.print'), () => print()), button(t('study.download'), () => download(file, shown.html))),
    ];
  }
}
