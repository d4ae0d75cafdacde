// Moves as plain data, which is how the phone keeps and sends them.
// A move names its player by seat, or by name if the phone could not yet know the seat.
/** @import { Game, Move } from "../types.js" */
import { isSame } from "../../lib/same.js";
import { message, Refusal } from "../messages.js";
import { folded, readName } from "../names.js";
import { checked, readDate, readNote } from "./checks.js";
import { clearHand, enterHand, withoutMark } from "./hands.js";
import { changePlayer, comeBack, join, leave, readCarry, unseat } from "./moves.js";
import { playerAt, spotAt } from "./state.js";

/** @type {Record<string, (game: Game, seat: number, move: Move) => Game>} */
const OF_A_PLAYER = {
  hand(game, seat, { round, hand, revision, over, misdeal }) {
    const spot = spotAt(round, seat);
    // A phone counts revisions ahead, so the right number can be another phone's hand.
    const seen = over === undefined || isSame(over, withoutMark(game.hands[spot])) ? revision : -1;
    return hand ? enterHand(game, spot, hand, seen) : clearHand(game, spot, seen, misdeal);
  },
  unseat,
  leave,
  come_back: comeBack,
  stay: (game, seat) => changePlayer(game, seat, { last_round: null }),
  rename: (game, seat, { name }) => changePlayer(game, seat, { name: readName(name) }),
  carry: (game, seat, { carry }) => changePlayer(game, seat, { carry: readCarry(carry) }),
  look: (game, seat, { look }) => changePlayer(game, seat, { look }),
};

/** @type {(game: Game, move: Move) => Game} */
export function applyMove(game, move) {
  if (move.kind === "details") {
    const changed = { ...game, ...move.details };
    return checked(
      { ...changed, date: readDate(changed.date), note: readNote(changed.note) },
      game,
    );
  }
  if (move.kind !== "join") return OF_A_PLAYER[move.kind](game, seatIn(game, move), move);
  // Two phones may both note the same arrival.
  if (playerNamed(game, move.name)) return game;
  return join(game, move.name, move.carry, move.round, move.look ?? 0);
}

/** @type {(game: Game, move: Move) => number} */
export function seatIn(game, { player: name }) {
  const player = typeof name === "string" ? playerNamed(game, name) : playerAt(game, name);
  if (player) return player.seat;
  throw new Refusal("unknown_seat", message("Nobody in this game is called “{name}”.", { name }));
}

/** @param {Game} game @param {string} name */
export const playerNamed = (game, name) =>
  game.players.find((player) => folded(player.name) === folded(name));
