// The licences of others' code that ships with ours, read from the packages and crates themselves.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { capture, fail, ROOT } from "./shell.js";
import { WASM_TARGET } from "./tools.js";

/** The npm packages inside the entries, the command and index.html. The workspace lists its own. */
const BUNDLED = ["fflate", "gifenc"];

/** @typedef {{ name: string, text: string }} Notice */

/** @type {(name: string, folder: string) => Notice[]} */
const noticesIn = (name, folder) =>
  readdirSync(folder)
    .filter((file) => /^(licen[cs]e|copying)/i.test(file))
    .map((file) => ({ name: `${name} (${file})`, text: readFileSync(join(folder, file), "utf8") }));

/** @param {string} name */
export const noticesOfPackage = (name) => noticesIn(name, join(ROOT, "node_modules", name));

/**
 * Those who share a text stand together above it.
 * @param {Notice[]} notices
 */
export function printNotices(notices) {
  /** @type {Map<string, string[]>} */
  const names = new Map();
  for (const { name, text } of notices) names.set(text, [...(names.get(text) ?? []), name]);
  return [...names].map(([text, all]) => `==== ${all.join(", ")} ====\n\n${text}`).join("\n\n");
}

/** @param {string[]} args */
function cargo(...args) {
  const { ok, stdout, stderr } = capture(["cargo", ...args, "--locked", "--all-features"]);
  return ok ? stdout : fail(stderr);
}

/** The crates that are linked into the wasm: not those that only generate code or run tests. */
function noticesOfCrates() {
  const tree = cargo("tree", "--target", WASM_TARGET, "--edges", "normal,no-proc-macro", "--prefix", "none");
  const linked = new Set(tree.match(/^\S+ v\S+/gm)?.slice(1));
  /** @type {{ packages: { name: string, version: string, manifest_path: string }[] }} */
  const { packages } = JSON.parse(
    cargo("metadata", "--format-version", "1", "--filter-platform", WASM_TARGET),
  );
  return packages
    .filter(({ name, version }) => linked.has(`${name} v${version}`))
    .flatMap(({ name, version, manifest_path }) => noticesIn(`${name} ${version}`, dirname(manifest_path)));
}

/** Writes dist/NOTICES.txt. */
export function buildNotices() {
  const crates = noticesOfCrates();
  // It is offered under the same licence as most crates, and has no folder of its own to read.
  const apache = crates.filter(({ name }) => name.includes("APACHE")).slice(0, 1);
  const std = apache.map(({ text }) => ({
    name: "The Rust standard library, © The Rust Project Developers",
    text,
  }));
  const notices = [...BUNDLED.flatMap(noticesOfPackage), ...std, ...crates];
  writeFileSync(join(ROOT, "dist/NOTICES.txt"), printNotices(notices));
}
