// The sheet's preview and the page's address follow the choices.
import { byId } from "./dom.js";

const form = /** @type {HTMLFormElement} */ (byId("sheet"));
let timer = 0;

async function refresh() {
  const chosen = [...new FormData(form)].map(([name, value]) => [name, String(value)]);
  const address = `${location.pathname}?${new URLSearchParams(chosen.filter(([, value]) => value))}`;
  history.replaceState(null, "", address);
  const asked = timer;
  const page = new DOMParser().parseFromString(await (await fetch(address)).text(), "text/html");
  const preview = page.getElementById("preview");
  if (preview && asked === timer) byId("preview").replaceChildren(...preview.childNodes);
}

form.addEventListener("input", () => {
  clearTimeout(timer);
  timer = setTimeout(refresh, 200);
});
