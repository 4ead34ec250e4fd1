// Usage: node assemble.js MODULES PACKAGE. Makes the npm package from package/ and the folder of compiled modules.
// Binary files become scripts, since import() is the one way to load a file that Node, browsers and every bundler share.

import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, parse } from 'node:path';
import { bundle, shippedFiles, source, stamp, web } from '../../web/site/building.js';
import { startService } from './service.js';

/** From web/, as `bundle` takes paths. */
const SOURCES = '../bindings/js/package';
const COPIES = {
  'LICENSE': '../LICENSE',
  'README.md': '../docs/javascript.md',
  'index.d.ts': `${SOURCES}/index.d.ts`,
  'protocol.d.ts': `${SOURCES}/protocol.d.ts`,
  'protocol.schema.json': '../data/protocol.schema.json',
};

const [modules, folder] = process.argv.slice(2);
/** @param {string} name @param {string | Buffer} content */
const write = (name, content) => writeFileSync(join(folder, name), content);

/** @param {string} name @param {Buffer} bytes @returns {string} the code of a function that imports it */
function addData(name, bytes) {
  write(`data/${name}.js`, `export default '${bytes.toString('base64')}';\n`);
  return `() => import('./data/${name}.js')`;
}

/** package/built.d.ts describes this script. */
async function builtScript() {
  const [full, plain] = ['full.wasm', 'plain.wasm'].map((name) => readFileSync(join(modules, name)));
  const shipped = shippedFiles(await startService(await WebAssembly.compile(plain))).map(
    ({ kind, name, bytes, cacheName }) =>
      `  '${cacheName}': { stamp: '${stamp(bytes)}', load: ${addData(`${kind}-${parse(name).name}`, bytes)} },\n`,
  );
  return `export const modules = { simd: ${addData('solver-simd', full)}, plain: ${addData('solver-plain', plain)} };
export const shipped = {\n${shipped.join('')}};
export const workerScript = ${JSON.stringify(String(bundle(['site/worker.js'])))};\n`;
}

function manifest() {
  const [, version, description] = /project\(yatz VERSION (\S+) .*DESCRIPTION "(.*)"/.exec(source('../CMakeLists.txt')) ?? [];
  if (!version) throw new Error('CMakeLists.txt has no version');
  return {
    name: 'yatz',
    version,
    description,
    keywords: ['yahtzee', 'yatzy', 'yams', 'kniffel', 'dice', 'solver', 'webassembly'],
    license: 'MIT',
    type: 'module',
    main: './index.js',
    types: './index.d.ts',
    exports: { '.': { types: './index.d.ts', default: './index.js' }, './*.json': './*.json' },
    browser: { './node.js': false },
    sideEffects: false,
    engines: { node: '>=20' },
  };
}

/** Left readable, for whoever debugs through it. @param {string} name @param {string[]} flags */
const script = (name, ...flags) => bundle([`${SOURCES}/${name}`, '--format=esm', '--minify=false', ...flags]);

rmSync(folder, { recursive: true, force: true });
mkdirSync(join(folder, 'data'), { recursive: true });
write('built.js', await builtScript());
write('index.js', script('open.js', '--external:./built.js', '--external:./node.js'));
write('node.js', script('node.js', '--external:node:*'));
write('package.json', `${JSON.stringify(manifest(), null, 2)}\n`);
for (const [name, path] of Object.entries(COPIES)) copyFileSync(join(web, path), join(folder, name));
