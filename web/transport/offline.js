// Makes the static site work offline. site/service_worker.js does the rest.

/** For a visitor who asks for no advice. */
const LATEST_MS = 5000;

let isStarted = false;

/** Downloads the whole site, so it should not compete with the first advice. */
export function installNow() {
  if (isStarted) return;
  isStarted = true;
  // Only a secure address has service workers. Without one, the page still works online.
  navigator.serviceWorker?.register('sw.js').catch(() => {
    isStarted = false;
    addEventListener('online', installNow, { once: true });
  });
}

export const installSoon = () => void setTimeout(installNow, LATEST_MS);
