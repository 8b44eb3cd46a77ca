// A program that tries many edits on many boards in one run. Each language's harness reads
//
//     BOARDS EDITS MISSES
//     ANSWER STEPS BOARD      for each board, with "," for a space in either and "/" for a line end
//     EDIT                    for each edit: its switches as COUNT SITE VARIANT…, or its source in JSON
//
// and writes a line for each edit, such as "R310 R95 W120 ": right, wrong or crashed, and the steps
// that it took. It leaves an edit once that has missed more than MISSES boards.

import { applied } from "../languages/text.js";
import { splicesOf } from "./layout.js";
import { variantsBlamed, withSwitches } from "./switches.js";

/** @import { Program } from "../check/types.js" */
/** @import { Board, Edit, Parsed, Request, Trial } from "./types.js" */

/**
 * @typedef {Board & { steps: number }} Test A board, and the most steps to spend on it.
 * @typedef {Pick<Request, "build" | "jobs">} Tools
 */

/** Each finds errors that the last one's hid. */
const MOST_BUILDS = 8;
/** Only a loop that counts no steps takes this long. */
const SECONDS = 6;

/** @type {Record<string, Trial["outcome"]>} */
const OUTCOMES = { R: "right", W: "wrong", C: "crashed" };

/** @param {string} text */
const asWord = (text) => text.replaceAll(" ", ",").replaceAll("\n", "/");

/** The edit that changes nothing. @type {Edit} */
const NO_EDIT = { kind: "insert", cost: 0, changes: [] };

/** @param {Trial[]} trials */
export const missesOf = (trials) => trials.filter(({ outcome }) => outcome !== "right").length;

/**
 * Shares items out among runs that go side by side.
 * @template T, R
 * @param {T[]} items
 * @param {number} jobs
 * @param {(share: T[]) => Promise<R[]>} run
 */
async function sideBySide(items, jobs, run) {
  const count = Math.min(jobs, items.length);
  const shares = Array.from({ length: count }, (_, job) => items.filter((_, i) => i % count === job));
  const results = await Promise.all(shares.map(run));
  return items.map((_, i) => results[i % count][Math.floor(i / count)]);
}

export class Rig {
  #tools;
  #program;
  #lines;
  /** Where C cannot fork, its harness makes one trial in a run, and says so when it is first asked. */
  #isSingle = false;

  /**
   * @param {Tools} tools
   * @param {Program} program
   * @param {Map<Edit, () => string>} lines How the harness is told of each edit.
   */
  constructor(tools, program, lines) {
    this.#tools = tools;
    this.#program = program;
    this.#lines = lines;
  }

  /**
   * @param {Tools} tools
   * @param {Parsed} parsed
   * @param {object} [options]
   * @param {Edit[]} [options.fixed] Edits that are always on.
   * @param {Edit[]} [options.edits] Those that do not compile are left out.
   * @param {boolean} [options.checked] Whether C and C++ check their indices.
   * @returns {Promise<Rig | undefined>}
   */
  static async open(tools, parsed, { fixed = [], edits: given = [], checked = false } = {}) {
    const { language, syntax, source } = parsed;
    /** @param {string} text */
    const build = (text) => tools.build({ language, source: text, checksIndexes: checked });
    const edits = [NO_EDIT, ...given];
    const { counted } = syntax;
    if (counted) {
      const program = await build(syntax.harness("", parsed, checked));
      /** @param {Edit} edit */
      const line = (edit) => JSON.stringify(counted(applied(source, splicesOf(parsed, [...fixed, edit]))));
      if (typeof program === "string") return undefined;
      return new Rig(tools, program, new Map(edits.map((edit) => [edit, () => line(edit)])));
    }
    const switched = withSwitches(
      parsed,
      fixed.flatMap(({ changes }) => changes),
      edits,
    );
    const dropped = new Set();
    for (let builds = 0; builds < MOST_BUILDS; builds++) {
      const text = syntax.harness(switched.source(dropped), parsed, checked);
      const program = await build(text);
      if (typeof program !== "string") {
        /** @type {Map<Edit, () => string>} An edit that is always on needs no switch. */
        const lines = new Map(fixed.map((edit) => [edit, () => "0"]));
        for (const [i, own] of switched.settings.entries()) {
          const line = [own.length, ...own.flatMap(({ site, variant }) => [site, variant])].join(" ");
          if (!own.some(({ variant }) => dropped.has(variant))) lines.set(edits[i], () => line);
        }
        return new Rig(tools, program, lines);
      }
      const blamed = variantsBlamed(text, program);
      if (blamed.length === 0) break;
      for (const variant of blamed) dropped.add(variant);
    }
    return undefined;
  }

  /** @param {Edit} edit */
  has(edit) {
    return this.#lines.has(edit);
  }

  /**
   * Tries each edit on the boards in order, until it has missed more than `misses` of them.
   * @param {Edit[]} edits
   * @param {Test[]} tests
   * @param {number} misses
   */
  try(edits, tests, misses) {
    return sideBySide(edits, this.#tools.jobs, (share) => this.#tryInTurn(share, tests, misses, SECONDS));
  }

  /**
   * Tries the program with no edit but the fixed ones. A board that its job did not reach has no trial.
   * @param {Test[]} tests
   * @param {number} misses For each job.
   */
  tryAsItIs(tests, misses, seconds = SECONDS) {
    return sideBySide(
      tests,
      this.#tools.jobs,
      async (share) => (await this.#tryInTurn([NO_EDIT], share, misses, seconds))[0],
    );
  }

  /**
   * @param {Edit[]} edits
   * @param {Test[]} tests
   * @param {number} misses
   * @param {number} seconds One trial may take this long.
   * @returns {Promise<Trial[][]>}
   */
  async #tryInTurn(edits, tests, misses, seconds) {
    /** @type {Trial[][]} */
    const results = [];
    /** @type {Trial[]} Of the edit that the last run left unfinished. */
    let begun = [];
    while (results.length < edits.length) {
      const next = edits.slice(results.length, begun.length > 0 ? results.length + 1 : undefined);
      const [rest, left] = [tests.slice(begun.length), misses - missesOf(begun)];
      for (const trials of await this.#run(next, rest, left, seconds)) {
        begun.push(...trials);
        if (begun.length < tests.length && missesOf(begun) <= misses) break;
        results.push(begun);
        begun = [];
      }
    }
    return results;
  }

  /**
   * As many trials as one run gets done, and at least one.
   * @param {Edit[]} edits
   * @param {Test[]} tests
   * @param {number} misses
   * @param {number} seconds
   * @returns {Promise<Trial[][]>}
   */
  async #run(edits, tests, misses, seconds) {
    /** @param {Edit} edit */
    const line = (edit) => this.#lines.get(edit)?.();
    if (this.#isSingle) {
      const [{ text, answer, steps }] = tests;
      const exit = await this.#program.run(`-1 ${steps} ${line(edits[0])}\n${text}`, { seconds });
      const isRight = exit.stdout.trim().replace(/\s+/g, " ") === answer;
      const outcome = exit.status !== 0 || exit.stopped ? "crashed" : isRight ? "right" : "wrong";
      return [[{ outcome, steps: Number(/steps (\d+)/.exec(exit.stderr)?.[1] ?? 0) }]];
    }
    const input = [
      `${tests.length} ${edits.length} ${misses}`,
      ...tests.map(({ text, answer, steps }) => `${asWord(answer)} ${steps} ${asWord(text)}`),
      ...edits.map(line),
    ];
    const { stdout, stopped } = await this.#program.run(`${input.join("\n")}\n`, { seconds });
    if (stdout.startsWith("single")) {
      this.#isSingle = true;
      return this.#run(edits, tests, misses, seconds);
    }
    const results = stdout
      .split("\n")
      .slice(0, edits.length)
      .map((row) =>
        [...row.matchAll(/([RWC])(\d+) /g)].map(([, letter, steps]) => ({
          outcome: OUTCOMES[letter],
          steps: Number(steps),
        })),
      );
    // The trial under way is to blame for the harness's death, but for a timeout only if it had all the time.
    const isCutShort = !stdout.endsWith("\n") || stdout.split("\n").length <= edits.length;
    const last = results[results.length - 1];
    const isOver = last.length === tests.length || missesOf(last) > misses;
    if (isCutShort && !isOver && (!stopped || results[0].length === 0))
      last.push({ outcome: "crashed", steps: 0 });
    return results;
  }
}
