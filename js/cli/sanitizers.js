// How GCC and Clang end a program at its first access outside an array, and how they say where.

/** @import { Crash } from "../check/types.js" */

/** Optimised any further, two lines that do the same may be reported as one. */
export const SANITIZER_FLAGS = [
  ...["-O1", "-g1", "-fsanitize=address,bounds", "-fno-sanitize-recover=all"],
  // An index past the end of a vector often lies within its capacity, where only the library can tell.
  ...["-D_GLIBCXX_ASSERTIONS", "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST"],
];

/** A library's check aborts or traps, and the stack tells the line. Other faults are not asked about. */
export const SANITIZER_ENV = {
  ASAN_OPTIONS:
    "handle_abort=1:handle_sigill=1:handle_sigtrap=1:detect_leaks=0:alloc_dealloc_mismatch=0:print_legend=0",
};

const OUT_OF_BOUNDS =
  /index -?\d+ out of bounds.*|\w+-buffer-(?:over|under)flow|Assertion '\w+ <=? (?:this->)?size\(\)' failed|__n \(which is .*|operator\[\].* out of bounds/;

/**
 * @param {string} stderr
 * @returns {Crash | undefined}
 */
export function readOutOfBounds(stderr) {
  const [message] = stderr.match(OUT_OF_BOUNDS) ?? [];
  if (!message) return undefined;
  // A later stack is that of the array's allocation.
  const [place = ""] = stderr.match(/^.*: runtime error: |(?:^ +#\d+ .*\n)+/m) ?? [];
  const [, line] = place.match(/\bmain\.c(?:pp)?:(\d+)/) ?? [];
  return { cause: "index", line: line ? Number(line) : null, message };
}
