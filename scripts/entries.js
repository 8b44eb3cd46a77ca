// Builds the package's entries: each is one module with its wasm inside, and its types.

import { writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { deflateRawSync, gzipSync } from "node:zlib";
import { build } from "esbuild";
import { ROOT, read, say } from "./shell.js";
import { MAIN_ENTRY, SMALL_ENTRY, wasmOf } from "./wasm.js";

/** @import { Entry } from "./wasm.js" */

export const BANNER =
  "/*! tileshark, MIT. Includes inflate from fflate, MIT, (c) Arjun Barrett, and Rust crates; see NOTICES.txt. */";

/** @type {import("esbuild").BuildOptions} */
const MODULE = { bundle: true, minify: true, format: "esm", target: "es2022" };

/**
 * Deflated first, since gzip finds few repeats in base64: the entry is a quarter smaller this way.
 * @param {Entry} entry
 * @returns {import("esbuild").Plugin}
 */
export const packedWasm = (entry) => ({
  name: "packed-wasm",
  setup(bundler) {
    const contents = deflateRawSync(read(wasmOf(entry)), { level: 9 }).toString("base64");
    bundler.onResolve({ filter: /^wasm:packed$/ }, ({ path }) => ({ path, namespace: "packed" }));
    bundler.onLoad({ filter: /./, namespace: "packed" }, () => ({ contents, loader: "text" }));
  },
});

/** @param {Entry} entry */
async function bundle(entry) {
  const file = `dist/${entry.name}.js`;
  await build({
    ...MODULE,
    entryPoints: [join(ROOT, `js/entries/${entry.name}.js`)],
    outfile: join(ROOT, file),
    banner: { js: BANNER },
    plugins: [packedWasm(entry)],
  });
  const parts = ["solve", ...(entry.feature ? [entry.feature] : []), "error-classes"];
  const types = parts.map((part) => read(`src/wasm/types/${part}.d.ts`)).join("\n");
  writeFileSync(join(ROOT, `dist/${entry.name}.d.ts`), types);
  say(`${file} is ${(gzipSync(read(file)).length / 1000).toFixed(1)} kB gzipped`);
}

export async function buildEntries() {
  await bundle(MAIN_ENTRY);
  await bundle(SMALL_ENTRY);
}

/**
 * Leaves the other entries to be imported from beside the bundle, so that each wasm is loaded once.
 * @type {import("esbuild").Plugin}
 */
const BESIDE = {
  name: "beside",
  setup(bundler) {
    bundler.onResolve({ filter: /\/dist\/\w+\.js$/ }, ({ path }) => ({
      path: `./${basename(path)}`,
      external: true,
    }));
  },
};

/** Its types are those that the source itself uses, js/check/api.d.ts. */
export async function buildCheck() {
  await build({
    ...MODULE,
    entryPoints: [join(ROOT, "js/entries/check.js")],
    outfile: join(ROOT, "dist/check.js"),
    charset: "utf8",
    plugins: [BESIDE],
  });
}
