// Encodes bytes for a link's fragment as base64url, which messaging apps leave intact.

/** @param {string} fragment */
export const linkTo = (fragment) => `${location.href.split(/[?#]/)[0]}#${fragment}`;

/** @param {Uint8Array} bytes */
export const codeOfBytes = (bytes) =>
  btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join('')).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');

/**
 * Decodes what follows `shared=`. Returns no bytes if that is damaged.
 * @param {string} link from any host, perhaps with other text around it
 */
export function bytesOfCode(link) {
  const code = /shared=([\w-]+)/.exec(link)?.[1] ?? '';
  try {
    return Uint8Array.from(atob(code.replaceAll('-', '+').replaceAll('_', '/')), (byte) => byte.charCodeAt(0));
  } catch {
    return new Uint8Array();
  }
}
