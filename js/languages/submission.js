// What the grading server gives a program, and another machine may not.

/** Defined for C and C++, so that `#ifndef ONLINE_JUDGE` hides a local input file. */
export const SUBMISSION_MACROS = ["ONLINE_JUDGE", "BOJ"];

const HEADERS = `algorithm array bitset cassert cctype cfloat chrono climits cmath complex cstdarg cstddef cstdint
  cstdio cstdlib cstring ctime deque fstream functional iomanip iostream iterator limits list map memory numeric
  optional queue random set sstream stack string string_view tuple unordered_map unordered_set utility vector`;

/** @param {string} names */
const includes = (names) => names.replace(/(\w+)\s*/g, "#include <$1>\n");

/** Stands in for GCC's `bits/stdc++.h`, which Clang's and Microsoft's libraries lack. */
export const STDCXX_HEADER = `${includes(HEADERS)}#if __cplusplus > 201703L\n${includes("bit ranges span")}#endif\n`;

/**
 * The grading server runs programs in `/`, so the path works there without its first slash too. Under Python's
 * recorder the source is a string, whose quotes are escaped.
 */
export const DEV_STDIN = /(?:\br)?(\\?["'`])\.?\/?dev\/stdin\1/g;

/** The environment variable that gives a run the path of its input. */
export const INPUT_PATH = "TILESHARK_INPUT";

/**
 * Makes a solution open the file of its input where a server would give it `/dev/stdin`, which Windows
 * lacks. Many choose between that and input.txt by asking for the platform. The lines stay.
 * @param {"python" | "javascript"} language
 * @param {string} source
 */
export const withoutDevStdin = (language, source) =>
  language === "python"
    ? source.replace(DEV_STDIN, `__import__($1os$1).environ[$1${INPUT_PATH}$1]`)
    : source
        .replace(DEV_STDIN, `process.env.${INPUT_PATH}`)
        .replace(/\bprocess\.platform\b(?=\s*[=!]=)/g, '"linux"');
