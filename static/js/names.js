// The new game's names: recent ones are a tap away, and there is always one more box.
import { byId, fill, onClick } from "./dom.js";

const list = byId("names");
const boxes = () => [...list.querySelectorAll("input")];
/** @param {string} name */
const boxWith = (name) =>
  boxes().find((box) => box.value.trim().toLowerCase() === name.toLowerCase());

function refresh() {
  const all = boxes();
  if (all[all.length - 1].value && all.length < Number(list.dataset.most)) {
    const box = /** @type {HTMLInputElement} */ (all[0].cloneNode());
    const label = fill(list.dataset.label ?? "", { seat: all.length + 1 });
    for (const name of ["aria-invalid", "aria-describedby", "autofocus", "value"])
      box.removeAttribute(name);
    Object.assign(box, {
      value: "",
      name: `name-${all.length}`,
      id: `name-${all.length}`,
      placeholder: label,
    });
    box.setAttribute("aria-label", label);
    list.appendChild(document.createElement("li")).append(box);
  }
  for (const chip of document.querySelectorAll("#recent button")) {
    chip.setAttribute("aria-pressed", String(Boolean(boxWith(chip.textContent ?? ""))));
  }
}

onClick(document, "#recent button", (chip) => {
  const name = chip.textContent ?? "";
  const chosen = boxWith(name);
  const box = chosen ?? boxWith("");
  if (box) box.value = chosen ? "" : name;
  refresh();
});

list.addEventListener("input", refresh);
list.addEventListener("keydown", (event) => {
  const box = /** @type {HTMLInputElement} */ (event.target);
  const next = boxes()[boxes().indexOf(box) + 1];
  // Enter moves on to the next name; on an empty box it starts the game.
  if (event.key === "Enter" && box.value && next) {
    event.preventDefault();
    next.focus();
  }
});
byId("more")?.remove();
// The chips do the same job, without covering the next box.
for (const box of boxes()) box.removeAttribute("list");
refresh();
