// Shows a push, and opens its match. It handles no fetch, so it never stands between a page and the server.
const worker = /** @type {PushWorker} */ (/** @type {unknown} */ (self));

worker.addEventListener("install", () => worker.skipWaiting());

// Every push is shown: Safari ends a subscription whose pushes are not.
worker.addEventListener("push", (event) => {
  const { title, body, url, icon, lang } = event.data.json();
  // A match's new notification takes the place of its last, and still sounds.
  const options = { body, lang, tag: url, renotify: true, data: url, icon };
  event.waitUntil(worker.registration.showNotification(title, options));
});

/** @param {string} path */
async function openMatch(path) {
  const tabs = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const tab = tabs.find(({ url }) => new URL(url).pathname === path);
  return tab ? tab.focus() : worker.clients.openWindow(path);
}

worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openMatch(event.notification.data));
});
