// A question over the screen. It is open for as long as it is drawn.
/** @import { View } from "../lib/view.js" */
import { h } from "../lib/view.js";

/** @type {(id: string, title: any, close: () => void, ...content: any[]) => View} */
export const dialog = (id, title, close, ...content) =>
  h(
    `dialog#${id}`,
    {
      "aria-labelledby": `${id}-title`,
      oncancel: close,
      after: (/** @type {HTMLDialogElement} */ element) => element.open || element.showModal(),
    },
    h(`h2#${id}-title`, { tabindex: -1, autofocus: true }, title),
    content,
  );
