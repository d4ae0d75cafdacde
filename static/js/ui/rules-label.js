// A game's rules, as its screens name them.
/** @import { Game, Rules } from "../golf/types.js" */
import { rulesTitle } from "../golf/rules/wording.js";
import { once } from "../lib/once.js";
import { say } from "../lib/words.js";

/** With the length that ending early or playing on has given it. @type {(game: Game) => Rules} */
export const rulesAsPlayed = once(({ rules, last_round }) =>
  last_round === null ? rules : { ...rules, rounds: last_round, limit: null, limit_reset: null },
);

/** @type {(game: Game) => string} */
export const rulesLabel = (game) => say(rulesTitle(rulesAsPlayed(game)));
