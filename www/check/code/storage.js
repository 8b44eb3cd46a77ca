// The browser's storage, which may be blocked or full. The user must hear of that before they rely on it.

/** @type {Map<string, "blocked" | "full">} The keys whose last write failed. */
const failures = new Map();

export const storageTrouble = () => [...failures.values()].at(0);

/**
 * @param {string} key
 * @returns {unknown}
 */
export function load(key) {
  try {
    return JSON.parse(`${localStorage.getItem(key)}`);
  } catch {
    return null;
  }
}

/**
 * Returns whether it was saved.
 * @param {string} key
 * @param {unknown} value
 */
export function save(key, value) {
  try {
    localStorage.setItem(key, JSON.stringify(value));
    failures.delete(key);
  } catch (error) {
    failures.set(key, /** @type {Error} */ (error).name === "QuotaExceededError" ? "full" : "blocked");
  }
  return !failures.has(key);
}
