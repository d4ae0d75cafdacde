// What the game has to say, kept as data until it is shown. lib/words.js puts it in words.
// Each file in this folder mirrors the one of its name in scorekeeper/golf, which is the authority.
/** @import { Message } from "./types.js" */

/** @type {(text: string, gaps?: Record<string, any>) => Message} */
export const message = (text, gaps = {}) => ({ text, gaps });

/** @type {(text: string, many: string, count: number, gaps?: Record<string, any>) => Message} */
export const plural = (text, many, count, gaps) => ({ text, many, gaps: { ...gaps, count } });

/** Something that was not done, and why. `field` names the input at fault, if one is. */
export class Refusal extends Error {
  /** @param {string} code @param {Message} said */
  constructor(code, said, field = "") {
    super(code);
    this.code = code;
    this.said = said;
    this.field = field;
  }
}

/** @type {<T>(work: () => T) => T | Refusal} */
export function attempt(work) {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}
