/**
 * A key by its place on the keyboard, so that it works while typing Hangul is on. The numpad's keys go by
 * what they do, which depends on Num Lock, and a shortcut by its letter, which is Z wherever Z lies.
 * @param {KeyboardEvent} event
 */
export function keyName({ code, key, ctrlKey, metaKey }) {
  if (code.startsWith("Numpad")) return /^\d$/.test(key) ? `Digit${key}` : key;
  if ((ctrlKey || metaKey) && /^[a-z]$/i.test(key)) return `Key${key.toUpperCase()}`;
  return code;
}
