#!/usr/bin/env node
// The `tileshark` command: picks the subcommand, and turns errors into messages and exit codes.

import { readFileSync } from "node:fs";
import { Misuse, readCommandLine } from "./arguments.js";
import { solve } from "./solve.js";
import { words } from "./words.js";

async function main() {
  const request = readCommandLine(process.argv.slice(2));
  switch (request.command) {
    case "help":
      console.log(words.help);
      return 0;
    case "version":
      console.log(JSON.parse(readFileSync(new URL("../../package.json", import.meta.url), "utf8")).version);
      return 0;
    case "solve":
      return solve(request);
    case "check":
      return (await import("./check/check.js")).check(request);
  }
}

// A reader such as `head` may leave early; that is no fault.
process.stdout.on("error", (error) => {
  if (error.code === "EPIPE") return;
  console.error(`tileshark: ${words.cannotWrite("stdout", error.code)}`);
  process.exit(2);
});

try {
  process.exitCode = await main();
} catch (error) {
  if (!(error instanceof Misuse)) throw error;
  console.error(`tileshark: ${error.message}`);
  process.exitCode = 2;
}
