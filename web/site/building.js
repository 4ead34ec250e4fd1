// What the static site, yatz.html and the npm package are built with.

import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const OLDEST_BROWSERS = 'safari16.4,chrome110,firefox121';

export const web = fileURLToPath(new URL('..', import.meta.url));

/** @param {string} path from web/ */
export const source = (path) => readFileSync(join(web, path), 'utf8');
/** @param {string | Buffer} content */
export const digest = (content) => createHash('sha256').update(content).digest();
/** @param {string | Buffer} content */
export const stamp = (content) => digest(content).toString('hex').slice(0, 12);

/** @returns {SiteFiles['methods']} */
export const methodMarks = () =>
  Object.fromEntries(
    Object.entries(JSON.parse(source('../data/protocol.schema.json')).$defs)
      .filter(([name]) => name.endsWith('-request'))
      .map(([name, request]) => [name.replace('-request', ''), Object.keys(request).filter((key) => key.startsWith('x-'))]),
  );

/** @param {string[]} flags with paths from web/ @param {string} [input] */
export const bundle = (flags, input) =>
  execFileSync('esbuild', ['--bundle', '--minify', '--log-level=error', '--charset=utf8', `--target=${OLDEST_BROWSERS}`, ...flags], {
    cwd: web,
    input,
    maxBuffer: Infinity,
  });

/**
 * Packs files as base64 for unpack.js: a line of their names and sizes, then their bytes. They are compressed together,
 * so that the code that the WebAssembly modules share takes room only once.
 * @param {[string, Buffer][]} files
 */
export function pack(files) {
  const sizes = `${JSON.stringify(files.map(([name, bytes]) => [name, bytes.length]))}\n`;
  const input = Buffer.concat([Buffer.from(sizes), ...files.map(([, bytes]) => bytes)]);
  // 2^25 bytes is as far back as fzstd can look.
  return execFileSync('zstd', ['-19', '--long=25', `--stream-size=${input.length}`], { input, maxBuffer: Infinity }).toString('base64');
}

/** The licences of the libraries that the site bundles, which ask to be passed on with them. */
export function notices() {
  /** @type {[string, {dev?: boolean}][]} */
  const packages = Object.entries(JSON.parse(source('package-lock.json')).packages);
  const bundled = packages.filter(([folder, { dev }]) => folder && !dev).map(([folder]) => folder);
  const licenceIn = (/** @type {string} */ folder) => readdirSync(join(web, folder)).filter((name) => /^licen[cs]e/i.test(name));
  return bundled.flatMap((folder) => [folder.replace(/.*node_modules\//, ''), ...licenceIn(folder).map((name) => source(join(folder, name)))]).join('\n\n');
}

/**
 * The weights and statistics in data/, each with the name under which the solver asks for it.
 * @param {{nameFile(bytes: ArrayBuffer): string}} service
 */
export const shippedFiles = (service) =>
  ['weights', 'statistics'].flatMap((kind) =>
    readdirSync(join(web, '../data', kind)).map((name) => {
      const bytes = readFileSync(join(web, '../data', kind, name));
      return { kind, name, bytes, cacheName: service.nameFile(new Uint8Array(bytes).buffer) };
    }),
  );
