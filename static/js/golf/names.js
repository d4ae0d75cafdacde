// Players' names: what is accepted, and when two are the same.
import { message, Refusal } from "./messages.js";

const MAX_NAME_LENGTH = 40;
export const CONTROL = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069\ufffe\uffff]/u;
const ENDS = /^[\s\u200b\u200e\u200f\u2060]+|[\s\u200b\u200e\u200f\u2060]+$/g;
const UNSEEN = /^[\p{Cf}\p{Zs}\p{Mn}\p{Me}\u115f\u1160\u2800\u3164\uffa0\ufffc\u{1d159}]*$/u;

/** @type {(text: unknown, field?: string) => string} */
export function readName(text, field = "name") {
  const name = typeof text === "string" ? text.normalize("NFC").replace(ENDS, "") : "";
  const gaps = { name, most: MAX_NAME_LENGTH };
  let fault;
  if ([...name].length > MAX_NAME_LENGTH)
    fault = message("The name “{name}” is longer than {most} characters.", gaps);
  else if (CONTROL.test(name)) fault = message("The name “{name}” has a control character.", gaps);
  else if (UNSEEN.test(name)) fault = message("A name cannot be empty.");
  if (fault) throw new Refusal("invalid_name", fault, field);
  return name;
}

/** The form in which “zoé” and “Zoé” are equal. @type {(name: string) => string} */
export const folded = (name) => name.normalize("NFD").toUpperCase().toLowerCase().normalize("NFC");
