// Here a program sees the whole C++ library; when submitted, only the headers that it includes. So a global
// `map`, `visit` or `y1` of its own clashes here alone, and is mended where clang points. No line moves.

const AMBIGUOUS = /^main\.cpp:(\d+):(\d+): error: reference to '(\w+)' is ambiguous/gm;
const TAKEN =
  /^main\.cpp:.* error: redefinition of '(\w+)' as different kind of symbol\n(?:.*\|.*\n)*\/?usr\//gm;

/**
 * The same source, if the errors show no such clash.
 * @param {string} source
 * @param {string} errors
 */
export function withOwnNames(source, errors) {
  const taken = [...errors.matchAll(TAKEN)].map(([, name]) => name);
  if (taken.length > 0) return source.replace(new RegExp(`\\b(${taken.join("|")})\\b(?!\\.h)`, "g"), "$1_");

  const lines = source.split("\n");
  const places = new Map([...errors.matchAll(AMBIGUOUS)].map(([all, ...place]) => [all, place]));
  for (const [line, column, name] of [...places.values()].sort((a, b) => Number(b[1]) - Number(a[1]))) {
    // Clang counts columns in bytes.
    const text = lines[Number(line) - 1] ?? "";
    const before = new TextDecoder().decode(new TextEncoder().encode(text).subarray(0, Number(column) - 1));
    if (text.startsWith(name, before.length) && !before.endsWith("::")) {
      lines[Number(line) - 1] = `${before} ::${text.slice(before.length)}`;
    }
  }
  return lines.join("\n");
}
