// Everything that a game's first screen can do without. It is fetched right afterwards, so that an
// open page can play to the end with no server.
import { declared } from "../golf/rules/declared.js";
import { staticJson, staticUrl } from "../lib/site.js";
import { LANGUAGES, loadWords } from "../lib/voice.js";

/** @type {{pages: typeof import("./all.js") | null}} */
export const later = { pages: null };
/** @type {Promise<void> | null} */
let loading = null;
let attempts = 0;

export function loadTheRest() {
  return (loading ??= load().catch((error) => {
    loading = null;
    throw error;
  }));
}

/** @type {(name: string) => Promise<unknown>} */
const loadStyles = (name) =>
  new Promise((onload, onerror) => {
    const link = { rel: "stylesheet", href: staticUrl(`css/${name}.css`), onload, onerror };
    document.head.append(Object.assign(document.createElement("link"), link));
  });

async function load() {
  // A browser remembers that a module failed, so a second try needs another address.
  const [pages, rules] = await Promise.all([
    import(staticUrl("js/pages/all.js") + (attempts++ ? `?${attempts}` : "")),
    staticJson("rules.json"),
    loadWords("more"),
    ...["pages", "finish", "photo", "television"].map(loadStyles),
  ]);
  Object.assign(declared, rules);
  later.pages = pages;
  for (const language in LANGUAGES)
    for (const part of ["first", "more"]) loadWords(part, language).catch(() => {});
}
