// The button stays hidden where scripts do not run, since it could do nothing there.

/** @type {HTMLButtonElement | null} */
const button = document.querySelector(".print-bar button");

if (button) {
  button.hidden = false;
  button.addEventListener("click", () => window.print());
}
