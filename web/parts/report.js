// Shows the service's stand-alone report inside the page. A shadow tree keeps the two styles apart.

import { h } from '../lib/dom.js';

/** The content security policy forbids it, so the same sheet is linked in its place. */
const STYLE = /<style>[^]*?<\/style>/;

/** The last report, built once. */
let built = { html: '', count: 0, body: h('div') };

/** @param {string} html */
export function drawReport(html) {
  if (html !== built.html) {
    const { body } = new DOMParser().parseFromString(html.replace(STYLE, ''), 'text/html');
    body.querySelector('main')?.replaceWith(...(body.querySelector('main')?.childNodes ?? []));
    built = { html, count: built.count + 1, body };
  }
  const host = h('div.report', { 'data-key': built.count });
  host
    .attachShadow({ mode: 'open' })
    .append(h('link', { rel: 'stylesheet', href: 'styles/report.css' }), ...built.body.cloneNode(true).childNodes);
  return host;
}
