// The learners' programs beside this file, as commands or, far quicker, in this process.

import { readFileSync } from "node:fs";
import { join } from "node:path";

const file = (puzzle) => join(import.meta.dirname, puzzle === "shark" ? "shark.cjs" : "game2048.cjs");

export const commandOf = (puzzle, bug) => [process.execPath, file(puzzle), bug];

const compile = (puzzle) => new Function("require", "process", "console", readFileSync(file(puzzle), "utf8"));
const PROGRAMS = { 2048: compile("2048"), shark: compile("shark") };

export function answerOf(puzzle, bug, input) {
  let answer;
  const fs = { readFileSync: () => input };
  PROGRAMS[puzzle](() => fs, { argv: commandOf(puzzle, bug) }, { log: (value) => (answer = value) });
  return answer;
}

/** How a program ends that prints `stdout`. */
export const exit = (stdout, more) => ({
  stdout: `${stdout}\n`,
  stderr: "",
  status: 0,
  didRead: true,
  ...more,
});

export const runnerOf = (puzzle, bug) => async (input) => exit(answerOf(puzzle, bug, input));
