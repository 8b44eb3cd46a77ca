// The judge compiles with GCC; the page, and `g++` on macOS, with Clang. This makes Clang take what GCC
// takes in ordinary solutions. A source is mended only where Clang has refused it, and no line moves.

export const LIKE_GCC = [
  // Some of Clang's warnings are errors unless they are off: narrowing, `register`, `0 <= x < 4`.
  "-Wno-everything",
  ...["CXX17_REMOVED_RANDOM_SHUFFLE", "CXX17_REMOVED_UNARY_BINARY_FUNCTION"].map(
    (it) => `-D_LIBCPP_ENABLE_${it}`,
  ),
  // `mend` needs every error, at its place in the file whatever a `#line` says.
  ...["-ferror-limit=0", "-Xclang", "-fno-diagnostics-use-presumed-location"],
];

/** Of GCC's library, as expressions that need no header. */
const HELPERS = {
  __lg: "([](auto n) { return decltype(n)(63 - __builtin_clzll(n)); })",
  __gcd: "([](auto a, auto b) { while (b) { auto rest = a % b; a = b; b = rest; } return a; })",
};

/**
 * Each takes the source and Clang's errors, and returns the source with one kind of error mended.
 * @type {((source: string, errors: string) => string)[]}
 */
const MENDS = [
  // A global `y1` or `index`. The page shows a program all of the library, and Clang's headers include
  // more of each other than GCC's do.
  (source, errors) => {
    const taken =
      /^main\.cpp:.* redefinition of '(\w+)' as different kind of symbol\n(?:.*\n){0,4}?(?!main).*: note: previous/gm;
    const names = [...errors.matchAll(taken)].map(([, name]) => name).join("|");
    return names ? source.replace(new RegExp(`\\b(${names})\\b(?!\\.h)`, "g"), "$1_") : source;
  },

  // For the same reason, a global `visit` or a template `max` meets the one in std.
  (source, errors) =>
    atErrors(source, errors, /(?:reference|call) to '\w+' is ambiguous/, (before, rest) =>
      /(::|\.|->)\s*$/.test(before) || !/^[a-z]\w*/.test(rest) ? rest : ` ::${rest}`,
    ),

  (source, errors) =>
    source.replace(/(?:\bstd\s*::\s*)?\b(__lg|__gcd)(?=\s*\()/g, (call, /** @type {"__lg"} */ name) =>
      errors.includes(name) ? HELPERS[name] : call,
    ),

  // `main() {`
  (source, errors) =>
    atErrors(source, errors, /.*type specifier/, (_, rest) => rest.replace(/^main\b/, "int main")),

  // `int copy[n][n] = {0};`
  (source, errors) =>
    atErrors(source, errors, /variable-sized object may not be initialized/, (before, rest) => {
      const name = before.match(/(\w+)\s*(?:\[[^\]]*\]\s*)*\[\s*$/)?.[1];
      const zeros = /^([^=;{]*\])\s*=?\s*\{[\s{},]*(?:0|false)?[\s},]*\}(?=\s*[,;])/;
      // One more declarator, so that those after it keep their type.
      const clear = `*${name}_zeroed = (decltype(${name}_zeroed))__builtin_memset(${name}, 0, sizeof ${name})`;
      return name ? rest.replace(zeros, `$1, ${clear}`) : rest;
    }),

  // GCC's `sort` takes a `bool operator<(Fish& other)` with no `const`.
  (source, errors) =>
    /^(?!main).*error: invalid operands to binary expression \('const /m.test(errors) && /sort\b/.test(errors)
      ? source.replace(/(\boperator[ \t]*[<>][ \t]*\()([^()\n]*)\)([ \t]*const)?/g, (_, head, list) => {
          const parameters = `${list}`.split(",").map((it) => (/\bconst\b/.test(it) ? it : `const ${it}`));
          return `${head}${parameters})${parameters.length === 1 ? " const" : ""}`;
        })
      : source,
];

/**
 * Replaces the rest of the line at each error of a kind.
 * @param {string} source
 * @param {string} errors
 * @param {RegExp} kind
 * @param {(before: string, rest: string) => string} replace
 */
function atErrors(source, errors, kind, replace) {
  const found = errors.matchAll(new RegExp(`(?<=^main\\.cpp:)\\d+:\\d+(?=: error: ${kind.source})`, "gm"));
  const places = [...new Set([...found].map(String))].map((place) => place.split(":").map(Number));
  const lines = source.split("\n");
  for (const [line, column] of places.sort((a, b) => b[1] - a[1])) {
    const text = lines[line - 1] ?? "";
    // Clang counts columns in bytes.
    const before = new TextDecoder().decode(new TextEncoder().encode(text).subarray(0, column - 1));
    lines[line - 1] = before + replace(before, text.slice(before.length));
  }
  return lines.join("\n");
}

/** Each round takes a compilation. */
const MOST_ROUNDS = 8;

/**
 * Builds main.cpp, mending it for as long as that leads on.
 * @template {{ errors?: string }} Built
 * @param {string} source
 * @param {(source: string) => Promise<Built>} build
 */
export async function buildLikeGcc(source, build) {
  for (let round = 1, text = source; ; round++) {
    const built = await build(text);
    const { errors } = built;
    const mended = errors && MENDS.map((mend) => mend(text, errors)).find((other) => other !== text);
    if (!mended || round === MOST_ROUNDS) return built;
    text = mended;
  }
}
