// Usage: node one_file.js SITE FILE. Packs the static site into one page, which works from a disk with no server.

import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { bundle, digest, pack, source } from './building.js';

const [site, file] = process.argv.slice(2);

/** @param {string} path */
const read = (path) => readFileSync(join(site, path));

/** The first group of a pattern in the site's index.html. @param {RegExp} pattern */
function fromIndex(pattern) {
  const found = pattern.exec(String(read('index.html')));
  if (!found) throw new Error(`index.html lacks ${pattern}`);
  return found[1];
}

const paths = ['icon.svg', ...readdirSync(join(site, 'files')).map((name) => `files/${name}`)];
const start = String(bundle(['site/one_file_start.js', '--format=esm']));
const policy = [
  "default-src 'none'",
  `script-src 'sha256-${digest(start).toString('base64')}' blob: 'wasm-unsafe-eval'`,
  ...['worker', 'style', 'connect'].map((kind) => `${kind}-src blob:`),
  'img-src blob: data:',
  "base-uri 'none'",
  "form-action 'none'",
];

const head = `<meta http-equiv="Content-Security-Policy" content="${policy.join('; ')}" />
    <link rel="icon" href="data:image/svg+xml;base64,${read('icon.svg').toString('base64')}" />
    <script type="text/plain" id="licences">\n${source('../LICENSE')}\n${read('notices.txt')}</script>
    <script type="application/json" id="site-files">${fromIndex(/id="site-files">(.*?)<\/script>/)}</script>
    <script type="text/plain" id="packed-site" data-style="${fromIndex(/rel="stylesheet" href="(.*?)"/)}" data-script="${fromIndex(/type="module" src="(.*?)"/)}">${pack(paths.map((path) => [path, read(path)]))}</script>
    <script type="module">${start}</script>`;

// `head` replaces all the links and scripts of index.html.
writeFileSync(file, source('index.html').replace(/<link .*<\/script>/s, () => head));
