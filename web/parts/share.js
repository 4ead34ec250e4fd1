// The dialog that passes a link to another phone.

import { site } from '../lib/api.js';
import { h, redraw, update } from '../lib/dom.js';
import { locate } from '../lib/locate.js';
import { t } from '../lib/words.js';
import { drawDialog } from './dialog.js';
import { button, field } from './fields.js';

/** A longer link makes the QR code's squares too small for a camera. */
const LONGEST_IN_CODE = 2000;

/** A link to a file on disk opens nothing on another device. It can only be pasted into another copy of the page. */
const isOnDisk = location.protocol === 'file:';

/**
 * The open dialog. `rows` holds the QR code's squares, and is empty if no code can be made.
 * @type {{title: string, help: string, url: string, rows?: boolean[][], isCopied?: boolean} | null}
 */
let shown = null;

export function closeShare() {
  shown = null;
  redraw();
}

/** @param {string} url @returns {Promise<boolean[][]>} */
async function squaresOf(url) {
  if (url.length > LONGEST_IN_CODE) return [];
  if (!site) return (await fetch('api/qr', { method: 'POST', body: url })).json();
  /** @type {typeof import('../site/qr.js')} */
  const { qrCode } = await import(locate(site.qr));
  return qrCode(url);
}

/** @param {string} title @param {string} help @param {string} url */
export async function openShare(title, help, url) {
  /** @type {NonNullable<typeof shown>} */
  const dialog = (shown = { title, help, url });
  redraw();
  if (isOnDisk) return;
  const rows = await squaresOf(url).catch(() => /** @type {boolean[][]} */ ([]));
  update(dialog, { rows });
  const pen = shown === dialog ? document.querySelector('canvas')?.getContext('2d') : undefined;
  rows.forEach((row, y) => row.forEach((isDark, x) => isDark && pen?.fillRect(x, y, 1, 1)));
}

export function drawShare() {
  const dialog = shown;
  if (!dialog) return null;
  const { title, help, url, rows, isCopied } = dialog;
  const onclick = (/** @type {Event} */ event) => /** @type {HTMLInputElement} */ (event.target).select();
  return drawDialog(
    title,
    { onclose: closeShare },
    rows?.length ? h('canvas.qr', { width: rows.length, height: rows.length, role: 'img', 'aria-label': t('page.qr') }) : rows && h('p.note', t('page.no_qr')),
    isOnDisk ? h('p.note', t('page.local_link')) : h('p.note', help, /^(localhost|127\.|\[::1\])/.test(location.hostname) && ` ${t('page.local_link')}`),
    // The link is also shown as text, because a page served by plain HTTP has no clipboard or share API.
    field(t('page.link'), h('input', { value: url, readonly: true, onclick })),
    h(
      'div.buttons',
      navigator.clipboard &&
        button(t(isCopied ? 'page.copied' : 'page.copy'), () => navigator.clipboard.writeText(url).then(() => update(dialog, { isCopied: true }), () => {})),
      !isOnDisk && 'share' in navigator && button(t('page.send'), () => navigator.share({ title, url }).catch(() => {})),
    ),
  );
}
