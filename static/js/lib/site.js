// Where the app is, and which edition. The page's <html> element says.

const facts = document.documentElement.dataset;

/** The pocket edition has no server. */
export const isPocket = facts.edition === "pocket";
export const root = new URL(facts.root ?? "", location.href).pathname;
export const build = facts.build ?? "";

/** @type {(name: string) => string} */
export const staticUrl = (name) => `${root}static/${build}/${name}`;

/** @type {(name: string) => Promise<any>} */
export async function staticJson(name) {
  const response = await fetch(staticUrl(name));
  return response.json();
}

/** @type {(name: string, value: string) => void} */
export function setCookie(name, value) {
  const secure = location.protocol === "https:" ? "; secure" : "";
  const where = `path=${root.slice(0, -1) || "/"}; max-age=34560000; samesite=lax${secure}`;
  if (!isPocket) document.cookie = `${name}=${encodeURIComponent(value)}; ${where}`;
}
