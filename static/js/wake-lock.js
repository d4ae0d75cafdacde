// Keeping the screen on during a game. Browsers allow it on HTTPS and localhost only.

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
