import { randomUUID } from 'node:crypto';
import { mkdirSync, readdirSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { readFile, readdir, utimes } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import process from 'node:process';
import { MemoryStore, surplus } from '../../../web/transport/files.js';

const MOST_BYTES = 1e9;
/** The native program uses the same names for compressed tables, and each would take the other's for damaged. */
const SUBFOLDER = 'wasm';
/** Listing the folder takes longer than most calls, so what another program saves shows this much later. */
const RELIST_MS = 1000;

/** As the native program finds it. */
const usualFolder = () => process.env.YATZ_CACHE_DIR || join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'yatz');

/** Files that outlast a Node program. Those that the disk refuses stay in memory. @implements {FileStore} */
export class DiskStore {
  #folder;
  #unsaved = new MemoryStore();
  #hasWarned = false;
  /** @type {string[]} */
  #listed = [];
  #listedAt = -Infinity;

  constructor(folder = usualFolder()) {
    this.#folder = resolve(folder, SUBFOLDER);
  }

  async names() {
    if (performance.now() > this.#listedAt + RELIST_MS) {
      this.#listed = await readdir(this.#folder).catch(() => []);
      this.#listedAt = performance.now();
    }
    return [...(await this.#unsaved.names()), ...this.#listed];
  }

  /** @param {string} name */
  async load(name) {
    const path = join(this.#folder, name);
    const now = new Date();
    await utimes(path, now, now).catch(() => {});
    return (await this.#unsaved.load(name)) ?? readFile(path).then((bytes) => new Uint8Array(bytes).buffer, () => undefined);
  }

  /** Done before the answer is given, since the program may then exit. @param {string} name @param {ArrayBuffer} bytes */
  save(name, bytes) {
    // Another program must never read half of a table.
    const draft = `${randomUUID()}.tmp`;
    try {
      mkdirSync(this.#folder, { recursive: true });
      writeFileSync(join(this.#folder, draft), new Uint8Array(bytes));
      renameSync(join(this.#folder, draft), join(this.#folder, name));
      this.#unsaved.remove(name);
      this.#listed.push(name);
      this.#trim();
    } catch (error) {
      this.remove(draft);
      this.#unsaved.save(name, bytes);
      if (!this.#hasWarned) process.emitWarning(`yatz can't keep its tables in ${this.#folder}: ${error}`);
      this.#hasWarned = true;
    }
  }

  /** @param {string} name */
  remove(name) {
    this.#unsaved.remove(name);
    try {
      rmSync(join(this.#folder, name));
    } catch {
      // It is gone already, or must stay.
    }
  }

  #trim() {
    const entries = readdirSync(this.#folder).flatMap((name) => {
      const file = /\.(yatz|tmp)$/.test(name) && statSync(join(this.#folder, name), { throwIfNoEntry: false });
      return file ? [{ name, size: file.size, used: file.mtimeMs }] : [];
    });
    for (const { name } of surplus(entries, MOST_BYTES)) this.remove(name);
  }
}
