// The error of a source that does not build.

/** Where compilers put the line: gcc, clang, javac and kotlinc; Microsoft's cl; Python; Node. */
const LINE =
  /\b[Mm]ain\.(?:c|cpp|java|kt):(\d+):(?:\d+:)? (?:fatal )?error|\bmain\.c(?:pp)?\((\d+)\): (?:fatal )?error|\.py"?, line (\d+)|\.[cm]?js:(\d+)/;
/** An error inside a template is in the library, and a note leads back to the program. */
const MENTION = /^main\.c(?:pp)?:(\d+):\d+:/m;
/** What linkers say of a function that has no body: GNU's, LLVM's, Apple's and Microsoft's. */
const UNDEFINED =
  /undefined reference to [`'](?:\w+::)*(\w+).*|undefined symbol: (?:\w+::)*(\w+).*|"_?(?:\w+::)*(\w+).*", referenced from|unresolved external symbol _?(\w+).*/;

/** @param {string} output */
export const lineOfError = (output) =>
  Number((output.match(LINE) ?? output.match(MENTION))?.slice(1).find(Boolean)) || null;

/**
 * The name that the linker did not find, and its own words on that without the noise around them.
 * @param {string} output
 */
export function undefinedName(output) {
  const [message, ...names] = output.match(UNDEFINED) ?? [];
  return message ? { message, name: `${names.find(Boolean)}` } : undefined;
}

export class CompileError extends Error {
  name = "CompileError";

  /**
   * @param {string} output What the compiler printed.
   * @param {number | null} [line] The line of the first error, if the output does not give it.
   */
  constructor(output, line) {
    super(output.trim());
    this.line = line ?? lineOfError(output);
  }
}
