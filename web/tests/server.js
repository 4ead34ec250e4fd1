// What gives the tests their page: the real program on a free loopback port or, with YATZ_HOST=site, the static site.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { startStaticHost } from './static_host.js';

/** @param {string} path from the project's root */
export const sourceFile = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

export const PATIENCE_MS = Number(process.env.YATZ_WAIT ?? 60_000);

export const program = process.env.YATZ ?? sourceFile('build/yatz');

/** A cache of this run's own, so that no table outlives the code that made it. */
const cache = mkdtempSync(join(tmpdir(), 'yatz-web-'));
export const env = { ...process.env, YATZ_CACHE_DIR: cache, LC_ALL: 'C' };

/** @type {Set<import('node:child_process').ChildProcess>} */
const started = new Set();
process.on('exit', () => {
  for (const child of started) child.kill('SIGKILL');
  rmSync(cache, { recursive: true, force: true });
});

/** Set when the page's tests run against the static site, which has no server to stop or to ask. */
export const staticHost = process.env.YATZ_HOST === 'site' ? await startStaticHost() : undefined;

/** @param {string[]} flags @returns {ReturnType<typeof startProgram>} */
export async function startServer(flags = [], port = 0) {
  if (!staticHost) return startProgram(flags, port);
  return { url: staticHost.url, port, pid: undefined, stop: async () => (staticHost.stop(), 0) };
}

/** @param {string[]} flags */
async function startProgram(flags = [], port = 0) {
  const child = spawn(program, ['serve', '--port', String(port), ...flags], { env, stdio: ['ignore', 'pipe', 'pipe'] });
  started.add(child);
  let errors = '';
  child.stderr.on('data', (text) => (errors += text));
  const ended = once(child, 'close');
  /** @type {string} */
  const url = await Promise.race([
    once(createInterface(child.stdout), 'line').then(([line]) => line),
    ended.then(() => Promise.reject(new Error(errors))),
  ]);
  return {
    url,
    port: Number(new URL(url).port),
    pid: child.pid,
    /** @returns {Promise<number | null>} its exit status */
    async stop() {
      child.kill();
      return (await ended)[0];
    },
  };
}

/** @template T @param {() => Promise<T>} look @returns {Promise<NonNullable<T>>} the first truthy result */
export async function until(look) {
  const deadline = Date.now() + PATIENCE_MS;
  while (Date.now() < deadline) {
    const found = await look();
    if (found) return found;
    await new Promise((resume) => setTimeout(resume, 20));
  }
  throw new Error(`never came true: ${look}`);
}
