// Packs the files of Pyodide, clang and the JDK as scripts, the one thing that a page on disk may load. That takes
// most of a minute, so the result is kept with the tools, where every checkout finds it.

import { createHash } from "node:crypto";
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { JAVA_SUPPORT, packJava } from "./java.js";
import { read, say } from "./shell.js";
import { TOOLS } from "./tools.js";

/** Small enough for any static host, and for a progress bar that moves. */
const PART_BYTES = 1.5 * 2 ** 20;
const CACHE = join(TOOLS, "runtimes");
const CPP = "www/runtimes/cpp";

/** @typedef {Record<string, Uint8Array>} Files */

/** @type {(folder: string, names: string[]) => Files} */
const readAll = (folder, names) => Object.fromEntries(names.map((name) => [name, read(`${folder}/${name}`)]));

/** @type {Record<string, { madeFrom: string[], files(): Promise<Files> } | undefined>} */
const RUNTIMES = {
  python: {
    madeFrom: ["node_modules/pyodide/package.json"],
    files: async () =>
      readAll("node_modules/pyodide", ["pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"]),
  },
  clang: {
    madeFrom: [
      "node_modules/@yowasp/clang/package.json",
      ...["submission.js", "like-gcc.js"].map((name) => `js/languages/${name}`),
      ...["toolchain.js", "support.c"].map((name) => `${CPP}/${name}`),
    ],
    async files() {
      const { precompile } = await import("../www/runtimes/cpp/toolchain.js");
      const modules = ["", 2, 3, 4].map((number) => `llvm.core${number}.wasm`);
      return {
        ...readAll("node_modules/@yowasp/clang/gen", [...modules, "llvm-resources.tar"]),
        ...(await precompile(`${read(`${CPP}/support.c`)}`)),
      };
    },
  },
  java: { madeFrom: ["scripts/java.js", ...JAVA_SUPPORT], files: async () => packJava() },
};

/**
 * The text of a script that www/beside.js can load.
 * @param {string} expression
 */
export const scriptOf = (expression) => `document.currentScript.content = ${expression};\n`;

/**
 * @param {string} folder
 * @param {Files} files
 */
function pack(folder, files) {
  // Moved into place whole, so that a build that is cut short, or runs beside another, leaves no half.
  mkdirSync(CACHE, { recursive: true });
  const draft = mkdtempSync(join(CACHE, "draft-"));
  mkdirSync(join(draft, "parts"));
  /** @type {Record<string, string[]>} */
  const parts = {};
  let count = 0;
  for (const [name, bytes] of Object.entries(files)) {
    if (name === "LICENSES.txt") {
      writeFileSync(join(draft, "parts", name), bytes);
      continue;
    }
    const packed = gzipSync(bytes);
    parts[name] = [];
    for (let start = 0; start < packed.length; start += PART_BYTES, count++) {
      const base64 = packed.subarray(start, start + PART_BYTES).toString("base64");
      writeFileSync(join(draft, `parts/${count}.js`), scriptOf(`"${base64}"`));
      parts[name].push(`${folder}/${count}.js`);
    }
  }
  writeFileSync(join(draft, "parts.json"), JSON.stringify(parts));
  if (existsSync(join(CACHE, folder))) rmSync(draft, { recursive: true });
  else renameSync(draft, join(CACHE, folder));
}

/**
 * Puts a worker's files in a folder of `out` that is named for their contents, unless they are there.
 * @param {string} name
 * @param {string} out
 * @returns {Promise<{ folder?: string, parts: Record<string, string[]> }>}
 */
export async function placeRuntime(name, out) {
  const runtime = RUNTIMES[name];
  if (!runtime) return { parts: {} };
  const hash = createHash("sha256");
  for (const path of ["scripts/runtimes.js", ...runtime.madeFrom]) hash.update(read(path));
  const folder = `${name}-${hash.digest("hex").slice(0, 8)}`;
  if (!existsSync(join(CACHE, folder))) {
    say(`packing ${name} for the page; this is done once`);
    pack(folder, await runtime.files());
  }
  /** @type {Record<string, string[]>} */
  const parts = JSON.parse(readFileSync(join(CACHE, folder, "parts.json"), "utf8"));
  const isWhole = Object.values(parts)
    .flat()
    .every((part) => existsSync(join(out, part)));
  if (!isWhole) cpSync(join(CACHE, folder, "parts"), join(out, folder), { recursive: true });
  return { folder, parts };
}
