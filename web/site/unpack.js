// Reads what `pack` in building.js writes.

import { decompress } from 'fzstd';

const NEWLINE = 10;

/** The files, by name. @param {string} text @returns {Map<string, Uint8Array<ArrayBuffer>>} */
export function unpack(text) {
  const letters = atob(text);
  const packed = new Uint8Array(letters.length);
  for (let at = 0; at < packed.length; at++) packed[at] = letters.charCodeAt(at);
  const bytes = decompress(packed);
  let end = bytes.indexOf(NEWLINE) + 1;
  /** @type {[string, number][]} */
  const sizes = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
  return new Map(sizes.map(([name, size]) => [name, bytes.slice(end, (end += size))]));
}
