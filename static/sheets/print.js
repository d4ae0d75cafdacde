// A sheet prints at its full size only where the browser takes its paper and margins from @page.
// Elsewhere, as in Safari before 18.2, the page's own style shrinks it to fit.
const rules = [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules]);
const page = /** @type {CSSPageRule | undefined} */ (
  rules.find((rule) => rule.cssText.startsWith("@page"))
);
// Later Safaris read the rule but do not turn the paper, and only their maker's name tells.
const cannotTurn = document.body.matches(".sideways") && navigator.vendor.startsWith("Apple");
const setsPaper = Boolean(page?.style.getPropertyValue("size")) && !cannotTurn;
document.documentElement.classList.toggle("sets-paper", setsPaper);

// The button stays hidden where scripts do not run, since it could do nothing there.
/** @type {HTMLButtonElement | null} */
const button = document.querySelector(".print-bar button");
if (button) {
  button.hidden = false;
  button.addEventListener("click", () => window.print());
}
