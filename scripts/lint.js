// Formatters, linters and the type checker.

import { build } from "./build.js";
import { run, say } from "./shell.js";
import { WASM_TARGET } from "./tools.js";

// The type checker reads the built types.
await build();
run("cargo", "fmt", "--check");
for (const target of [[], ["--target", WASM_TARGET]]) {
  run("cargo", "clippy", "--locked", "--all-targets", ...target, "--", "--deny", "warnings");
}
// What only the diagnosis uses must not linger in the small entry.
run(
  "cargo",
  "clippy",
  "--locked",
  "--no-default-features",
  "--target",
  WASM_TARGET,
  "--",
  "--deny",
  "warnings",
);
run("biome", "ci", "--colors=off", "--error-on-warnings");
run("tsc", "--project", ".");
say("no lint");
