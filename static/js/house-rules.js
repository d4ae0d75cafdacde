// The house rules' hands are scored again by the server at each answer.
import { byId, onClick, parse, update, updateElement } from "./dom.js";

const questions = byId("questions");
let latest = 0;

/** @param {Record<string, string>} [choice] A preset, in place of the answers. */
async function refresh(choice) {
  const inputs = [...questions.querySelectorAll("input")];
  const answers = inputs
    .filter((input) => input.checked || !["radio", "checkbox"].includes(input.type))
    .map((input) => [input.name, input.value]);
  const asked = ++latest;
  const response = await fetch(
    `${questions.dataset.address}?${new URLSearchParams(choice ?? answers)}`,
  );
  const html = await response.text();
  if (!response.ok || asked !== latest) return;
  updateElement(questions, parse(html));
  if (choice) {
    for (const input of questions.querySelectorAll("input")) {
      if (["radio", "checkbox"].includes(input.type)) input.checked = input.defaultChecked;
      else input.value = input.defaultValue;
    }
  }
  if (byId("rules-title")) update(byId("rules-title"), [questions.dataset.title ?? ""]);
}

questions.addEventListener("input", () => refresh());
onClick(questions, "button[name=preset]", (button, event) => {
  event.preventDefault();
  refresh({ preset: button.getAttribute("value") ?? "" });
});
