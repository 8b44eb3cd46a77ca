// The command line as a checked request.

import { parseArgs } from "node:util";
import { words } from "./words.js";

/** The user's fault, not the program's under test: a message on stderr and exit code 2. */
export class Misuse extends Error {}

/**
 * @typedef {{ puzzle: "2048" | "shark", maxMoves: number, seconds: number, json: boolean }} Common
 * @typedef {Common & { command: "solve", file?: string, steps: boolean }} SolveRequest
 * @typedef {Common & { command: "check", program: string[], cases?: number, seed: number }} CheckRequest
 */

const OPTIONS = /** @type {const} */ ({
  moves: { type: "string" },
  timeout: { type: "string" },
  cases: { type: "string" },
  seed: { type: "string" },
  steps: { type: "boolean" },
  json: { type: "boolean" },
  help: { type: "boolean", short: "h" },
  version: { type: "boolean", short: "v" },
});

const ALLOWED = {
  solve: ["moves", "timeout", "json", "steps"],
  check: ["moves", "timeout", "json", "cases", "seed"],
};

/**
 * @param {Record<string, string | boolean | undefined>} values
 * @param {string} name
 * @param {number} least
 * @param {number} most
 */
function number(values, name, least, most) {
  const text = values[name];
  if (text === undefined) return undefined;
  const whole = Number.isInteger(least);
  const spelled = typeof text === "string" && (whole ? /^\d+$/ : /^\d*\.?\d+$/).test(text);
  if (spelled && Number(text) >= least && Number(text) <= most) return Number(text);
  throw new Misuse(words.badNumber(name, text === true ? "" : String(text), least, most, whole));
}

/**
 * @param {string[]} args
 * @returns {SolveRequest | CheckRequest | { command: "help" } | { command: "version" }}
 */
export function readCommandLine(args) {
  const dashes = args.includes("--") ? args.indexOf("--") : args.length;
  const after = args.slice(dashes + 1);
  // Not strict, so that every complaint is our own and in the user's language.
  const { values, positionals } = parseArgs({ args: args.slice(0, dashes), options: OPTIONS, strict: false });
  if (values.help) return { command: "help" };
  if (values.version) return { command: "version" };

  const [command, puzzle, ...rest] = positionals;
  if (command !== "solve" && command !== "check") throw new Misuse(words.badCommand(command));
  if (puzzle !== "2048" && puzzle !== "shark") throw new Misuse(words.badPuzzle(puzzle));
  if (command === "check" && (rest.length > 0 || !after[0])) throw new Misuse(words.noProgram(puzzle));
  for (const [name, value] of Object.entries(values)) {
    const fits = ALLOWED[command].includes(name) && !(name === "moves" && puzzle === "shark");
    if (!fits)
      throw new Misuse(words.badOption(name.length > 1 ? `--${name}` : `-${name}`, `${command} ${puzzle}`));
    if ((name === "json" || name === "steps") && value !== true) throw new Misuse(words.takesNoValue(name));
  }

  /** @type {Common} */
  const common = {
    puzzle,
    maxMoves: number(values, "moves", 0, 30) ?? 5,
    seconds: number(values, "timeout", 0.001, 86_400) ?? 10,
    json: "json" in values,
  };
  if (command === "check") {
    const seed = number(values, "seed", 0, 2 ** 32 - 1) ?? 1;
    return { ...common, command, program: after, cases: number(values, "cases", 1, 50_000), seed };
  }
  const [file, extra] = [...rest, ...after];
  if (extra !== undefined) throw new Misuse(words.oneFile(extra));
  return { ...common, command, file, steps: "steps" in values };
}
