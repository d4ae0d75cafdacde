// A game's note. What is typed is kept at once, and saved on leaving the box.
/** @import { View } from "../lib/view.js" */
/** @import { Play } from "../session/play.js" */
import { MAX_NOTE_LENGTH, readNote } from "../golf/game/checks.js";
import { message } from "../golf/messages.js";
import { keep, kept } from "../lib/kept.js";
import { once } from "../lib/once.js";
import { redrawSoon } from "../lib/view.js";
import { _ } from "../lib/words.js";
import { field, form, input, Problem } from "../ui/fields.js";

/** @type {(play: Play) => string} */
const draftName = (play) => `${play.copy.id}/note`;

/** As it is typed, which a tap on Share must not wait for. @type {(play: Play) => string} */
export const noteOf = (play) => kept(draftName(play)) ?? play.game.note;

/** @type {(play: Play) => {problem: Problem, saving: Promise<boolean>}} */
const stateOf = once((play) => {
  // A reload does not leave the box, so its text is still to be saved.
  if (kept(draftName(play)) !== null) setTimeout(() => saveNote(play).then(redrawSoon));
  return { problem: new Problem(), saving: Promise.resolve(true) };
});

/** False if it is refused. @type {(play: Play) => Promise<boolean>} */
export function saveNote(play) {
  const state = stateOf(play);
  async function save() {
    const note = readNote(noteOf(play));
    const said = note ? message("Note: {note}", { note }) : message("The note is gone.");
    if (note === play.game.note || (await play.act([{ kind: "details", details: { note } }], said)))
      keep(draftName(play), null);
  }
  return (state.saving = state.saving.then(() => state.problem.guard(save, "note")));
}

/** @type {(play: Play) => View} */
export function noteForm(play) {
  const save = () => saveNote(play);
  const box = input(noteOf(play), (text) => keep(draftName(play), text), {
    name: "note",
    maxlength: MAX_NOTE_LENGTH,
    placeholder: _("Christmas at the chalet"),
    enterkeyhint: "done",
    onchange: save,
  });
  return form(save, field(_("A note on this game"), box), stateOf(play).problem.at("note"));
}
