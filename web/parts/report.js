// Embeds a report that the service wrote. A shadow tree keeps the report's styles apart from the page's.

import { build, h } from '../lib/dom.js';
import { locate } from '../lib/locate.js';

/**
 * A report's elements are made once, so that what the reader unfolded stays so.
 * @typedef {{key: number, content: HTMLElement, onShown?: () => void}} ShownReport
 */

/** @type {ShownReport | undefined} */
let current;
let count = 0;

/** @param {string} markup an answer's `body` @returns {ShownReport} */
export function readReport(markup) {
  const content = document.createElement('div');
  content.append(...new DOMParser().parseFromString(markup, 'text/html').body.childNodes);
  return { key: ++count, content };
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
      root.append(build(h('link', { rel: 'stylesheet', href: locate('styles/report.css'), onload: show, onerror: show })));
    }
  },
);

/** @param {ShownReport} report */
export function drawReport(report) {
  current = report;
  return h('game-report.report', { 'data-key': report.key });
}
