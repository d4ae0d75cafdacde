// Opens the app with no network. `BUILD`, `FILES`, `SHELL` and `POCKET` are put before this text.
/* global BUILD, FILES, SHELL, POCKET */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const FAMILY = `golf:${scope}:`;
const CACHE = FAMILY + BUILD;
const PATIENCE_MS = 500;
/** The addresses that the app draws by itself. */
const SCREENS =
  /^(|new|games|rules|calculator|open\/\w+|p\/.*|g\/\w+(\/(table|rules|house-rules|story|join|share|card|rounds\/.*))?)$/;

worker.addEventListener("install", (event) => event.waitUntil(fetchAll()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const path = request.url.slice(scope.length).replace(/[?#].*/, "");
  if (path.startsWith("static/"))
    event.respondWith(kept(scope + path).then((file) => file ?? fetch(request)));
  else if (request.mode === "navigate") event.respondWith(page(request, path));
});

async function fetchAll() {
  const cache = await caches.open(CACHE);
  const shell = await fetch(SHELL, { cache: "reload" });
  // A host's own cache can still give the last version's page, whose files are gone.
  if (!(await shell.clone().text()).includes(BUILD))
    throw new Error("The page is another version's.");
  await cache.addAll(FILES);
  await cache.put(SHELL, shell);
  await worker.skipWaiting();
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
  if (!SCREENS.test(path)) return fresh;
  return Promise.race([fresh, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, shell))]);
}
