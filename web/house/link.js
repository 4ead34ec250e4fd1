// A whole ruleset in a link's fragment, which no host sees. Its letters are ones that messaging apps leave alone.

/** @param {Ruleset} ruleset */
export function linkTo(ruleset) {
  const bytes = new TextEncoder().encode(JSON.stringify(ruleset));
  const code = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  const safe = code.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  return `${location.href.split(/[?#]/)[0]}#rules?shared=${safe}`;
}

/** The ruleset's text, or nothing if the link is damaged. @param {string} link from any host, with any words around */
export function textOfLink(link) {
  const code = /shared=([\w-]+)/.exec(link)?.[1] ?? '';
  try {
    const bytes = Uint8Array.from(atob(code.replaceAll('-', '+').replaceAll('_', '/')), (byte) => byte.charCodeAt(0));
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return '';
  }
}
