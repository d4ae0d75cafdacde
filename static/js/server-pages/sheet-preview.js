// The sheet's preview, its refusal and the page's address follow the choices.
import { byId, onClick } from "./elements.js";

const form = /** @type {HTMLFormElement} */ (byId("sheet"));
let timer = 0;
let previewed = address();

/** The address of this page with the choices that the form has now. */
function address() {
  const chosen = [...new FormData(form)].map(([name, value]) => [name, String(value)]);
  const query = new URLSearchParams(chosen.filter(([, value]) => value));
  return `${new URL(form.action).pathname}?${query}`;
}

async function refresh() {
  const asked = address();
  history.replaceState(null, "", asked);
  const html = await fetch(asked).then(
    (answer) => answer.text(),
    () => "",
  );
  const page = new DOMParser().parseFromString(html, "text/html");
  if (asked !== address() || !page.getElementById("preview")) return;
  previewed = asked;
  for (const id of ["preview", "refusal"]) {
    byId(id).replaceChildren(...(page.getElementById(id)?.childNodes ?? []));
  }
  markRefusedField();
}

function markRefusedField() {
  const refused = byId("refusal")
    .querySelector("p")
    ?.dataset.field?.replace(/^name-.*/, "names");
  for (const field of form.querySelectorAll("input[type=number], textarea")) {
    field.setAttribute("aria-invalid", String(field.getAttribute("name") === refused));
  }
}

form.addEventListener("input", () => {
  clearTimeout(timer);
  timer = setTimeout(refresh, 200);
});

// After Back, a browser may restore the form and the preview from different moments.
addEventListener("pageshow", (event) => {
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  if (event.persisted || visit?.type === "back_forward" || previewed !== address()) refresh();
});

// The settings lead back here, with what was typed since, and perhaps in another language.
onClick(document, "a[href*='back=']", (target) => {
  const link = /** @type {HTMLAnchorElement} */ (target);
  const [url, back] = [new URL(link.href), new URL(address(), location.href)];
  back.searchParams.delete("lang");
  url.searchParams.set("back", back.pathname + back.search);
  link.href = url.href;
});

markRefusedField();
