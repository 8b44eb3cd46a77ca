// Compiles the wasm of each of the package's entries.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { capture, fail, run, say } from "./shell.js";
import { filesIn, unlessUpToDate } from "./steps.js";
import { WASM_TARGET } from "./tools.js";

/** @typedef {{ name: string, folder: string, feature?: string }} Entry `folder` is wasm-pack's. */

export const SMALL_ENTRY = { name: "solve", folder: "pkg/solve" };
export const MAIN_ENTRY = { name: "tileshark", folder: "pkg/diagnosis", feature: "diagnosis" };
export const WATCH_ENTRY = { name: "watch", folder: "pkg", feature: "watch" };

/** @param {Entry} entry */
export const wasmOf = ({ folder }) => `${folder}/tileshark_bg.wasm`;

/** @param {Entry} entry */
export const filesOf = (entry) => [wasmOf(entry), `${entry.folder}/tileshark.js`];

/** @param {Entry} entry */
function compile(entry) {
  say(`compiling ${wasmOf(entry)}`);
  const options = ["--target", "web", "--mode", "no-install", "--no-pack", "--out-dir", entry.folder];
  const features = ["--no-default-features", `--features=${entry.feature ?? ""}`];
  run("wasm-pack", "--quiet", "build", ...options, ...features);
  // RUSTFLAGS in the environment replaces .cargo/config.toml without a word. The search's
  // swizzle is an instruction that the compiler does not add on its own.
  const mayLoseSimd = Object.keys(process.env).some((name) => name.endsWith("RUSTFLAGS"));
  if (
    mayLoseSimd &&
    !capture(["wasm-dis", "--all-features", wasmOf(entry)]).stdout.includes("i8x16.swizzle")
  ) {
    fail("the wasm has lost its SIMD. Unset RUSTFLAGS, or add `-C target-feature=+simd128` to it.");
  }
}

/** The files that the features of the last build left out. Cargo lists those that it read. */
function unusedSources() {
  const { target_directory } = JSON.parse(
    capture(["cargo", "metadata", "--no-deps", "--format-version=1"]).stdout,
  );
  const used = readFileSync(join(target_directory, WASM_TARGET, "release/tileshark.d"), "utf8");
  return filesIn("src").filter((file) => !used.replaceAll("\\", "/").includes(file));
}

/** wasm-pack would run its slow optimiser even when Cargo has nothing to do. */
export async function buildWasm() {
  for (const entry of [MAIN_ENTRY, SMALL_ENTRY, WATCH_ENTRY]) {
    await unlessUpToDate({
      stamp: `${entry.folder}/stamp`,
      reads: ["Cargo.toml", "Cargo.lock", ".cargo/config.toml", ...filesIn("src")],
      writes: filesOf(entry),
      settings: process.env.RUSTFLAGS,
      make: () => compile(entry),
      unused: unusedSources,
    });
  }
}
