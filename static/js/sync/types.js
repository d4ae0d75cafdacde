// What a phone keeps of a game. This is a stored format: later versions must read it.
/** @import { Message, Move } from "../golf/types.js" */
/** @import { Change } from "../golf/game/changes.js" */

/**
 * @typedef {Record<string, any>} Shape A game as the API gives it.
 *
 * @typedef {object} Unsent A move that the server has not taken.
 * @property {string} id Its request id, which makes sending it again harmless.
 * @property {Move} move
 * @property {Message} label
 * @property {"conflict" | "refused"} [held] It waits for a decision, and does not count meanwhile.
 * @property {string} [reason]
 *
 * @typedef {{label: Message, change: Change, ids: string[]}} Step Something that can be undone.
 *
 * @typedef {object} Start How to make the game on the server.
 * @property {string} [rematchOf] The id of another copy.
 * @property {string} [rulesName]
 * @property {string} [reason] Why the server would not make it.
 *
 * @typedef {object} Copy
 * @property {string} id The key that it was opened with, or "p…" if it began on this phone.
 * @property {string | null} key Null until the server has the game.
 * @property {Shape} base The game as the server last gave it, or as it began.
 * @property {string} etag
 * @property {Unsent[]} unsent In the order they were made.
 * @property {Step[]} steps The latest last.
 * @property {Start | null} start
 * @property {number | null} seat Whose phone this is: 0 for a scorer's, null if not yet asked.
 * @property {number} createdAt
 * @property {number} changedAt
 * @property {boolean} [isGone] The server no longer knows the key.
 * @property {string} [rematch] The id of the copy that Rematch made.
 * @property {number} [exportedAt]
 * @property {number} [stamp] Changes with every write.
 */
export {};
