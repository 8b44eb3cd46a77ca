// The recorder for C. The result is C++, and must be built as that.

import { instrument as instrumentCpp } from "./cpp.js";

const CPP_KEYWORDS =
  "catch class delete friend namespace new operator private public template this throw try using";

// C lets a program call these without their header, and put any number in an array's braces.
const LENIENCE = `#include <stdlib.h>
#include <string.h>
#pragma GCC diagnostic ignored "-Wnarrowing"
#define _Bool bool
#define restrict
#define register
`;

/** @param {string} source */
export function instrument(source) {
  const withIntMain = source.replace(/^[ \t]*(?:void[ \t]+)?(?=main\s*\()/m, (head, at) =>
    // The type may stand on the line before.
    /\bint\s*$/.test(source.slice(0, at)) ? head : "int ",
  );
  return (
    LENIENCE + instrumentCpp(withIntMain, { reserved: CPP_KEYWORDS.split(" "), missingReturn: "return {};" })
  );
}
