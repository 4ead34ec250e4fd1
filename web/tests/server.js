// The real program, on a free loopback port.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';

/** @param {string} path from the project's root */
export const sourceFile = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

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

/** @param {string[]} flags */
export async function startServer(flags = [], port = 0) {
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
  const deadline = Date.now() + 60_000;
  while (Date.now() < deadline) {
    const found = await look();
    if (found) return found;
    await new Promise((resume) => setTimeout(resume, 20));
  }
  throw new Error(`never came true: ${look}`);
}
