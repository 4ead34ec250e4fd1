// Serves one version of the site from that version's own cache. It never calls `skipWaiting`, so a new version takes
// over only once every tab of the old one is closed. No game is reloaded, and two versions never run at once.

/* global VERSION, FILES */

const scope = /** @type {ServiceScope} */ (/** @type {unknown} */ (self));
// Several copies of the site may share an origin.
const FAMILY = `yatz ${scope.registration.scope} `;
const CACHE = FAMILY + VERSION;

/** Fails unless the host has this version's file. @param {(typeof FILES)[number]} file */
async function obtain({ address, integrity, isVersioned }) {
  const held = isVersioned && (await caches.match(address));
  if (held) return held;
  const response = await fetch(address, { integrity, cache: isVersioned ? 'default' : 'no-cache' });
  // Some hosts inject markup into HTML, so index.html has no checksum and is checked for the version instead.
  const isOurs = response.ok && (integrity || (await response.clone().text()).includes(VERSION));
  if (!isOurs) throw new Error(`${address} is not of version ${VERSION}`);
  // The response is rebuilt, because a browser refuses to open a page from a response that is marked as redirected.
  return new Response(await response.blob(), { headers: { 'Content-Type': response.headers.get('Content-Type') ?? '' } });
}

/** Fetches the files that the cache lacks. If any fetch fails, none of them is stored. */
async function fill() {
  const held = await Promise.all(FILES.map(({ address }) => caches.match(address, { cacheName: CACHE })));
  const missing = FILES.filter((_, place) => !held[place]);
  const responses = await Promise.all(missing.map(obtain));
  const cache = await caches.open(CACHE);
  await Promise.all(missing.map(({ address }, place) => cache.put(address, responses[place])));
}

async function activate() {
  // A later version may be filling its cache already.
  if (!scope.registration.installing) {
    for (const name of await caches.keys()) if (name.startsWith(FAMILY) && name !== CACHE) await caches.delete(name);
  }
  await scope.clients.claim();
}

/** @param {Request} request */
async function respond(request) {
  const address = request.url.replace(/[?#].*/, '').replace(/\/index\.html$/, '/');
  return (await caches.match(address, { cacheName: CACHE })) ?? fetch(request);
}

scope.addEventListener('install', (event) => event.waitUntil(fill()));
scope.addEventListener('message', (event) => event.waitUntil(fill().then(() => true, () => false).then((isWhole) => event.source.postMessage(isWhole))));
scope.addEventListener('activate', (event) => event.waitUntil(activate()));
scope.addEventListener('fetch', (event) => event.request.method === 'GET' && event.respondWith(respond(event.request)));
