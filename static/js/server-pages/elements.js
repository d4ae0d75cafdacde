// Finding elements, on the pages that the server draws.

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * Call `handle` for a click on anything inside `parent` that matches `selector`.
 * @param {Element | Document} parent
 * @param {string} selector
 * @param {(target: HTMLElement, event: Event) => void} handle
 */
export function onClick(parent, selector, handle) {
  parent.addEventListener("click", (event) => {
    const target = /** @type {Element} */ (event.target).closest(selector);
    if (target instanceof HTMLElement) handle(target, event);
  });
}
