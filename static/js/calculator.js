// Counting one hand on the keypad, in place of the plain form.
/** @import { Draft, Keypad } from "./types.js" */
import { byId } from "./dom.js";
import { newDraft } from "./draft.js";
import { Pad } from "./pad.js";
import { fits } from "./preview.js";

/** @type {Keypad} */
const keypad = JSON.parse(byId("entry").dataset.keypad ?? "");
const pad = new Pad(show);

/** @param {Draft} draft */
function show(draft) {
  pad.show(keypad, draft, { aside: byId("entry").dataset.hint });
  history.replaceState(draft, "");
}

byId("page").hidden = true;
byId("entry").hidden = false;
byId("save").addEventListener("click", () => show(newDraft(keypad)));
show(history.state?.cards && fits(keypad, history.state.cards) ? history.state : newDraft(keypad));
