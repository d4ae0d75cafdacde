// What every page does: tell the server the time zone, copy text, and install the service worker.
import { byId, onClick } from "./dom.js";

const page = document.documentElement;
const root = page.dataset.root ?? "/";
page.classList.add("scripted");

const zone = encodeURIComponent(Intl.DateTimeFormat().resolvedOptions().timeZone);
const secure = location.protocol === "https:" ? "; secure" : "";
document.cookie = `zone=${zone}; path=${root}; max-age=34560000; samesite=lax${secure}`;

onClick(document, "[data-copy]", async (button) => {
  const source = /** @type {HTMLTextAreaElement} */ (byId(button.dataset.copy ?? ""));
  source.select();
  // Plain HTTP has no clipboard API. If both ways fail, the text is at least selected.
  const copied =
    document.execCommand("copy") ||
    (await navigator.clipboard?.writeText(source.value).then(
      () => true,
      () => false,
    ));
  if (copied) button.textContent = button.dataset.done ?? "";
});

navigator.serviceWorker?.register(`${root}service-worker.js`).catch(() => {});
