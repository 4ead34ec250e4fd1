// Usage: node assemble.js MODULES PACKAGE. Makes the npm package from package/ and the folder of compiled modules.
// Binary files become scripts, since import() is the one way to load a file that Node, browsers and every bundler share.

import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, parse } from 'node:path';
import { bundle, pack, shippedFiles, source, stamp, web } from '../../web/site/building.js';
import { startService } from './service.js';
import { share } from './sharing.js';

/** From web/, as `bundle` takes paths. */
const SOURCES = '../bindings/js/package';
const COPIES = {
  'LICENSE': '../LICENSE',
  'LICENSE.fzstd': 'node_modules/fzstd/LICENSE',
  'README.md': '../docs/javascript.md',
  'index.d.ts': `${SOURCES}/index.d.ts`,
  'protocol.d.ts': `${SOURCES}/protocol.d.ts`,
  'protocol.schema.json': '../data/protocol.schema.json',
};

const [modules, folder] = process.argv.slice(2);
/** @param {string} name @param {string | Buffer} content */
const write = (name, content) => writeFileSync(join(folder, name), content);

/** @param {string} name @param {Record<string, Buffer>} files @returns {string} the code of a function that imports them */
function addData(name, files) {
  write(`data/${name}.js`, `export default '${pack(Object.entries(files))}';\n`);
  return `() => import('./data/${name}.js')`;
}

/** Gives a line of code for each. @param {string} kind @param {ReturnType<typeof shippedFiles>} files */
function addShipped(kind, files) {
  const { common, rests } = share(files.map(({ bytes }) => bytes));
  const loadCommon = addData(`${kind}-common`, { common });
  return files.map(({ name, bytes, cacheName }, place) => {
    const { own, steps } = rests[place];
    const loadOwn = addData(`${kind}-${parse(name).name}`, { own, steps: Buffer.from(JSON.stringify(steps)) });
    return `  '${cacheName}': { stamp: '${stamp(bytes)}', own: ${loadOwn}, common: ${loadCommon} },\n`;
  });
}

/** package/built.d.ts describes this script. */
async function builtScript() {
  const [simd, plain] = ['full.wasm', 'plain.wasm'].map((name) => readFileSync(join(modules, name)));
  const files = shippedFiles(await startService(await WebAssembly.compile(plain)));
  const shipped = [...new Set(files.map(({ kind }) => kind))].flatMap((kind) => addShipped(kind, files.filter((file) => file.kind === kind)));
  return `export const modules = ${addData('solver-modules', { simd, plain })};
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
