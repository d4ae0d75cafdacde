// Small things kept on the phone at once, before the next tap or a reload: drafts and choices.

/** @type {Map<string, string | null>} */
const whenStorageIsRefused = new Map();

/**
 * @param {string} name
 * @returns {any}
 */
export function kept(name) {
  try {
    const text = whenStorageIsRefused.has(name)
      ? whenStorageIsRefused.get(name)
      : localStorage.getItem(`golf/${name}`);
    return JSON.parse(text ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {unknown} value Null forgets it.
 */
export function keep(name, value) {
  const text = value === null ? null : JSON.stringify(value);
  try {
    if (text === null) localStorage.removeItem(`golf/${name}`);
    else localStorage.setItem(`golf/${name}`, text);
    whenStorageIsRefused.delete(name);
  } catch {
    whenStorageIsRefused.set(name, text);
  }
}
