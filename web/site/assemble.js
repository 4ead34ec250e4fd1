// Usage: node assemble.js MODULES SITE. Makes the static site from web/ and the folder of compiled modules.
// Each file that the page loads has a hash of its contents in its name, so that no cache can mix two versions.

import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, parse } from 'node:path';
import { startService } from '../../bindings/js/service.js';
import { bundle, digest, methodMarks, notices, shippedFiles, source, stamp } from './building.js';

const STYLE = / *<link rel="stylesheet" href="(.*?)" \/>\n/g;
const SCRIPT = /<script type="module" src="(.*?)"><\/script>/;

/** The chapters of a locale file that the small module leaves out. This must match bindings/js/CMakeLists.txt. */
const NOT_IN_SMALL_MODULE = ['help', 'app', 'ask', 'house', 'pad', 'page', 'replay', 'study', 'review', 'server', 'learn'];
/**
 * A test question, with which the page checks that a module computes correctly. Its rules are made up, so that no
 * stored table can answer it.
 */
const PROOF = {
  route: 'advise',
  body: JSON.stringify({
    rules: { boxes: [{ id: 'sixes', face: 6 }, { id: 'run', run: 4, points: 23 }, { id: 'chance', add: 'all' }], upper_bonus: { threshold: 17, points: 11 } },
    sheet: { chance: 20 },
    dice: '23466',
    top: 3,
  }),
};

const [modules, folder] = process.argv.slice(2);

/** By address. @type {Map<string, string | Buffer>} */
const files = new Map();

/** @param {string} name @param {Buffer} content */
function addVersioned(name, content) {
  const address = `files/${parse(name).name}-${stamp(content)}${parse(name).ext}`;
  files.set(address, content);
  return address;
}

/**
 * Precomputes the answers that screens need, so that they can be drawn before the solver starts. The file also holds
 * the small module's wording in this language.
 * @param {Awaited<ReturnType<typeof startService>>} service @param {string} lang
 */
async function addAnswers(service, lang) {
  /** @type {Record<string, Record<string, any>>} */
  const answers = {};
  /** @param {string} route */
  const add = async (route, body = '{}') => ((answers[route] ??= {})[body] = JSON.parse((await service.call({ route, lang, body })).text));
  await add('words');
  const { games, regional } = await add('games');
  /** @param {string} name */
  const describe = (name) => add('describe', JSON.stringify({ labels: true, rules: name }));
  for (const { name } of games) await describe(name);
  // The first download describes only the language's usual game. The other games go in a separate file.
  const layouts = addVersioned(`layouts-${lang}.json`, Buffer.from(JSON.stringify(answers.describe)));
  answers.describe = {};
  await describe(regional);
  const chapters = Object.entries(JSON.parse(source(`../data/locales/${lang}.json`))).filter(([name]) => !NOT_IN_SMALL_MODULE.includes(name));
  const wording = lang === 'en' ? undefined : Object.fromEntries(chapters);
  return addVersioned(`answers-${lang}.json`, Buffer.from(JSON.stringify({ answers, layouts, wording })));
}

/** @returns {Promise<SiteFiles>} */
async function addSolver() {
  const [simd, full, plain] = ['simd.wasm', 'full.wasm', 'plain.wasm'].map((name) => readFileSync(join(modules, name)));
  const service = await startService(await WebAssembly.compile(plain));
  const shipped = shippedFiles(service).map(({ name, bytes, cacheName }) => [cacheName, addVersioned(name, bytes)]);
  /** @type {SiteFiles['answers']} */
  const answers = {};
  for (const { code } of JSON.parse((await service.call({ route: 'games', body: '{}' })).text).languages)
    answers[code] = await addAnswers(service, code);
  return {
    answers,
    methods: methodMarks(),
    worker: addVersioned('worker.js', bundle(['site/worker.js'])),
    uploads: addVersioned('uploads.js', bundle(['site/files.js', '--format=esm'])),
    qr: addVersioned('qr.js', bundle(['site/qr.js', '--format=esm'])),
    proof: { call: PROOF, text: (await service.call(PROOF)).text },
    simd: addVersioned('simd.wasm', simd),
    full: addVersioned('full.wasm', full),
    plain: addVersioned('plain.wasm', plain),
    shipped: Object.fromEntries(shipped),
  };
}

/** index.html, with one script and one style sheet. @param {SiteFiles} solver */
function addPage(solver) {
  const html = source('index.html');
  const imports = [...html.matchAll(STYLE)].map(([, path]) => `@import "./${path}";`).join('');
  const style = addVersioned('page.css', bundle(['--loader=css'], imports));
  // The script loads some style sheets itself, so their paths are replaced in its code.
  const code = String(bundle([String(SCRIPT.exec(html)?.[1]), '--format=esm'])).replace(/styles\/\w+\.css/g, (path) =>
    addVersioned(path, bundle([path])),
  );
  const script = addVersioned('page.js', Buffer.from(code));
  return html
    .replace(STYLE, '')
    .replace('<title>', `${source('site/head.html')}<title>`)
    .replace(
      SCRIPT,
      `<link rel="stylesheet" href="${style}" />
    <link rel="preload" as="fetch" href="${solver.simd}" crossorigin />
    <script type="application/json" id="site-files">${JSON.stringify(solver)}</script>
    <script type="module" src="${script}"></script>`,
    );
}

const page = addPage(await addSolver());
files.set('icon.svg', source('icon.svg')).set('manifest.json', source('site/manifest.json'));
for (const side of [180, 192, 512]) files.set(`icon-${side}.png`, readFileSync(new URL(`icon-${side}.png`, import.meta.url)));

const listed = [...files].map(([address, content]) => ({
  address,
  integrity: `sha256-${digest(content).toString('base64')}`,
  isVersioned: address.startsWith('files/'),
}));
const version = stamp(page + JSON.stringify(listed) + source('site/service_worker.js'));
listed.push({ address: './', integrity: '', isVersioned: false });
files.set('index.html', page.replace('<title>', `<meta name="version" content="${version}" />\n<title>`));
files.set('notices.txt', notices());
files.set('sw.js', `const VERSION="${version}",FILES=${JSON.stringify(listed)};\n${bundle(['site/service_worker.js'])}`);

rmSync(folder, { recursive: true, force: true });
mkdirSync(join(folder, 'files'), { recursive: true });
for (const [address, content] of files) writeFileSync(join(folder, address), content);
