// Runs the service's WebAssembly module, in a worker or under Node. exports.cpp is the other side.

/**
 * @typedef {{memoryBytes?: number, wholeStates?: number, endgameStates?: number}} Limits
 * @typedef {{route: string, body: string, lang?: string, game?: string | object, wording?: string}} Call
 *   `game` is for a body that names none. `wording` is the language's file, for a module that lacks it.
 * @typedef {{isRefusal: boolean, text: string}} Reply
 * @typedef {object} Files Solved tables and weights that outlast this instance.
 * @property {(name: string) => boolean} has
 * @property {(name: string) => Promise<ArrayBuffer | undefined>} load
 * @property {(name: string, bytes: Uint8Array) => void} save
 * @property {(name: string) => void} remove
 */

// As in exports.cpp and platform/host.hpp.
const REFUSED = 1;
const NEEDS_FILE = 2;
const ABSENT = -1;
const NOT_LOADED = -2;

/** @type {Files} */
const NO_FILES = { has: () => false, load: async () => undefined, save() {}, remove() {} };

/**
 * Make one call at a time: each holds its thread until it is answered.
 * @param {WebAssembly.Module} module
 * @param {{limits?: Limits, files?: Files, onProgress?: (report: Progress) => void}} [options]
 */
export async function startService(module, { limits = {}, files = NO_FILES, onProgress = () => {} } = {}) {
  /** The files that the current call has met; undefined for one that is gone. @type {Map<string, Uint8Array | undefined>} */
  const loaded = new Map();
  /** @type {Map<number, Uint8Array>} */
  const handles = new Map();
  /** @type {Set<string>} */
  const learned = new Set();
  let lastHandle = 0;
  let wanted = '';
  let answer = '';

  const decoder = new TextDecoder();
  /** @param {number} at @param {number} [count] */
  const bytesAt = (at, count) => new Uint8Array(wasm.memory.buffer, at >>> 0, count);
  /** @param {number} at */
  const textAt = (at) => decoder.decode(bytesAt(at, bytesAt(at).indexOf(0)));
  /** @param {number} handle */
  const fileOf = (handle) => /** @type {Uint8Array} */ (handles.get(handle));

  /** @type {Record<string, (...numbers: number[]) => unknown>} */
  const host = {
    open(at) {
      wanted = textAt(at);
      const bytes = loaded.get(wanted);
      if (!bytes) return !loaded.has(wanted) && files.has(wanted) ? NOT_LOADED : ABSENT;
      handles.set(++lastHandle, bytes);
      return lastHandle;
    },
    size: (handle) => fileOf(handle).length,
    read: (handle, offset, at, count) => bytesAt(at, count).set(fileOf(handle).subarray(offset, offset + count)),
    close: (handle) => handles.delete(handle),
    write(name, at, count) {
      const bytes = bytesAt(at, count).slice();
      loaded.set(textAt(name), bytes);
      files.save(textAt(name), bytes);
    },
    remove(name) {
      loaded.set(textAt(name), undefined);
      files.remove(textAt(name));
    },
    progress: (task, done, average) => onProgress({ task: textAt(task), done, ...(average >= 0 && { average }) }),
    answer: (at, count) => (answer = decoder.decode(bytesAt(at, count))),
    fold(at, count, dropsMarks, to, room) {
      // By way of capitals, so that ß is ss.
      const text = decoder.decode(bytesAt(at, count)).toUpperCase().toLowerCase();
      const folded = dropsMarks ? text.normalize('NFD').replace(/[\p{M}\p{DI}]/gu, '') : text.normalize();
      return new TextEncoder().encodeInto(folded, bytesAt(to, room)).written;
    },
    random: (at, count) => crypto.getRandomValues(bytesAt(at, count)),
  };

  /** What the C library asks of a system: a clock, and an empty environment. @type {typeof host} */
  const system = {
    clock_time_get(clock, _precision, at) {
      const ms = clock === 0 ? Date.now() : performance.now();
      new DataView(wasm.memory.buffer).setBigUint64(at, BigInt(Math.round(ms * 1e6)), true);
      return 0;
    },
    environ_sizes_get(count, size) {
      for (const at of [count, size]) bytesAt(at, 4).fill(0);
      return 0;
    },
    environ_get: () => 0,
    emscripten_notify_memory_growth() {},
  };

  /** @type {Record<string, WebAssembly.ModuleImports>} */
  const imports = {};
  for (const { module: from, name } of WebAssembly.Module.imports(module)) {
    const missing = () => {
      throw new WebAssembly.RuntimeError(`the solver called ${name}`);
    };
    (imports[from] ??= {})[name] = (from === 'host' ? host : system)[name] ?? missing;
  }
  const wasm = /** @type {{memory: WebAssembly.Memory} & Record<string, (...numbers: number[]) => number>} */ (
    (await WebAssembly.instantiate(module, imports)).exports
  );
  wasm._initialize();
  wasm.start(limits.memoryBytes ?? 0, limits.wholeStates ?? 0, limits.endgameStates ?? 0);

  /**
   * Gives `use` a copy of each text in the module's memory, with a zero after it.
   * @template T @param {(string | ArrayBuffer)[]} texts @param {(copies: {at: number, size: number}[]) => T} use
   */
  function lend(texts, use) {
    const copies = texts.map((text) => {
      const bytes = typeof text === 'string' ? new TextEncoder().encode(text) : new Uint8Array(text);
      const at = wasm.allocate(bytes.length + 1);
      if (at === 0) throw new RangeError('out of memory');
      bytesAt(at, bytes.length + 1).fill(0).set(bytes);
      return { at, size: bytes.length };
    });
    const result = use(copies);
    for (const { at } of copies) wasm.release(at);
    return result;
  }

  return {
    /** Answers as `POST /api/ROUTE` does. After an exception, start another service. @param {Call} call @returns {Promise<Reply>} */
    async call({ route, body, lang = 'en', game = 'yahtzee', wording }) {
      if (wording && !learned.has(lang)) lend([lang, wording], ([code, text]) => wasm.learnLanguage(code.at, text.at));
      if (wording) learned.add(lang);
      for (;;) {
        const status = lend([route, JSON.stringify(game), lang, body], ([method, rules, language, text]) =>
          wasm.call(method.at, rules.at, language.at, text.at, text.size),
        );
        if (status !== NEEDS_FILE) {
          loaded.clear();
          return { isRefusal: status === REFUSED, text: answer };
        }
        const bytes = await files.load(wanted);
        loaded.set(wanted, bytes && new Uint8Array(bytes));
      }
    },

    /** The name under which `Files` must offer this shipped file. @param {ArrayBuffer} bytes */
    nameFile(bytes) {
      lend([bytes], ([{ at, size }]) => wasm.nameFile(at, size));
      return answer;
    },

    /** It never shrinks. */
    memoryBytes: () => wasm.memory.buffer.byteLength,
  };
}
