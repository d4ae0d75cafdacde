/** @import { Spot } from "../golf/types.js" */
/**
 * @typedef {object} Page A screen. It lives, with whatever was typed in its forms, until the address changes.
 * @property {() => string} title
 * @property {() => any} view It only reads, as `title` and `redirect` do.
 * @property {Spot} [spot] The hand that it opens in the game's session.
 * @property {() => void} [onOpen] Starts whatever goes with it, before it is first drawn.
 * @property {string} [kind] A class for the body.
 * @property {boolean} [hasOwnHeading]
 * @property {boolean} [isBare] It fills the screen, with no masthead.
 * @property {boolean} [staysAwake] The screen does not turn off.
 * @property {() => string[] | false} [back] The path and the name of the screen above it.
 * @property {(event: KeyboardEvent) => void} [onKey]
 * @property {() => string | void} [redirect] Another path to be on, now that the game has changed.
 */
export {};
