// What every page says of games that wait to be sent, and of a phone that cannot keep them.
/** @import { View } from "../lib/view.js" */
/** @import { Copy } from "../sync/types.js" */
import { isPocket } from "../lib/site.js";
import { h } from "../lib/view.js";
import { _, ngettext, say } from "../lib/words.js";
import { gameOf, pathOf } from "../sync/copy.js";
import { courier, shelf } from "../sync/phone.js";

/** @type {(copy: Copy) => boolean} */
export const isWaiting = (copy) => Boolean(copy.start || copy.unsent.length);

/** @type {(copy: Copy) => boolean} */
const needsALook = (copy) => Boolean(copy.isGone || copy.unsent.some((one) => one.held));

/** @type {(linkTo: (path: string) => object, except?: string) => (View | false)[]} */
export function waitingNotices(linkTo, except) {
  const stuck = shelf.all.filter(
    (copy) =>
      copy.id !== except &&
      isWaiting(copy) &&
      (courier.trouble !== null || needsALook(copy) || copy.start?.reason),
  );
  return [
    shelf.unkept.size > 0 && h("p.problem#unkept", { role: "alert" }, cannotKeep()),
    ...stuck.map(notice),
  ];

  /** @param {Copy} copy */
  function notice(copy) {
    const names = say(gameOf(copy).players.map((player) => player.name));
    const count = copy.unsent.length;
    const text = needsALook(copy)
      ? _("Something entered on this phone needs checking.")
      : count
        ? ngettext(
            "{count} entry on this phone is not sent yet.",
            "{count} entries on this phone are not sent yet.",
            count,
          )
        : _("This game is only on this phone so far.");
    return h(
      "a.warning.waiting",
      linkTo(pathOf(copy)),
      h("b", text),
      h("span.go", h("bdi", names)),
    );
  }
}

export const cannotKeep = () =>
  isPocket
    ? _("This browser is not saving. Keep this page open, and export the game before you close it.")
    : _("This browser is not saving. Keep this page open until everything is sent.");
