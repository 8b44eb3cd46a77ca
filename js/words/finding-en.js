// Findings in English. Each sentence says only what the judge saw; advice says that it is advice.

/** @import { Finding } from "../check/types.js" */

/** @typedef {Record<Finding["kind"], (finding: Finding) => (string | false | null)[]>} Sentences */
/** @typedef {Record<Finding["kind"], { before?: string, yours?: string, right?: string }>} Labels */

/** @param {Finding} finding */
function place({ function: name, line, callLine }) {
  if (!name) return `On line ${line},`;
  return callLine ? `In ${name}, called on line ${callLine},` : `In ${name}, on line ${line},`;
}

/** @param {Finding} finding */
function wrongStep({ puzzle, stage, step }) {
  if (puzzle === "2048") return `a move went wrong. The nearest right result is that of moving ${step}.`;
  if (stage === "swim")
    return `it was fish ${step}'s turn to swim, and the sea did not become what the rules make.`;
  if (stage === "turn")
    return `every fish swam to the right cell, but fish ${step} was left facing the wrong way.`;
  return "the sea changed between two rounds of swims in a way that no bite explains.";
}

/** @param {Finding} finding */
function leftOver({ puzzle, stage, step, variable, sums }) {
  if (sums) return `a new branch began with ${variable} at ${sums[0]}, where the sum is ${sums[1]}.`;
  if (stage) return `a new branch began with the wrong data for fish ${step} in ${variable}.`;
  return `a new branch began from the wrong ${puzzle === "shark" ? "sea" : "board"}, which it found in ${variable}.`;
}

export const en = {
  /** @param {Finding} finding */
  title: ({ kind, puzzle, line }) =>
    `Line ${line}: ${
      {
        "wrong-step": puzzle === "shark" ? "a step breaks the rules" : "a move breaks the rules",
        "not-restored": "an earlier branch's change is not undone",
        "missed-step": puzzle === "shark" ? "a bite is never followed up" : "a move is never followed up",
        "extra-step": puzzle === "shark" ? "a bite that the rules forbid" : "a move past the limit",
        "wrong-score": "the best position is reached, but not reported",
        crash: "the program crashes",
      }[kind]
    }`,

  /** @type {Sentences} */
  sentences: {
    "wrong-step": (finding) => [
      `${place(finding)} ${wrongStep(finding)}`,
      finding.writeLine !== null && `Line ${finding.writeLine} last wrote a cell that differs.`,
    ],
    "not-restored": (finding) => [
      `${place(finding)} ${leftOver(finding)}`,
      finding.sums
        ? "Pass the sum as an argument, or take each bite off it again on the way back."
        : "Give each branch a deep copy of its own, or undo every change before the next branch, on every way out of the function.",
    ],
    "missed-step": (finding) => [
      `Your program reached this position, but did not search on with ${
        finding.puzzle === "shark" ? `a bite of fish ${finding.step}` : `a move ${finding.step}`
      }, which leads to the answer.`,
      `${place(finding)} it went on to something else. Check the conditions that skip a step or end the search.`,
    ],
    "extra-step": (finding) => [
      finding.puzzle === "2048"
        ? `${place(finding)} it moved ${finding.step} once more, to a board that the move limit puts out of reach.`
        : `${place(finding)} the hunt went on with ${
            finding.step
              ? `a bite of fish ${finding.step}, which is not straight ahead of the shark`
              : "no bite that the rules allow"
          }.`,
    ],
    "wrong-score": ({ variable, writeLine }) => [
      "Your program reached this position, which gives the right answer, but it printed another number.",
      variable && `That number is in ${variable}, last set on line ${writeLine}.`,
      "Check where the score starts, and that every position counts towards it.",
    ],
    crash: (finding) => [`${place(finding)} the program stopped with an error.`],
  },

  /** @type {Labels} */
  labels: {
    "wrong-step": { before: "Before", yours: "Yours", right: "Right" },
    "not-restored": { yours: "It began from", right: "It should begin from" },
    "missed-step": { before: "It reached", right: "It missed" },
    "extra-step": { before: "Before", yours: "Yours" },
    "wrong-score": { yours: "It reached" },
    crash: { yours: "Last seen" },
  },
};
