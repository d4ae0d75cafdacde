// Finding, making and updating elements. Text is always set as text.

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @param {string} tag
 * @param {Record<string, string>} attributes
 * @param {...(Node | string)} children
 */
export function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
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

/**
 * For a moment, so that a tap meant for what was there before does nothing.
 * @param {Element} element
 * @param {number} milliseconds
 */
export function ignoreTaps(element, milliseconds) {
  element.animate({ pointerEvents: ["none", "none"] }, milliseconds);
}

/** @param {string} html From this site's own server. */
export function parse(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  return /** @type {HTMLElement} */ (template.content.firstElementChild);
}

/**
 * Make `parent`'s children like `wanted` by changing only what differs, so that the focus,
 * the scroll position and a finger already on its way all find the same elements.
 * @param {Element} parent
 * @param {(Node | string)[]} wanted
 */
export function update(parent, wanted) {
  const nodes = wanted.map((node) => (typeof node === "string" ? new Text(node) : node));
  nodes.forEach((node, at) => {
    const old = parent.childNodes[at];
    if (old?.isEqualNode(node)) return;
    if (!old) parent.append(node);
    else if (old.nodeName !== node.nodeName) old.replaceWith(node);
    else if (old instanceof Element && node instanceof Element) updateElement(old, node);
    else if (old.nodeValue !== node.nodeValue) old.nodeValue = node.nodeValue;
  });
  while (parent.childNodes.length > nodes.length) parent.lastChild?.remove();
}

/**
 * @param {Element} old
 * @param {Element} wanted
 */
export function updateElement(old, wanted) {
  for (const name of old.getAttributeNames()) {
    if (!wanted.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of wanted.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  update(old, [...wanted.childNodes]);
}

/**
 * @param {string} pattern A translated sentence with `{gaps}`.
 * @param {Record<string, string | number>} gaps
 */
export function fill(pattern, gaps) {
  return pattern.replace(/\{(\w+)\}/g, (_, name) => {
    const value = gaps[name];
    return typeof value === "number" ? number(value) : value;
  });
}

/** @param {number} value */
export function number(value) {
  return String(value).replace("-", "−");
}

/** @param {number} value */
export function signed(value) {
  return value > 0 ? `+${value}` : number(value);
}
