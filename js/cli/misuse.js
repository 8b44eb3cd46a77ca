// What is the fault of the user or the machine, and not of the program under test.

import { shown } from "./columns.js";
import { words } from "./words.js";

/** It ends the command with a message on stderr and exit code 2. */
export class Misuse extends Error {
  /** @param {string} message It may quote a file's name, which must not steer the terminal. */
  constructor(message) {
    super(message.replace(/.+/g, shown));
  }
}

/** @type {(say: typeof words.cannotRead) => <T>(path: string, work: () => T) => T} */
const naming = (say) => (path, work) => {
  try {
    return work();
  } catch (error) {
    if (error instanceof Misuse) throw error;
    throw new Misuse(say(path, /** @type {NodeJS.ErrnoException} */ (error).code));
  }
};

/** Each does some work on a path, and turns the system's error into one that names it. */
export const [reading, writing] = [words.cannotRead, words.cannotWrite].map(naming);
