// For a program that the page cannot run: the command, and one board at a time.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Guide } from "../../js/check/guide.js";
import { puzzleFor } from "../../js/check/puzzles.js";
import { readCommandLine } from "../../js/cli/arguments.js";
import { commandLines, problemNumber, RECIPES } from "../../js/languages/commands.js";
import { languageOfName } from "../../js/languages/languages.js";
import { answerOf } from "./programs/index.js";

/** The most rounds that any variant may take until its first wrong answer, and until it is named. */
const MOST_ROUNDS = { 2048: { expose: 7, name: 13 }, shark: { expose: 2, name: 7 } };

const SELDOM_SHOWN = [
  "max-only-on-merge",
  "max-only-at-full-depth",
  "merges-from-far-end",
  "never-repeats-direction",
];

const PATIENCE = 20;

/** Bugs of the programs in `programs`, with the mistake to name, if it is a known one. */
const BUGS = {
  2048: {
    "no-copy": "state-not-restored",
    cascade: "merges-twice",
    "six-moves": "wrong-move-count",
    "three-moves": "wrong-move-count",
    "two-moves": "wrong-move-count",
    "three-directions": null,
    "one-merge-a-line": null,
    "merge-again-right": null,
  },
  shark: {
    "shallow-copy": "state-not-restored",
    "break-at-empty": "shark-stops-at-gap",
    "two-steps": null,
    "first-prey-only": null,
    "highest-first": null,
    "fish-16-stays": null,
  },
};

/** Answers for a program until the guide has no more to ask, or the patience of a learner is spent. */
function play(guide, program) {
  const rounds = [];
  for (;;) {
    const advice = guide.advise(rounds);
    if (!advice.next || rounds.length === PATIENCE) return advice;
    rounds.push({ board: advice.next, answer: program(advice.next) });
  }
}

const span = (numbers) => [...new Set([Math.min(...numbers), Math.max(...numbers)])].join(" to ");

for (const name of ["2048", "shark"]) {
  const real = puzzleFor(name);
  const predictions = new Map();
  const predict = (board) => predictions.get(board) ?? predictions.set(board, real.predict(board)).get(board);
  const puzzle = { ...real, predict };
  // Most variants answer alike for several rounds, and the advice depends on nothing else.
  const [advice, fresh] = [new Map(), new Guide(puzzle)];
  const guide = {
    advise(rounds) {
      const key = JSON.stringify(rounds);
      return advice.get(key) ?? advice.set(key, fresh.advise(rounds)).get(key);
    },
  };
  const right = (board) => puzzle.solve(board).answer;

  test(`${name}: every variant of every mistake is exposed and named in a few rounds`, (t) => {
    const variants = predict(puzzle.samples[0]);
    for (const { id, twin } of puzzle.mistakes) {
      const [toExpose, toName] = [[], []];
      let unnamed = 0;
      for (const variant of [...variants.keys()].filter((i) => variants[i].id === id)) {
        const { named, rounds } = play(guide, (board) => predict(board)[variant].answer);
        // With too few boards at hand that show it, the guide says nothing.
        if (named.length === 0) unnamed++;
        assert.deepEqual(
          named.map((mistake) => mistake.id).filter((each) => each !== twin),
          named.length ? [id] : [],
        );
        toExpose.push(1 + rounds.findIndex(({ answer, expected }) => answer !== expected));
        toName.push(rounds.length);
      }
      t.diagnostic(
        `${id}: exposed in ${span(toExpose)}, ended in ${span(toName)}, ${unnamed} of ${toName.length} unnamed`,
      );
      assert.ok(unnamed === 0 || SELDOM_SHOWN.includes(id), id);
      assert.ok(Math.max(...toExpose) <= MOST_ROUNDS[name].expose, `${id}: ${toExpose}`);
      assert.ok(Math.max(...toName) <= MOST_ROUNDS[name].name, `${id}: ${toName}`);
    }
  });

  test(`${name}: programs written apart from the models are exposed, and never given a wrong name`, (t) => {
    for (const [bug, id] of Object.entries(BUGS[name])) {
      const { stage, named, failure, rounds } = play(guide, (board) => answerOf(name, bug, board));
      t.diagnostic(`${bug}: ${stage} after ${rounds.length}`);
      assert.ok(failure, bug);
      assert.equal(named[0]?.id ?? null, id, bug);
    }
  });

  test(`${name}: a right program is accused of nothing, and never runs out of new boards`, () => {
    const { rounds, named } = play(guide, right);
    assert.deepEqual(named, []);
    for (let more = 0; more < 3; more++) {
      const { stage, failure, next } = guide.advise(rounds);
      assert.deepEqual([stage, failure], ["searching", null]);
      assert.ok(rounds.every(({ board }) => board !== next));
      rounds.push({ board: next, answer: right(next) });
    }
  });

  test(`${name}: an answer that no mistake gives names none, and can be taken back`, () => {
    const first = guide.advise([]);
    for (const answer of [-1, 2 ** 32 + right(first.next), null]) {
      const { stage, named, failure, next } = guide.advise([{ board: first.next, answer }]);
      assert.deepEqual([stage, named, failure.board, next], ["unexplained", [], first.next, null]);
    }
    assert.deepEqual(fresh.advise([]), first);
  });
}

test("answers that fit one mistake by chance do not name it", () => {
  const puzzle = puzzleFor("shark");
  const guide = new Guide(puzzle);
  const mistaken = (board) => puzzle.predict(board).find(({ id }) => id === "first-fish-not-counted").answer;
  const { rounds } = play(guide, mistaken);
  assert.equal(guide.advise(rounds.slice(0, -1)).stage, "narrowing");
  const last = { ...rounds.at(-1), answer: rounds.at(-1).expected };
  assert.equal(guide.advise(rounds.with(-1, last)).stage, "unexplained");
});

test("at ten moves, a mistake that is too slow to try fits no answer", () => {
  const puzzle = puzzleFor("2048", 10);
  const { stage, named } = new Guide(puzzle).advise([{ board: puzzle.samples[0], answer: 7 }]);
  assert.deepEqual([stage, named], ["unexplained", []]);
});

test("the command reads each language's line as it is meant", () => {
  for (const [language, recipe] of Object.entries(RECIPES)) {
    const [, , ...args] = commandLines(problemNumber("2048", 10), recipe).at(-1).split(" ");
    const { maxMoves, files, program } = readCommandLine(args);
    assert.deepEqual(
      [maxMoves, files.map(languageOfName), program.join(" ")],
      [10, recipe.run ? [] : [language], recipe.run ?? ""],
    );
  }
});
