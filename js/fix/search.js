// Tries edits until one passes every board. The likeliest go first, in waves that each share a build.
// An edit that only fails fewer boards is a step, from which the search goes on as well.

import { clash } from "./edits/index.js";
import { remembered } from "./nodes.js";
import { prove } from "./proof.js";
import { missesOf, Rig } from "./rig.js";
import { costOfStep } from "./step-cost.js";
import { fitting, sitesOf } from "./switches.js";

/** @import { Board, Edit, Parsed, Request, Trial } from "./types.js" */
/** @import { Stage } from "./rehearsal.js" */
/** @import { Test } from "./rig.js" */

/**
 * The program after some steps.
 * @typedef {object} Base
 * @property {Edit[]} steps
 * @property {number} cost
 * @property {Map<Board, Trial>} trials
 * @property {Edit[]} waiting The edits that are in no wave yet.
 * @property {Edit[]} unswitched Those of them that need a build of their own.
 * @property {Wave[]} waves
 * @property {number[]} next For each of the failing boards that lead in turn, the wave that it has yet to see.
 *
 * @typedef {object} Wave
 * @property {Edit[]} edits
 * @property {Rig} [rig]
 *
 * @typedef {{ base: Base, lead: number, cost: number, wave(): Wave | Promise<Wave> }} Task
 */

const MOST_STEPS = 3;
/** Where two bugs spoil one board, another may show that an edit mends one of them. */
const LEADS = 3;
const COST_OF_LEAD = 2;
const GUARDS = 3;
const REHEARSED = { waves: 24, refuted: 12 };
/** Where a wave needs no build, a small one lets the search change its mind soon. */
const WAVE = { plain: 200, switched: 900 };
/** A build for one edit takes as long as hundreds of trials, so each makes the next less welcome. */
const COST_OF_BUILD = 0.5;
/** An edited program may take this many times the steps of the unedited one. */
const SLACK = 6;

/** A board that joined later counts as failed. @type {Trial} */
const UNTRIED = { outcome: "wrong", steps: 0 };

export class Search {
  #request;
  #program;
  #edits;
  #stage;
  /** Quick ones, and those that have refuted an edit which passed them all. */
  #boards;
  /** @type {Base[]} */
  #bases = [];
  /** @type {Map<Board, number>} How many edits each board has stopped. The strictest go first. */
  #kills = new Map();
  /** @type {Set<string>} Steps that have the same outcome on every board are the same step. */
  #seen = new Set();
  /** @type {Set<Edit>} */
  #helpful = new Set();
  /** @type {(edit: Edit) => ReturnType<typeof sitesOf>} */
  #sitesOf = remembered((edit) => (this.#program.syntax.switches ? sitesOf(this.#program, edit) : []));
  #builtAlone = 0;
  #refuted = 0;

  /**
   * @param {Request} request
   * @param {Parsed} program
   * @param {Edit[]} edits The likeliest first.
   * @param {Stage} stage
   */
  constructor(request, program, edits, stage) {
    this.#stage = stage;
    this.#request = request;
    this.#program = program;
    this.#edits = edits;
    this.#boards = request.boards.quick.map(stage.board);
  }

  /** @returns {Promise<Edit[] | undefined>} */
  async run() {
    const root = this.#base([], 0, new Map());
    if (!(await this.#survey(root))) return undefined;
    for (let waves = 0; !this.#isSpent(waves); waves++) {
      const [task] = this.#bases.flatMap((base) => this.#tasks(base)).sort((a, b) => a.cost - b.cost);
      if (!task) return undefined;
      const { base, lead } = task;
      const wave = await task.wave();
      const fix = await this.#tryWave(base, wave, lead);
      if (fix) return fix;
    }
    return undefined;
  }

  /** @param {number} waves A rehearsal ends after some, or once it keeps passing what the proof refutes. */
  #isSpent(waves) {
    return this.#stage.isRehearsal && (waves >= REHEARSED.waves || this.#refuted >= REHEARSED.refuted);
  }

  /** @param {Board} board The steps of a plain right solution, which visits each cell a few times in each move. */
  #usualSteps({ size }) {
    return this.#request.clues.puzzle === "shark" ? 10_000 : 4 ** this.#stage.moves * 5 * (size + 1) ** 2;
  }

  /**
   * @param {Edit[]} steps
   * @param {Edit} edit
   */
  #cost(steps, edit) {
    const isTwin = steps.some(({ likeness }) => likeness === edit.likeness);
    const gain = steps.length > 0 && this.#helpful.has(edit) ? 3 : isTwin ? 2 : 0;
    return edit.cost - gain;
  }

  /**
   * @param {Edit[]} steps
   * @param {number} cost
   * @param {Base["trials"]} trials
   */
  #base(steps, cost, trials) {
    const edits = this.#edits
      .filter((edit) => !steps.some((step) => clash(step, edit)))
      .sort((a, b) => this.#cost(steps, a) - this.#cost(steps, b));
    const waiting = edits.filter((edit) => this.#sitesOf(edit));
    const unswitched = edits.filter((edit) => !this.#sitesOf(edit));
    /** @type {Base} */
    const base = { steps, cost, trials, waiting, unswitched, waves: [], next: Array(LEADS).fill(0) };
    this.#bases.push(base);
    return base;
  }

  /**
   * What can be tried next on a base.
   * @param {Base} base
   * @returns {Task[]}
   */
  #tasks(base) {
    const { waves, next, waiting, unswitched } = base;
    /** @type {(edit: Edit | undefined, lead: number, extra: number, wave: Task["wave"]) => Task[]} */
    const task = (edit, lead, extra, wave) =>
      edit ? [{ base, lead, cost: base.cost + this.#cost(base.steps, edit) + extra, wave }] : [];
    return [
      ...next.flatMap((at, lead) =>
        task(waves[at]?.edits[0], lead, COST_OF_LEAD * lead, () => waves[next[lead]++]),
      ),
      ...(next[0] < waves.length
        ? []
        : task(waiting[0], 0, 0, async () => {
            await this.#addWave(base);
            return waves[next[0]++];
          })),
      ...task(unswitched[0], 0, COST_OF_BUILD * (3 + this.#builtAlone), () => this.#buildAlone(base)),
    ];
  }

  /**
   * @param {Edit[]} fixed
   * @param {Edit[]} edits
   */
  #open(fixed, edits) {
    // What a stray read finds depends on the build, so such a program is held to its arrays from the start.
    return Rig.open(this.#request, this.#stage.program, { fixed, edits, checked: this.#request.strays });
  }

  /**
   * An edit that has no switch is built in.
   * @param {Base} base
   * @returns {Promise<Wave>}
   */
  async #buildAlone({ steps, unswitched }) {
    const edits = unswitched.splice(0, 1);
    this.#builtAlone++;
    return { edits, rig: await this.#open([...steps, ...edits], []) };
  }

  /**
   * Builds as many of the next edits as fit.
   * @param {Base} base
   */
  async #addWave(base) {
    const most =
      (this.#program.syntax.switches ? WAVE.switched : WAVE.plain) / (base.waves.length > 0 ? 1 : 2);
    const taken = fitting(base.waiting.slice(0, most), (edit) => this.#sitesOf(edit) ?? []);
    base.waiting = base.waiting.filter((edit) => !taken.has(edit));
    const edits = [...taken];
    base.waves.push({ edits, rig: await this.#open(base.steps, edits) });
  }

  /**
   * Runs the program as it is, and says whether it fails here too.
   * @param {Base} root
   */
  async #survey(root) {
    await this.#addWave(root);
    const [{ rig }] = root.waves;
    if (!rig) return false;
    const tests = this.#boards.map((board) => ({
      ...board,
      steps: Math.min(2e9, 20 * this.#usualSteps(board)),
    }));
    const trials = await rig.tryAsItIs(tests, tests.length);
    root.trials = new Map(this.#boards.map((board, i) => [board, trials[i]]));
    const slow = this.#boards.filter((board, i) => trials[i].steps > 4 * this.#usualSteps(board));
    return missesOf(trials) > 0 && !(this.#stage.isRehearsal && slow.length > trials.length / 2);
  }

  /**
   * @param {Base} base
   * @param {Board} board
   * @param {number} slack
   * @returns {Test}
   */
  #test(base, board, slack) {
    const [{ outcome, steps }, usual] = [base.trials.get(board) ?? UNTRIED, this.#usualSteps(board)];
    // A run that ran out of steps tells nothing. One that crashed by itself had more to go.
    const own = outcome !== "crashed" ? steps : steps < SLACK * usual ? 2 * steps : 0;
    return { ...board, steps: Math.min(2e9, Math.round(slack * Math.max(own, usual))) };
  }

  /**
   * One failing board, then some that pass, which a true step passes too, then all the others.
   * @param {Base} base
   * @param {number} lead
   */
  #order({ trials }, lead) {
    /** @param {Board} board */
    const passes = (board) => trials.get(board)?.outcome === "right";
    const failing = this.#boards.filter((board) => trials.has(board) && !passes(board));
    /** @param {Board} board */
    const effort = (board) => board.size + Math.log(1 + (trials.get(board)?.steps ?? 0)) / 10;
    const first = failing.sort((a, b) => effort(a) - effort(b))[lead];
    if (!first) return undefined;
    const others = this.#boards
      .filter((board) => board !== first)
      .sort((a, b) => (this.#kills.get(b) ?? 0) - (this.#kills.get(a) ?? 0));
    const guards = others.filter(passes).slice(0, GUARDS);
    return [first, ...guards, ...others.filter((board) => !guards.includes(board))];
  }

  /**
   * @param {Base} base
   * @param {Wave} wave
   * @param {number} lead
   */
  async #tryWave(base, { edits, rig }, lead) {
    if (!rig) return undefined;
    const built = edits.filter((edit) => rig.has(edit));
    /** @type {{ edit: Edit, streak: number }[]} */
    const hopeful = [];
    // The first few are the likeliest by far, so they do not wait for the rest.
    const few = base.waves.length === 1 && lead === 0 ? 40 : 0;
    for (const batch of [built.slice(0, few), built.slice(few)]) {
      const boards = this.#order(base, lead);
      if (!boards) return undefined;
      const tests = boards.map((board, i) => this.#test(base, board, i ? SLACK : 2));
      const results = await rig.try(batch, tests, 0);
      for (const [i, trials] of results.entries()) {
        const [edit, streak] = [batch[i], trials.length - missesOf(trials)];
        if (streak === boards.length) {
          const fix = await this.#offer(base, edit, rig);
          if (fix || this.#isSpent(0)) return fix;
        } else if (streak > 0) this.#kills.set(boards[streak], 1 + (this.#kills.get(boards[streak]) ?? 0));
        const endsCrash = base.trials.get(boards[0])?.outcome === "crashed" && trials[0].outcome === "wrong";
        if (streak > 0 || endsCrash) hopeful.push({ edit, streak });
      }
    }
    if (base.steps.length + 1 === MOST_STEPS) return undefined;
    const best = hopeful
      .sort((a, b) => Math.min(b.streak, 6) - Math.min(a.streak, 6))
      .slice(0, Math.min(16, Math.ceil(built.length / 30)));
    const sure =
      lead === 0 && base.steps.length === 0 ? built.filter(({ isSure }) => isSure).slice(0, 3) : [];
    await this.#takeSteps(base, [...new Set([...sure, ...best.map(({ edit }) => edit)])], rig);
    return undefined;
  }

  /**
   * An edit has passed the quick boards. If it fails another, that one joins them.
   * @param {Base} base
   * @param {Edit} edit
   * @param {Rig} rig
   */
  async #offer(base, edit, rig) {
    const edits = [...base.steps, edit];
    /** @param {Board[]} boards */
    const sieve = async (boards) => {
      if (boards.length === 0) return undefined;
      const tests = boards.map((board) => this.#test(base, board, 30));
      const [trials] = await rig.try([edit], tests, 0);
      return missesOf(trials) > 0 ? boards[trials.length - 1] : undefined;
    };
    // What has refuted one edit often refutes the next.
    if (await sieve(this.#boards.slice(this.#request.boards.quick.length))) return undefined;
    const result = await prove(this.#request, this.#program, edits, sieve);
    if (result === true) return this.#fewest(edits);
    this.#refuted++;
    if (result && !this.#boards.some(({ text }) => text === result.text)) {
      const board = this.#stage.board(result);
      this.#boards.push(board);
      this.#kills.set(board, 1e6);
    }
    return undefined;
  }

  /**
   * An early step may have helped only by chance.
   * @param {Edit[]} edits
   * @returns {Promise<Edit[]>}
   */
  async #fewest(edits) {
    for (const step of edits.slice(0, -1)) {
      const rest = edits.filter((edit) => edit !== step);
      if ((await prove(this.#request, this.#program, rest)) === true) return this.#fewest(rest);
    }
    return edits;
  }

  /**
   * Tries the most hopeful edits on all the boards, and makes bases of the best.
   * @param {Base} base
   * @param {Edit[]} edits
   * @param {Rig} rig
   */
  async #takeSteps(base, edits, rig) {
    const boards = [...this.#boards];
    const before = boards.map((board) => base.trials.get(board) ?? UNTRIED);
    const tests = boards.map((board) => this.#test(base, board, SLACK));
    const [sure, others] = [edits.filter(({ isSure }) => isSure), edits.filter(({ isSure }) => !isSure)];
    const results = [
      ...(await rig.try(sure, tests, tests.length)),
      ...(await rig.try(others, tests, missesOf(before))),
    ];
    const steps = [...sure, ...others]
      .map((edit, i) => ({ edit, trials: results[i], cost: costOfStep(edit, before, results[i]) }))
      .filter(({ cost }) => cost < Infinity)
      .sort((a, b) => a.cost - b.cost);
    for (const { edit } of steps) this.#helpful.add(edit);
    let taken = 0;
    for (const { edit, trials, cost } of steps) {
      const outcomes = trials.map(({ outcome }) => outcome[0]).join("");
      if (this.#seen.has(outcomes) || ++taken > 2) continue;
      this.#seen.add(outcomes);
      this.#base(
        [...base.steps, edit],
        base.cost + cost,
        new Map(boards.map((board, i) => [board, trials[i]])),
      );
    }
  }
}
