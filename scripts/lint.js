// Formatters, linters and the type checker.

import { build } from "./build.js";
import { run, say } from "./shell.js";
import { WASM_TARGET } from "./tools.js";

// The type checker reads the built types.
await build();
run("cargo", "fmt", "--check");
const wasm = ["--target", WASM_TARGET];
// What only the diagnosis uses must not linger in the small entry.
for (const options of [["--all-targets"], ["--all-targets", ...wasm], ["--no-default-features", ...wasm]]) {
  run("cargo", "clippy", "--locked", ...options, "--", "--deny", "warnings");
}
run("biome", "ci", "--colors=off", "--error-on-warnings");
run("tsc", "--project", ".");
say("no lint");
