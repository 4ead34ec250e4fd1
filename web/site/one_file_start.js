// The script of yatz.html. A page on a disk can't fetch files or start workers from them, so this unpacks
// the site into blobs, for which it can, and then starts the page. lib/locate.js finds them.

import { unpack } from './unpack.js';

/** By a name's ending. @type {Record<string, string>} */
const TYPES = { js: 'text/javascript', css: 'text/css', svg: 'image/svg+xml', wasm: 'application/wasm' };

const packed = /** @type {HTMLElement} */ (document.getElementById('packed-site'));
/** @type {Map<string, string>} */
const addresses = new Map();
for (const [path, bytes] of unpack(String(packed.textContent)))
  addresses.set(path, URL.createObjectURL(new Blob([bytes], { type: TYPES[String(path.split('.').pop())] })));
packed.remove();
Reflect.set(globalThis, 'yatzFiles', addresses);

const style = Object.assign(document.createElement('link'), { rel: 'stylesheet', href: addresses.get(String(packed.dataset.style)) });
style.onload = () => import(String(addresses.get(String(packed.dataset.script))));
document.head.append(style);
