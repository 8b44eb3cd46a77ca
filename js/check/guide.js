// Checks a program that its author runs by hand, one board at a time, in as few rounds as it can.
//
// Every variant of every known mistake predicts an answer for each board. Those that have predicted all
// the answers so far are still in the running, and the next board is the one that splits them best:
//
//     board   right   merges twice   greedy   four moves
//       A       8         16           8          8        singles out one
//       B      32         64           8         16        tells all four apart, so it is asked

import { range } from "../lists.js";
import { random } from "../random.js";
import { distinct, traps } from "./boards.js";
import { standsAlone } from "./diagnose.js";

/** @import { Prediction } from "tileshark" */
/** @import { Advice, Puzzle, Round } from "./types.js" */

/** Random boards to choose from, beside the traps, the rare events and the edge cases. */
const RANDOM_BOARDS = 48;
/** The models take too long on a larger board to be asked about many. */
const LARGEST = 6;
/** A mistake must predict this many wrong answers to be named. Bugs that are on no list often match fewer. */
const WRONG_TO_NAME = 5;
/** Less than this, in bits, is rounding. */
const NOTHING = 1e-9;

/** @type {(values: number[]) => number} */
const sum = (values) => values.reduce((a, b) => a + b, 0);

/** @type {(lists: string[][]) => string[]} The first of each list, then the second of each, and so on. */
const inTurn = (lists) =>
  range(Math.max(...lists.map(({ length }) => length))).flatMap((i) =>
    lists.flatMap((list) => list[i] ?? []),
  );

/**
 * The chance of each answer, if each mistake is as likely as another, however many variants it has.
 * @param {Prediction[]} predictions
 */
function chances(predictions) {
  /** @type {Map<string, number>} */
  const variants = new Map();
  for (const { id } of predictions) variants.set(id, (variants.get(id) ?? 0) + 1);
  /** @type {Map<Prediction["answer"], number>} */
  const chance = new Map();
  for (const { id, answer } of predictions) {
    chance.set(answer, (chance.get(answer) ?? 0) + 1 / variants.size / Number(variants.get(id)));
  }
  return chance;
}

/** @type {(predictions: Prediction[]) => number} */
const entropy = (predictions) => sum([...chances(predictions).values()].map((p) => -p * Math.log2(p)));

/**
 * How many bits the answer tells about the mistake. What it tells only about the variant is of no use.
 * @param {Prediction[]} predictions
 */
function information(predictions) {
  const ids = [...new Set(predictions.map(({ id }) => id))];
  const within = ids.map((id) => entropy(predictions.filter((each) => each.id === id)));
  return entropy(predictions) - sum(within) / ids.length;
}

/**
 * How seldom other mistakes give the same answers, in bits.
 * @param {Prediction[]} predictions Of the mistake to confirm.
 * @param {Prediction[]} all
 * @param {(answer: Prediction["answer"]) => boolean} counts
 */
function surprise(predictions, all, counts) {
  const usual = chances(all);
  const counted = [...chances(predictions)].filter(([answer]) => counts(answer));
  return sum(counted.map(([answer, p]) => -p * Math.log2(Number(usual.get(answer)))));
}

export class Guide {
  #puzzle;
  /** The edge cases, the rare events and the traps. Few are tried by hand, so no kind waits for another. */
  #chosen;
  /** The boards to choose from, smallest first. */
  #boards;
  /** @type {Map<string, { expected: number, predictions: Prediction[] }>} */
  #known = new Map();

  /** @param {Puzzle} puzzle */
  constructor(puzzle) {
    this.#puzzle = puzzle;
    // A bug that no model knows has the most room to show on a large board.
    const edges = puzzle.edges(random(1)).toSorted((a, b) => puzzle.size(b) - puzzle.size(a));
    this.#chosen = [...new Set(inTurn([edges, puzzle.rare, traps(puzzle)]))];
    this.#boards = this.#first(this.#chosen.length + RANDOM_BOARDS)
      .filter((board) => puzzle.size(board) <= LARGEST)
      .sort((a, b) => puzzle.size(a) - puzzle.size(b));
  }

  /**
   * The advice depends on nothing but the rounds, so one is taken back by leaving it out.
   * The first call takes a few seconds for 2048, and the rest no time.
   * @param {Round[]} answered
   * @returns {Advice}
   */
  advise(answered) {
    const rounds = answered.map((round) => ({ ...round, expected: this.#study(round.board).expected }));
    const wrong = rounds.filter(({ answer, expected }) => answer !== expected);
    const failure = wrong.toSorted((a, b) => a.board.length - b.board.length)[0] ?? null;

    const variants = this.#study(this.#boards[0]).predictions;
    const fits = variants.map((_, i) =>
      rounds.every(
        ({ board, answer }) => answer !== null && answer === this.#study(board).predictions[i].answer,
      ),
    );
    const fitting = this.#puzzle.mistakes.filter(({ id }) =>
      variants.some((it, i) => fits[i] && it.id === id),
    );

    /** @type {(stage: Advice["stage"], next?: string) => Advice} */
    const advice = (stage, next) => ({
      stage,
      rounds,
      failure,
      named: stage === "named" ? fitting : [],
      next: next ?? null,
    });
    const asked = new Set(rounds.map(({ board }) => board));

    /** @param {(running: Prediction[], all: Prediction[], expected: number) => number} merit */
    const best = (merit) =>
      this.#best(asked, ({ expected, predictions }) => {
        // A variant that is too slow to try tells nothing, just like one that is right.
        const all = predictions.map(({ id, answer }) => ({ id, answer: answer ?? expected }));
        const running = all.filter((_, i) => fits[i]);
        return merit(running, all, expected);
      });

    if (!failure) {
      const next = best((running, _, answer) => information([...running, { id: "none", answer }]));
      if (next) return advice("exposing", next);
      // What is left to find is on no list, so nothing predicts it.
      const unasked = this.#first(asked.size + 1).find((board) => !asked.has(board));
      return advice("searching", unasked);
    }
    if (fitting.length === 0) return advice("unexplained");
    /** @param {boolean} isRight */
    const toConfirm = (isRight) =>
      best((running, all, expected) => surprise(running, all, (answer) => (answer === expected) === isRight));
    if (!standsAlone(fitting) || wrong.length < WRONG_TO_NAME) {
      const next = standsAlone(fitting) ? toConfirm(false) : best(information);
      return advice(next ? "narrowing" : "unexplained", next);
    }
    // Last, it must be right where others are not, or any bug that loses most lines would fit it.
    const next = wrong.at(-1) === rounds.at(-1) ? toConfirm(true) : undefined;
    return advice(next ? "narrowing" : "named", next);
  }

  /** @param {string} board */
  #study(board) {
    const known = this.#known.get(board) ?? {
      expected: this.#puzzle.solve(board).answer,
      predictions: this.#puzzle.predict(board),
    };
    this.#known.set(board, known);
    return known;
  }

  /**
   * The smallest of the new boards with the most merit, unless none has any.
   * @param {Set<string>} asked
   * @param {(known: { expected: number, predictions: Prediction[] }) => number} merit
   */
  #best(asked, merit) {
    const boards = this.#boards.filter((board) => !asked.has(board));
    const merits = boards.map((board) => merit(this.#study(board)));
    const most = Math.max(...merits);
    return most > NOTHING ? boards[merits.findIndex((each) => each > most - NOTHING)] : undefined;
  }

  /**
   * The chosen boards, then random ones.
   * @param {number} count
   */
  #first(count) {
    const below = random(1);
    return [...distinct(count, this.#chosen, () => this.#puzzle.random(below, false))];
  }
}
