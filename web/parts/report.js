// Shows the server's stand-alone report inside the page. A shadow tree keeps the two styles apart, and a
// constructed style sheet spares the content security policy an exception.

import { h } from '../lib/dom.js';

const STYLE = /<style>([^]*?)<\/style>/;

/** The last report, built once. */
let built = { key: '', count: 0, body: h('div'), sheet: new CSSStyleSheet() };

/** The report follows the system's theme; here it must follow the page's. @param {string} css */
const adapt = (css) =>
  css
    .replace(/:root|\bhtml\b|\bbody\b/g, ':host')
    .replace(/\(prefers-color-scheme: ?(\w+)\)/g, (_, theme) =>
      theme === document.documentElement.dataset.theme ? '(min-width: 0)' : '(max-width: 0)',
    );

/** @param {string} html */
export function drawReport(html) {
  const key = document.documentElement.dataset.theme + html;
  if (key !== built.key) {
    const page = new DOMParser().parseFromString(html.replace(STYLE, ''), 'text/html');
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(adapt(STYLE.exec(html)?.[1] ?? ''));
    built = { key, count: built.count + 1, body: page.querySelector('main') ?? page.body, sheet };
  }
  const host = h('div.report', { 'data-key': built.count });
  const root = host.attachShadow({ mode: 'open' });
  root.adoptedStyleSheets = [built.sheet];
  root.append(...built.body.cloneNode(true).childNodes);
  return host;
}
