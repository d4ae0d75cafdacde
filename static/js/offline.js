// What HTTPS and localhost add: an opened game reloads with no network, and the screen stays on.

const cacheName = `golf-${document.documentElement.dataset.build}`;

/**
 * Keep the latest board or, with no arguments, this page and the files it has loaded.
 * @param {string} [address]
 * @param {string} [html]
 */
export async function keepForOffline(address, html) {
  try {
    const cache = await caches.open(cacheName);
    if (address) return await cache.put(address, new Response(html));
    const loaded = performance.getEntriesByType("resource").map((entry) => entry.name);
    const named = [...document.querySelectorAll("link[rel=stylesheet], script[src]")].map(
      (element) =>
        new URL(element.getAttribute("href") ?? element.getAttribute("src") ?? "", location.href)
          .href,
    );
    const files = new Set([...loaded, ...named].filter((name) => name.includes("/static/")));
    await cache.addAll([...files, location.pathname, document.documentElement.dataset.root ?? "/"]);
  } catch {
    // Plain HTTP has no cache to keep them in, and with no network they are already there.
  }
}

/** @param {string} address */
export async function keptBoard(address) {
  try {
    return await (await caches.match(address, { cacheName }))?.text();
  } catch {
    return undefined;
  }
}

/** @type {Promise<WakeLockSentinel | null> | null} */
let lock = null;

/** @param {boolean} wanted */
export function keepScreenAwake(wanted) {
  if (!navigator.wakeLock) return;
  if (wanted && !document.hidden) {
    lock ??= navigator.wakeLock.request("screen").catch(() => null);
  } else {
    // The browser lets go of it when the page is hidden, so it is asked for again on return.
    lock?.then((held) => held?.release());
    lock = null;
  }
}
