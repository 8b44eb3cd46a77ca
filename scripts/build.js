// Builds dist/: the package's entry with its wasm inlined, its types, and the page as one file.

import { createHash } from "node:crypto";
import {
  copyFileSync,
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { deflateRawSync, gzipSync } from "node:zlib";
import { capture, fail, isMain, ROOT, run, say } from "./shell.js";
import { ensureTools } from "./tools.js";

const WASM = "pkg/tileshark_bg.wasm";

/**
 * Deflated first, since gzip finds few repeats in base64: the entry is a quarter smaller this way.
 * @type {import("esbuild").Plugin}
 */
const PACKED_WASM = {
  name: "packed-wasm",
  setup(build) {
    const contents = deflateRawSync(readFileSync(join(ROOT, WASM)), { level: 9 }).toString("base64");
    build.onResolve({ filter: /^wasm:packed$/ }, ({ path }) => ({ path, namespace: "packed" }));
    build.onLoad({ filter: /./, namespace: "packed" }, () => ({ contents, loader: "text" }));
  },
};

/** A digest of all that the wasm is made from. */
function digestOfRust() {
  const sources = readdirSync(join(ROOT, "src"), { recursive: true }).map((name) => `src/${name}`);
  const hash = createHash("sha256").update(process.env.RUSTFLAGS ?? "");
  for (const name of ["Cargo.toml", "Cargo.lock", ".cargo/config.toml", ...sources.sort()]) {
    if (statSync(join(ROOT, name)).isFile()) hash.update(name).update(readFileSync(join(ROOT, name)));
  }
  return hash.digest("hex");
}

function buildWasm() {
  // wasm-pack runs its slow optimiser even when Cargo had nothing to do. The stamp holds the
  // wasm's digest too, since a plain `wasm-pack build` writes to the same folder.
  const stampFile = join(ROOT, "pkg/stamp");
  const stamp = () =>
    digestOfRust() +
    createHash("sha256")
      .update(readFileSync(join(ROOT, WASM)))
      .digest("hex");
  if (existsSync(stampFile) && readFileSync(stampFile, "utf8") === stamp()) return;
  rmSync(stampFile, { force: true });
  say("compiling the wasm");
  run("wasm-pack", "--quiet", "build", "--target", "web", "--mode", "no-install", "--no-pack");
  // RUSTFLAGS in the environment replaces .cargo/config.toml without a word. The search's
  // swizzle is an instruction that the compiler does not add on its own.
  if (!capture(["wasm-dis", "--all-features", WASM]).stdout.includes("i8x16.swizzle")) {
    fail("the wasm has lost its SIMD. Unset RUSTFLAGS, or add `-C target-feature=+simd128` to it.");
  }
  writeFileSync(stampFile, stamp());
}

async function buildEntry() {
  const esbuild = await import("esbuild");
  const outfile = join(ROOT, "dist/tileshark.js");
  await esbuild.build({
    entryPoints: [join(ROOT, "js/tileshark.js")],
    outfile,
    bundle: true,
    minify: true,
    format: "esm",
    target: "es2022",
    banner: { js: "/*! tileshark, MIT. Includes inflate from fflate, MIT, (c) Arjun Barrett. */" },
    plugins: [PACKED_WASM],
  });
  copyFileSync(join(ROOT, "js/tileshark.d.ts"), join(ROOT, "dist/tileshark.d.ts"));
  const size = gzipSync(readFileSync(outfile)).length / 1000;
  say(`dist/tileshark.js is ${size.toFixed(1)} kB gzipped`);
}

export async function build() {
  ensureTools();
  buildWasm();
  await buildEntry();
  // Imported late, like esbuild: the npm packages may have been installed only just now.
  const { buildPage } = await import("./page.js");
  await buildPage();
}

if (isMain(import.meta)) await build();
