// Lets an opened game reload with no network. The server puts `const BUILD` before this text.
// The page fills the cache (js/offline.js); this only reads it, and drops older builds.
/* global BUILD */

const CACHE = `golf-${BUILD}`;
const PATIENCE_MS = 3000;
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

worker.addEventListener("install", () => worker.skipWaiting());

worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET") return;
  if (request.mode === "navigate") event.respondWith(freshOrKept(request));
  else if (request.url.includes("/static/"))
    event.respondWith(kept(request).then((file) => file ?? fetch(request)));
});

async function takeOver() {
  const older = (await caches.keys()).filter((name) => name.startsWith("golf-") && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
function kept(request) {
  return caches.match(request, { ignoreSearch: true, ignoreVary: true });
}

/** @param {Request} request */
async function freshOrKept(request) {
  const [fresh, old] = [fetch(request), await kept(request)];
  if (!old) return fresh;
  /** @type {Promise<Response>} */
  const tooSlow = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, old));
  // A proxy whose server is down answers 502.
  return Promise.race([
    fresh.then(
      (response) => (response.status >= 502 ? old : response),
      () => old,
    ),
    tooSlow,
  ]);
}
