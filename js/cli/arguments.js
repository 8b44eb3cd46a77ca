// The command line as a checked request.

import { parseArgs } from "node:util";
import { PROBLEMS } from "../check/problems.js";
import { RECIPES } from "../languages/commands.js";
import { languageOfName } from "../languages/languages.js";
import { HINTS } from "../report/hints.js";
import { Misuse } from "./misuse.js";
import { words } from "./words.js";

/**
 * @typedef {{ puzzle: "2048" | "shark", maxMoves: number, seconds: number, json: boolean }} Common
 * @typedef {{ cases?: number, seed: number }} Boards
 * @typedef {Common & { command: "solve", file?: string, steps: boolean }} SolveRequest
 * @typedef {Common & Boards & { command: "cases", folder: string, force: boolean }} CasesRequest
 * @typedef {{ hints: import("../report/types.js").Hint, fixSeconds?: number, out?: string }} Help
 * @typedef {Common & Boards & Help & { command: "check", files: string[], program: string[], tests?: string, exam: boolean }} CheckRequest
 *   One of `files` and `program` is empty.
 */

/** @type {Record<string, { type: "string" | "boolean", short?: string }>} */
const OPTIONS = {
  moves: { type: "string" },
  timeout: { type: "string" },
  "fix-seconds": { type: "string" },
  cases: { type: "string" },
  seed: { type: "string" },
  hints: { type: "string" },
  tests: { type: "string" },
  out: { type: "string" },
  exam: { type: "boolean" },
  steps: { type: "boolean" },
  json: { type: "boolean" },
  force: { type: "boolean" },
  help: { type: "boolean", short: "h" },
  version: { type: "boolean", short: "v" },
};

const ALLOWED = {
  solve: ["moves", "timeout", "json", "steps"],
  check: ["moves", "timeout", "json", "cases", "seed", "tests", "hints", "fix-seconds", "exam", "out"],
  cases: ["moves", "timeout", "cases", "seed", "force"],
};

/**
 * Not strict, so that every complaint is our own and in the user's language.
 * @param {string[]} args
 */
const parse = (args) => parseArgs({ args, options: OPTIONS, strict: false, tokens: true });

/**
 * A file of a language that is not built here may be a script that starts by itself, as `./main.swift` can.
 * @param {string} name
 */
function isSource(name) {
  const language = languageOfName(name);
  return language !== undefined && !(RECIPES[language].build && name.startsWith("./"));
}

/**
 * Our own arguments, and those after `--`. PowerShell removes the `--`, so in a check the first word
 * after the puzzle starts the command too, unless it names a source file.
 * @param {string[]} args
 */
function split(args) {
  const dashes = args.includes("--") ? args.indexOf("--") : args.length;
  const [command, , third] = parse(args.slice(0, dashes)).tokens.filter(
    (token) => token.kind === "positional",
  );
  if (command?.value === "check" && third && !isSource(third.value))
    return [args.slice(0, third.index), args.slice(third.index)];
  return [args.slice(0, dashes), args.slice(dashes + 1)];
}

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
 * @returns {SolveRequest | CheckRequest | CasesRequest | { command: "help" } | { command: "version" }}
 */
export function readCommandLine(args) {
  const [own, after] = split(args);
  const { values, positionals } = parse(own);
  if (values.help) return { command: "help" };
  if (values.version) return { command: "version" };

  const [command, puzzleName, ...rest] = positionals;
  if (command !== "solve" && command !== "check" && command !== "cases")
    throw new Misuse(words.badCommand(command));
  const named = PROBLEMS.get(puzzleName);
  if (!named) throw new Misuse(words.badPuzzle(puzzleName));
  for (const [name, value] of Object.entries(values)) {
    const fits = ALLOWED[command].includes(name) && !(name === "moves" && named.puzzle === "shark");
    if (!fits)
      throw new Misuse(
        words.badOption(name.length > 1 ? `--${name}` : `-${name}`, `${command} ${puzzleName}`),
      );
    if (OPTIONS[name].type === "boolean" && value !== true) throw new Misuse(words.takesNoValue(name));
  }

  /** @type {Common} */
  const common = {
    puzzle: named.puzzle,
    maxMoves: number(values, "moves", 0, 30) ?? named.maxMoves,
    seconds: number(values, "timeout", 0.001, 86_400) ?? 10,
    json: "json" in values,
  };
  const boards = {
    cases: number(values, "cases", 1, 50_000),
    seed: number(values, "seed", 0, 2 ** 32 - 1) ?? 1,
  };
  if (command === "check") {
    const { tests, out, hints: asked = "line" } = values;
    const hints = HINTS.slice(1).find((hint) => hint === asked);
    if (!hints) throw new Misuse(words.badHints(asked === true ? "" : `${asked}`));
    if (rest.length > 0 === Boolean(after[0])) throw new Misuse(words.noProgram(puzzleName));
    if (typeof tests === "boolean" || tests === "") throw new Misuse(words.noFolder("--tests tests"));
    if (typeof out === "boolean" || out === "") throw new Misuse(words.noFolder("--out reports"));
    const fixSeconds = number(values, "fix-seconds", 0, 86_400);
    const help = { hints, fixSeconds, out };
    return {
      ...common,
      ...boards,
      ...help,
      command,
      files: rest,
      program: after,
      tests,
      exam: "exam" in values,
    };
  }
  const [path, extra] = [...rest, ...after];
  if (command === "cases") {
    if (!path || extra !== undefined) throw new Misuse(words.noFolder(`tileshark cases ${puzzleName} tests`));
    return { ...common, ...boards, command, folder: path, force: "force" in values };
  }
  if (extra !== undefined) throw new Misuse(words.oneFile(extra));
  return { ...common, command, file: path, steps: "steps" in values };
}
