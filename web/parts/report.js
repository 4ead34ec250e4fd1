// Shows the service's stand-alone report inside the page. A shadow tree keeps the two styles apart.

import { build, h } from '../lib/dom.js';

/** The content security policy forbids it, so the same sheet is linked in its place. */
const STYLE = /<style>[^]*?<\/style>/;

/**
 * A report's elements are made once, so that what the reader unfolded stays so.
 * @typedef {{key: number, title: string, content: HTMLElement, onShown?: () => void}} ShownReport
 */

/** @type {ShownReport | undefined} */
let current;
let count = 0;

/** Without its heading, which the screen gives. @param {string} html @returns {ShownReport} */
export function readReport(html) {
  const { body } = new DOMParser().parseFromString(html.replace(STYLE, ''), 'text/html');
  const title = body.querySelector('h1');
  title?.remove();
  const content = document.createElement('div');
  content.append(...body.querySelectorAll('.shapes, main > *'));
  return { key: ++count, title: title?.textContent ?? '', content };
}

customElements.define(
  'game-report',
  class extends HTMLElement {
    connectedCallback() {
      const report = current;
      if (!report || this.shadowRoot) return;
      const root = this.attachShadow({ mode: 'open' });
      const show = () => {
        if (!this.isConnected) return;
        root.append(report.content);
        report.onShown?.();
      };
      root.append(build(h('link', { rel: 'stylesheet', href: 'styles/report.css', onload: show, onerror: show })));
    }
  },
);

/** @param {ShownReport} report */
export function drawReport(report) {
  current = report;
  return h('game-report.report', { 'data-key': report.key });
}
