// The script of yatz.html. A page on a disk can't fetch files or start workers from them, but it can do both with
// blobs. So this unpacks the site into blobs, which lib/locate.js finds, and then starts the page.

import { unpack } from './unpack.js';

/** MIME types by file extension. @type {Record<string, string>} */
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
