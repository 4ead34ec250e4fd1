// A project outside the checkout, into which the package is packed and installed.

import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { sourceFile } from '../server.js';

export const project = mkdtempSync(join(tmpdir(), 'yatz-npm-'));
process.on('exit', () => rmSync(project, { recursive: true, force: true }));
process.env.YATZ_CACHE_DIR = join(project, 'cache');

/** Its output. It fails if the command does, or never ends. @param {string} command @param {string[]} flags */
export const run = (command, ...flags) => execFileSync(command, flags, { cwd: project, encoding: 'utf8', timeout: 120_000 });

/** Runs a program that has imported `open`. @param {string} code @param {string[]} flags */
export const runScript = (code, ...flags) =>
  run(process.execPath, ...flags, '--input-type=module', '--eval', `import { open } from 'yatz'; ${code}`);

/** @param {string} name @param {string} text */
export function addFile(name, text) {
  writeFileSync(join(project, name), text);
  return join(project, name);
}

addFile('package.json', '{"type": "module"}');
const NPM = ['--silent', '--offline', '--no-audit', '--no-fund', '--cache=npm-cache'];
run('npm', 'install', ...NPM, `./${run('npm', 'pack', ...NPM, sourceFile('build/npm')).trim()}`);

/** @type {typeof import('yatz')} */
export const { open, YatzError } = await import(String(pathToFileURL(addFile('entry.js', "export * from 'yatz';"))));

/** A position that needs no table to speak of. Its best move is worth 21. */
export const LAST_TURN = { open: ['chance'], upper: 0, sheet: { yahtzee: 0 }, dice: '23466', rolls_left: 0 };
/** Far more work than a test waits for. Progress comes by thousandths, so still more would delay the first report. */
export const ENDLESS = { games: 1e7 };
