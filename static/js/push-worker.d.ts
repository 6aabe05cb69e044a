// What push-worker.js uses of a service worker's scope. TypeScript's own library for workers cannot be loaded beside the DOM's.

interface PushWorkerEvents {
  install: object;
  push: { data: { json(): Record<string, string> } };
  notificationclick: { notification: Notification };
}

interface PushWorker {
  registration: ServiceWorkerRegistration;
  clients: {
    matchAll(options: object): Promise<{ url: string; focus(): Promise<unknown> }[]>;
    openWindow(url: string): Promise<unknown>;
  };
  skipWaiting(): Promise<void>;
  addEventListener<K extends keyof PushWorkerEvents>(
    type: K,
    listener: (event: PushWorkerEvents[K] & { waitUntil(work: Promise<unknown>): void }) => void,
  ): void;
}
