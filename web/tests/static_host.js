// A plain static host for the built site, which it serves from a sub-folder with no header but the media type.

import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const siteFolder = process.env.YATZ_SITE ?? fileURLToPath(new URL('../../build/site', import.meta.url));

const PREFIX = '/some/folder/';
/** @type {Record<string, string>} */
const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.wasm': 'application/wasm',
};

export async function startStaticHost(folder = siteFolder) {
  const server = createServer(async (request, response) => {
    if (!host.isUp) return void request.socket.destroy();
    const { pathname } = new URL(request.url ?? '', 'http://localhost');
    const name = pathname.slice(PREFIX.length) || 'index.html';
    const file = pathname.startsWith(PREFIX) && (await readFile(join(folder, name)).catch(() => null));
    const content = host.alter(name, file || null);
    if (!content) return void response.writeHead(404).end();
    host.served.push(name);
    response.writeHead(200, { 'Content-Type': TYPES[extname(name)] ?? 'application/octet-stream' }).end(content);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());
  const host = {
    url: `http://127.0.0.1:${port}${PREFIX}`,
    /** While false, every connection is cut. */
    isUp: true,
    /** @type {string[]} */
    served: [],
    /** What to send for a file; null for 404. @type {(name: string, content: Buffer | null) => Buffer | string | null} */
    alter: (_name, content) => content,
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
  return host;
}

/** @param {import('playwright-core').Page} page */
export const untilInstalled = (page) =>
  page.evaluate(async () => {
    const { serviceWorker } = navigator;
    if (!serviceWorker.controller) await new Promise((resume) => (serviceWorker.oncontrollerchange = resume));
  });

/**
 * Pays the site one visit in this profile, and then cuts the host off.
 * @param {import('playwright-core').BrowserContext} context @param {Awaited<ReturnType<typeof startStaticHost>>} host
 */
export async function installThenGoOffline(context, host) {
  host.isUp = true;
  const page = await context.newPage();
  // The app would do this itself after some seconds, as site.test.js shows. Not starting it saves every test time.
  await page.goto(`${host.url}icon.svg`);
  await page.evaluate(() => void navigator.serviceWorker.register('sw.js'));
  await untilInstalled(page);
  await page.close();
  host.isUp = false;
}
