// Installs what a build needs and is missing. It is quick when there is nothing to do.

import { existsSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { attempt, capture, fail, putFirstOnPath, ROOT, read, say, WINDOWS, which } from "./shell.js";

export const WASM_TARGET = "wasm32-unknown-unknown";
const CONDA_RUST = "1.96.0";
const WASM_PACK = "0.14.0";

const CARGO_TOML = `${read("Cargo.toml")}`;
const [, BINDGEN] = CARGO_TOML.match(/^wasm-bindgen = "=(.+)"/m) ?? [];
const [, OLDEST_RUST] = CARGO_TOML.match(/^rust-version = "(.+)"/m) ?? [];

const CACHE =
  process.env.XDG_CACHE_HOME ||
  (WINDOWS && process.env.LOCALAPPDATA) ||
  join(homedir(), process.platform === "darwin" ? "Library/Caches" : ".cache");

/** Outside the checkout, so that every clone and every install from a git URL shares it. */
export const TOOLS = process.env.TILESHARK_TOOLS || join(CACHE, "tileshark");
const CONDA = join(TOOLS, "rust");
const CONDA_BIN = join(CONDA, WINDOWS ? "Library/bin" : "bin");
const CARGO_ROOT = join(TOOLS, "bindgen");

/** @type {Record<string, string | undefined>} */
const HOSTS = {
  "linux x64": "x86_64-unknown-linux-gnu",
  "linux arm64": "aarch64-unknown-linux-gnu",
  "darwin x64": "x86_64-apple-darwin",
  "darwin arm64": "aarch64-apple-darwin",
  "win32 x64": "x86_64-pc-windows-msvc",
};

/** @param {string} program */
const versionOf = (program) => capture([program, "--version"]).stdout.match(/\d+\.\d+\.\d+/)?.[0] ?? "0";

/**
 * @param {string} program
 * @param {string} oldest
 */
const isAtLeast = (program, oldest) => versionOf(program).localeCompare(oldest, "en", { numeric: true }) >= 0;

function ensurePackages() {
  const { devDependencies } = JSON.parse(`${read("package.json")}`);
  const installed = Object.entries(devDependencies).every(([name, version]) => {
    const manifest = `node_modules/${name}/package.json`;
    return existsSync(join(ROOT, manifest)) && JSON.parse(`${read(manifest)}`).version === version;
  });
  if (installed) return;
  say("installing npm packages");
  // An outer `npm install -g` or `npm pack --dry-run` hands its settings down.
  const own = ["--global=false", "--dry-run=false"];
  // With scripts, npm would run `prepare`, which is this very build.
  if (!attempt("npm", "ci", "--ignore-scripts", "--include=dev", "--no-audit", "--no-fund", ...own)) {
    fail("could not install the npm packages. Run `npm ci --ignore-scripts` to see why.");
  }
}

function compilesWasm() {
  const libraries = capture(["rustc", "--print", "target-libdir", "--target", WASM_TARGET]).stdout.trim();
  return existsSync(libraries) && isAtLeast("rustc", OLDEST_RUST);
}

/**
 * Does nothing without micromamba. Says whether it worked.
 * @param {string} what
 * @param {string} folder
 * @param {string[]} args The packages, and any options.
 */
export function installWithConda(what, folder, args) {
  if (!which("micromamba")) return false;
  say(`installing ${what} from conda-forge into ${folder}`);
  // Whatever is there does not work, and micromamba refuses a folder that it left half made.
  rmSync(folder, { recursive: true, force: true });
  const options = ["-y", "-q", "-p", folder, "--override-channels", "-c", "conda-forge"];
  return attempt("micromamba", "create", ...options, ...args);
}

function installFromConda() {
  const host = HOSTS[`${process.platform} ${process.arch}`];
  if (!host) return false;
  const rust = ["rust", `rust-std-${host}`, `rust-std-${WASM_TARGET}`].map((name) => `${name}=${CONDA_RUST}`);
  // Without dependencies, Rust links with the system's C compiler instead of bringing its own.
  const args = ["--no-deps", ...rust, `wasm-pack=${WASM_PACK}`];
  return installWithConda(`Rust ${CONDA_RUST} and wasm-pack`, CONDA, args) && compilesWasm();
}

function installFromRustup() {
  if (!which("rustup")) return false;
  say(`adding the ${WASM_TARGET} target`);
  return attempt("rustup", "target", "add", WASM_TARGET) && compilesWasm();
}

/**
 * @param {string} crate
 * @param {string} version
 */
function cargoInstall(crate, version) {
  say(`compiling ${crate} ${version} into ${CARGO_ROOT}; this takes a few minutes, once`);
  // Unoptimised, the tools compile several times faster and are still quick enough.
  const quick = ["--debug", "--config", "profile.dev.debug=false"];
  const command = ["cargo", "install", "--locked", crate, "--version", version];
  if (!attempt(...command, "--force", "--root", CARGO_ROOT, ...quick))
    fail(`could not install ${crate}. It needs a C compiler. Then run: ${command.join(" ")}`);
}

/** Leaves the npm packages, a Rust that compiles wasm, wasm-pack and wasm-bindgen on PATH. */
export function ensureTools() {
  ensurePackages();
  putFirstOnPath(CONDA_BIN, join(CARGO_ROOT, "bin"), join(ROOT, "node_modules/.bin"));
  if (!(compilesWasm() || installFromConda() || installFromRustup())) {
    fail(
      `install Rust ${OLDEST_RUST} or later with rustup (or run \`rustup update\`), then: rustup target add ${WASM_TARGET}`,
    );
  }
  if (!isAtLeast("wasm-pack", "0.13")) cargoInstall("wasm-pack", WASM_PACK);
  if (versionOf("wasm-bindgen") !== BINDGEN) cargoInstall("wasm-bindgen-cli", BINDGEN);
  // This stops our own copy of wasm-pack from looking for updates every day.
  const wasmPack = which("wasm-pack");
  if (wasmPack?.startsWith(TOOLS)) writeFileSync(join(wasmPack, "../wasm-pack.stamp"), "created never\n");
}
