/**
 * @typedef {object} Page A screen. It lives, with whatever was typed on it, until the address changes.
 * @property {() => string} title
 * @property {() => any} view
 * @property {string} [kind] A class for the body.
 * @property {boolean} [hasOwnHeading]
 * @property {boolean} [isBare] It fills the screen, with no masthead.
 * @property {(event: KeyboardEvent) => void} [onKey]
 * @property {() => string | void} [redirect] Another path to be on, now that the game has changed.
 */
export {};
