// Asking the server, without waiting for ever on a Wi-Fi that has gone quiet.

const PATIENCE_MS = 6000;

/**
 * @param {string} address
 * @param {RequestInit} options
 */
export function ask(address, options) {
  const giveUp = new AbortController();
  setTimeout(() => giveUp.abort(), PATIENCE_MS);
  return fetch(address, { cache: "no-store", signal: giveUp.signal, ...options });
}
