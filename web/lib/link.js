// Bytes in a link's fragment, in letters that messaging apps leave alone.

/** @param {string} fragment */
export const linkTo = (fragment) => `${location.href.split(/[?#]/)[0]}#${fragment}`;

/** @param {Uint8Array} bytes */
export const codeOfBytes = (bytes) =>
  btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join('')).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');

/** What follows `shared=`, or no bytes if that is damaged. @param {string} link from any host, with any words around */
export function bytesOfCode(link) {
  const code = /shared=([\w-]+)/.exec(link)?.[1] ?? '';
  try {
    return Uint8Array.from(atob(code.replaceAll('-', '+').replaceAll('_', '/')), (byte) => byte.charCodeAt(0));
  } catch {
    return new Uint8Array();
  }
}
