import { shipped } from './built.js';

/** Listing a store takes longer than most calls, so what another program saves shows this much later. */
const RELIST_MS = 1000;

/** Weights trained on from shipped ones give way when a new version ships others. @param {string} name */
const keyOf = (name) => (shipped[name] ? `${shipped[name].stamp}-${name}` : name);

/**
 * A store's files, and behind them the package's weights and statistics.
 * @param {FileStore} store @param {(load: import('./built.js').Load) => Promise<ArrayBuffer>} unpack
 * @param {(error: unknown) => void} onFailure hears of a shipped file that could not be loaded
 * @returns {FileStore}
 */
export function withShipped(store, unpack, onFailure) {
  /** @type {Set<string>} */
  let names = new Set();
  let listed = -Infinity;
  return {
    async names() {
      if (performance.now() > listed + RELIST_MS) {
        names = new Set([...(await store.names()), ...Object.keys(shipped)]);
        listed = performance.now();
      }
      return [...names];
    },
    async load(name) {
      const own = await store.load(keyOf(name));
      if (own || !shipped[name]) return own;
      return unpack(shipped[name].load).catch((error) => void onFailure(error));
    },
    save(name, bytes) {
      names.add(name);
      store.save(keyOf(name), bytes);
    },
    remove: (name) => store.remove(keyOf(name)),
  };
}
