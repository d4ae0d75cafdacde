// The shapes that the scripts share. The server makes the first four in web/keypad.py.

/**
 * @typedef {object} Keypad The rules, compiled to tables. Cells count from 0, row by row.
 * @property {number} rows
 * @property {number} columns
 * @property {[rank: string, face: string, name: string][]} keys
 * @property {Record<string, number>} values
 * @property {Record<string, string>} equals
 * @property {string[]} keepsValue
 * @property {[kind: string, cells: number[]][]} lines
 * @property {number} squareBonus
 * @property {Record<string, number>} repeatBonus
 * @property {Record<string, string>} bonusLabels
 * @property {boolean} asksWhoWentOut
 */

/**
 * @typedef {object} Hand
 * @property {string[] | null} cards
 * @property {number | null} points
 * @property {number} adjustment
 * @property {boolean | null} wentOut Null leaves the mark where it is.
 * @property {[label: string, points: number][]} [goingOut] Only the server knows these lines.
 */

/**
 * @typedef {object} Player
 * @property {number} seat
 * @property {string} name
 * @property {number} firstRound
 * @property {number | null} lastRound
 * @property {number} total
 */

/**
 * @typedef {object} Game
 * @property {string} id Unique in this installation, which a game's public id is not.
 * @property {string} summary The lead and the totals, in a line.
 * @property {number} changedAt
 * @property {boolean} finished
 * @property {number} finalRound
 * @property {boolean} playsToLimit
 * @property {Keypad} keypad
 * @property {Player[]} players In the order of play.
 * @property {Record<Spot, number>} revisions
 * @property {Record<Spot, Hand>} hands
 */

/** @typedef {string} Spot Where a hand goes, as "round/seat". */

/**
 * @typedef {object} Item A change that waits in the outbox. Phones store this shape.
 * @property {number} [order]
 * @property {string} id Its request id.
 * @property {string} game
 * @property {Spot} spot
 * @property {number} revision Of the hand that it replaces.
 * @property {Hand | null} hand What the spot holds afterwards.
 * @property {number} columns The width of the grid that the cards were entered on.
 * @property {string} [undoes] The id of the item that this one takes back.
 * @property {"waiting" | "sent" | "conflict" | "refused"} state
 * @property {string} [reason]
 */

/**
 * @typedef {object} Draft A hand being entered. Phones store this shape.
 * @property {(string | null)[]} cards
 * @property {number} columns
 * @property {number | null} cursor The cell that the next card goes into.
 * @property {number | null} last The cell that the last card went into.
 * @property {"cards" | "points"} mode
 * @property {string} points
 * @property {boolean} replacePoints The next digit starts a new number.
 * @property {string} adjustment
 * @property {boolean} adjusting
 * @property {boolean | null} wentOut
 * @property {number} revision Of the hand as it was when this entry began.
 */

/** @typedef {Record<string, string>} Words */

export {};
