// Makes the static site work offline. site/service_worker.js does the rest.

/** The download normally starts after the first advice. If no advice is asked for, it starts after this long. */
const LATEST_MS = 5000;

let isStarted = false;
let onReady = () => {};

/** Whether every file of the site has been seen in the cache during this visit. */
export let isOfflineReady = false;

/**
 * Another app of the same origin may have emptied the cache, so each visit asks the service worker to refill it.
 * @param {ServiceWorkerContainer} workers
 */
async function install(workers) {
  await workers.register('sw.js');
  const { active } = await workers.ready;
  isOfflineReady = await new Promise((resolve) => {
    workers.onmessage = ({ data }) => resolve(data);
    active?.postMessage('fill');
  });
  if (!isOfflineReady) throw new Error('some files could not be fetched');
  onReady();
}

/** Downloads the whole site, so it should not compete with the first advice. */
export function installNow() {
  if (isStarted) return;
  isStarted = true;
  // Only a secure address has service workers. Without one, the page still works online.
  if (!navigator.serviceWorker) return;
  install(navigator.serviceWorker).catch(() => {
    isStarted = false;
    addEventListener('online', installNow, { once: true });
  });
}

/** @param {() => void} tell is called when `isOfflineReady` becomes true */
export function installSoon(tell) {
  onReady = tell;
  setTimeout(installNow, navigator.serviceWorker?.controller ? 0 : LATEST_MS);
}
