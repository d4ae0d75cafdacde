// Opens the app with no network. `BUILD`, `FILES`, `SHELL`, `SCREENS` and `POCKET` are put before this text.
/* global BUILD, FILES, SHELL, SCREENS, POCKET */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const FAMILY = `golf:${scope}:`;
const CACHE = FAMILY + BUILD;
const PATIENCE_MS = 500;

worker.addEventListener("install", (event) =>
  event.waitUntil(fetchAll().then(() => worker.skipWaiting())),
);
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const path = request.url.slice(scope.length).replace(/[?#].*/, "");
  if (path.startsWith("static/"))
    event.respondWith(kept(scope + path).then((file) => file ?? fetch(request)));
  else if (request.mode === "navigate") {
    const answer = page(request, path);
    event.respondWith(answer);
    event.waitUntil(answer.then(refill));
  }
});
worker.addEventListener("message", (event) =>
  event.waitUntil(refill().then((isReady) => event.source?.postMessage({ isReady }))),
);

async function fetchAll() {
  const cache = await caches.open(CACHE);
  const shell = await fetch(SHELL, { cache: "reload" });
  // A host's own cache can still give the last version's page, whose files are gone.
  if (!(await shell.clone().text()).includes(BUILD))
    throw new Error("The page is another version's.");
  await cache.addAll(FILES);
  await cache.put(SHELL, shell);
}

/** @type {Promise<boolean> | null} */
let refilling = null;

/** Whether the cache is whole now. Any other site on this host can delete it. */
function refill() {
  const whole = async () => {
    const held = (await (await caches.open(CACHE)).keys()).map(({ url }) => url);
    const isHeld = (/** @type {string} */ name) => held.includes(new URL(name, scope).href);
    if (![SHELL, ...FILES].every(isHeld)) await fetchAll();
    return true;
  };
  return (refilling ??= whole()
    .catch(() => false)
    .finally(() => (refilling = null)));
}

/** The version before this one stays, for the pages that are still running it. */
async function takeOver() {
  const names = await caches.keys();
  const older = names.filter((name) => name.startsWith(FAMILY) && name !== CACHE).slice(0, -1);
  const firstRelease = POCKET ? [] : names.filter((name) => name.startsWith("golf-"));
  await Promise.all([...older, ...firstRelease].map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @type {(address: string, cacheName?: string) => Promise<Response | undefined>} */
const kept = (address, cacheName) => caches.match(address, { ignoreVary: true, cacheName });

/** @type {(request: Request, path: string) => Promise<Response>} */
async function page(request, path) {
  const shell = await kept(SHELL, CACHE);
  if (POCKET) return (["", "index.html"].includes(path) && shell) || fetch(request);
  if (!shell) return fetch(request);
  // A proxy whose server is down answers 502 or 504.
  const fresh = fetch(request).then(
    (response) => ([502, 504].includes(response.status) ? shell : response),
    () => shell,
  );
  if (!new RegExp(SCREENS).test(`/${path}`) && !path.startsWith("open/")) return fresh;
  return Promise.race([fresh, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, shell))]);
}
