import { surplus } from '../../../web/transport/files.js';

/** Files that last as long as their solver, so that a new worker need not solve again. @implements {FileStore} */
export class MemoryStore {
  /** Oldest first. @type {Map<string, ArrayBuffer>} */
  #files = new Map();

  async names() {
    return [...this.#files.keys()];
  }

  /** @param {string} name */
  async load(name) {
    return this.#files.get(name);
  }

  /** @param {string} name @param {ArrayBuffer} bytes */
  save(name, bytes) {
    this.remove(name);
    this.#files.set(name, bytes);
    const entries = Array.from(this.#files, ([each, { byteLength: size }], used) => ({ name: each, size, used }));
    for (const old of surplus(entries)) this.remove(old.name);
  }

  /** @param {string} name */
  remove(name) {
    this.#files.delete(name);
  }
}
