// What the service worker sees. TypeScript's own description can't be used beside the DOM's.

/** Both are filled in by assemble.js. */
declare const VERSION: string;
declare const FILES: { address: string; integrity: string; isVersioned: boolean }[];

interface ServiceEvent {
  request: Request;
  source: { postMessage(message: boolean): void };
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

interface ServiceScope {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void> };
  addEventListener(type: 'install' | 'activate' | 'fetch' | 'message', react: (event: ServiceEvent) => unknown): void;
}
