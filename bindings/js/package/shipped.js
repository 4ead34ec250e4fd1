// The package's binary files, out of the scripts that hold them.

import { unpack } from '../../../web/site/unpack.js';

/** @typedef {import('./built.js').Load} Load */

/** @param {Load} load @param {string} name */
export const bytesIn = async (load, name) => /** @type {Uint8Array<ArrayBuffer>} */ (unpack((await load()).default).get(name));

/** Undoes ../sharing.js. @param {Load} loadOwn @param {Load} loadCommon */
export async function joinFile(loadOwn, loadCommon) {
  const [rest, common] = await Promise.all([loadOwn().then((script) => unpack(script.default)), bytesIn(loadCommon, 'common')]);
  const sources = [/** @type {Uint8Array<ArrayBuffer>} */ (rest.get('own')), common];
  /** @type {import('./built.js').Step[]} */
  const steps = JSON.parse(new TextDecoder().decode(rest.get('steps')));
  return new Blob(steps.map(([from, start, end]) => sources[from].subarray(start, end))).arrayBuffer();
}
