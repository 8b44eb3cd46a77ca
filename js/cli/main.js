#!/usr/bin/env node
// The `tileshark` command: picks the subcommand, and turns errors into messages and exit codes.

import { readCommandLine } from "./arguments.js";
import { version } from "./installed.js";
import { Misuse } from "./misuse.js";
import { words } from "./words.js";

/**
 * The subcommands are imported late: they need the built solver, and a missing one deserves a message.
 * @returns {Promise<number>} The exit code.
 */
async function main() {
  const request = readCommandLine(process.argv.slice(2));
  switch (request.command) {
    case "help":
      console.log(words.help);
      return 0;
    case "version":
      console.log(version());
      return 0;
    case "solve":
      return (await import("./solve.js")).solve(request);
    case "check":
      return (await import("./check.js")).checkPrograms(request);
    case "cases":
      return (await import("./cases.js")).writeCases(request);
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
  const { name, code, message } = /** @type {NodeJS.ErrnoException} */ (error);
  const notBuilt = code === "ERR_MODULE_NOT_FOUND" && /[\\/]dist[\\/][\w-]+\.js'/.test(message);
  const known = notBuilt ? words.notBuilt : name === "TimeLimitError" && words.unsolved;
  if (!known && !(error instanceof Misuse)) throw error;
  console.error(`tileshark: ${known || message}`);
  process.exitCode = 2;
}
