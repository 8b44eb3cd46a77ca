// What the judge gives a program, and a learner's own machine or a browser may not.

/** Defined for C and C++, so that `#ifndef ONLINE_JUDGE` hides a local input file. */
export const JUDGE_MACROS = ["ONLINE_JUDGE", "BOJ"];

const HEADERS = `algorithm array bitset cassert cctype cfloat chrono climits cmath complex cstdarg cstddef cstdint
  cstdio cstdlib cstring ctime deque fstream functional iomanip iostream iterator limits list map memory numeric
  optional queue random set sstream stack string string_view tuple unordered_map unordered_set utility vector`;

/** Stands in for GCC's `bits/stdc++.h`, which Clang's and Microsoft's libraries lack. */
export const STDCXX_HEADER = HEADERS.split(/\s+/)
  .map((name) => `#include <${name}>\n`)
  .join("");

/** The judge runs programs in `/`, so the path works there without its first slash too. */
const DEV_STDIN = /(["'`])\.?\/?dev\/stdin\1/g;

/**
 * Makes a Python or JavaScript solution read descriptor 0 where the judge would give it `/dev/stdin`,
 * which Windows lacks. Many choose between that and input.txt by asking for the platform. The lines stay.
 * @param {string} source
 */
export const withoutDevStdin = (source) =>
  source
    .replace(
      new RegExp(`createReadStream\\(\\s*${DEV_STDIN.source}\\s*\\)`, "g"),
      'createReadStream("", { fd: 0 })',
    )
    .replace(DEV_STDIN, "0")
    .replace(/\bprocess\.platform\b(?=\s*[=!]=)/g, '"linux"');
