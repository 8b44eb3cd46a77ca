// Builds the package's entries: each is one module with its wasm inside, and its types.

import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { deflateRawSync, gzipSync } from "node:zlib";
import { capture, fail, ROOT, run, say } from "./shell.js";

/** @typedef {{ name: string, folder: string, feature?: string }} Entry `folder` is wasm-pack's. */

export const SMALL_ENTRY = { name: "solve", folder: "pkg/solve" };
const MAIN_ENTRY = { name: "tileshark", folder: "pkg/diagnosis", feature: "diagnosis" };
export const WATCH_ENTRY = { name: "watch", folder: "pkg", feature: "watch" };

export const BANNER = "/*! tileshark, MIT. Includes inflate from fflate, MIT, (c) Arjun Barrett. */";

/** @param {string} path */
const read = (path) => readFileSync(join(ROOT, path));

/** @param {Entry} entry */
const wasmOf = ({ folder }) => `${folder}/tileshark_bg.wasm`;

/**
 * A digest of all that a wasm is made from, and of the wasm, since a plain `wasm-pack build`
 * writes to the same folder.
 * @param {Entry} entry
 */
function digest(entry) {
  const sources = readdirSync(join(ROOT, "src"), { recursive: true })
    .map((name) => `src/${name}`)
    .filter((name) => (entry.feature || !name.includes("diagnosis")) && statSync(join(ROOT, name)).isFile());
  const hash = createHash("sha256").update(process.env.RUSTFLAGS ?? "");
  for (const name of ["Cargo.toml", "Cargo.lock", ".cargo/config.toml", ...sources.sort(), wasmOf(entry)]) {
    hash.update(name).update(read(name));
  }
  return hash.digest("hex");
}

/** @param {Entry} entry */
function compile(entry) {
  // wasm-pack runs its slow optimiser even when Cargo has nothing to do.
  const stamp = join(ROOT, entry.folder, "stamp");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === digest(entry)) return;
  rmSync(stamp, { force: true });
  say(`compiling ${wasmOf(entry)}`);
  const options = ["--target", "web", "--mode", "no-install", "--no-pack", "--out-dir", entry.folder];
  run(
    "wasm-pack",
    "--quiet",
    "build",
    ...options,
    "--no-default-features",
    `--features=${entry.feature ?? ""}`,
  );
  // RUSTFLAGS in the environment replaces .cargo/config.toml without a word. The search's
  // swizzle is an instruction that the compiler does not add on its own.
  const mayLoseSimd = Object.keys(process.env).some((name) => name.endsWith("RUSTFLAGS"));
  if (
    mayLoseSimd &&
    !capture(["wasm-dis", "--all-features", wasmOf(entry)]).stdout.includes("i8x16.swizzle")
  ) {
    fail("the wasm has lost its SIMD. Unset RUSTFLAGS, or add `-C target-feature=+simd128` to it.");
  }
  writeFileSync(stamp, digest(entry));
}

/**
 * Deflated first, since gzip finds few repeats in base64: the entry is a quarter smaller this way.
 * @param {Entry} entry
 * @returns {import("esbuild").Plugin}
 */
export const packedWasm = (entry) => ({
  name: "packed-wasm",
  setup(build) {
    const contents = deflateRawSync(read(wasmOf(entry)), { level: 9 }).toString("base64");
    build.onResolve({ filter: /^wasm:packed$/ }, ({ path }) => ({ path, namespace: "packed" }));
    build.onLoad({ filter: /./, namespace: "packed" }, () => ({ contents, loader: "text" }));
  },
});

/** @param {Entry} entry */
async function bundle(entry) {
  // Imported late: the npm packages may have been installed only just now.
  const esbuild = await import("esbuild");
  const file = `dist/${entry.name}.js`;
  await esbuild.build({
    entryPoints: [join(ROOT, `js/entries/${entry.name}.js`)],
    outfile: join(ROOT, file),
    bundle: true,
    minify: true,
    format: "esm",
    target: "es2022",
    banner: { js: BANNER },
    plugins: [packedWasm(entry)],
  });
  const parts = ["solve", ...(entry.feature ? [entry.feature] : []), "error-classes"];
  const types = parts.map((part) => read(`src/wasm/types/${part}.d.ts`)).join("\n");
  writeFileSync(join(ROOT, `dist/${entry.name}.d.ts`), types);
  say(`${file} is ${(gzipSync(read(file)).length / 1000).toFixed(1)} kB gzipped`);
}

export async function buildEntries() {
  for (const entry of [MAIN_ENTRY, SMALL_ENTRY, WATCH_ENTRY]) compile(entry);
  await bundle(MAIN_ENTRY);
  await bundle(SMALL_ENTRY);
}
