// Keeping what the service worker needs to reopen a game with no network.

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
