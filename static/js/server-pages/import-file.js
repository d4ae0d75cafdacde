// A file that is too large is refused before it crosses the Wi-Fi.
import { byId } from "./elements.js";

const input = /** @type {HTMLInputElement} */ (byId("file"));
input.addEventListener("change", () => {
  const tooLarge = (input.files?.[0]?.size ?? 0) > Number(input.dataset.most);
  input.setCustomValidity(tooLarge ? (input.dataset.tooLarge ?? "") : "");
  input.reportValidity();
});
