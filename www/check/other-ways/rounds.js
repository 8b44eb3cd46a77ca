// The rounds of a program that is run by hand, every way to change them, and the advice that follows.

/** @import { Advice, Round } from "../../../js/check/types.js" */
/** @import { ByHand } from "../../types.js" */
/** @import { Reply } from "../types.js" */
import { changed, openBoard, setMine, state } from "../../store.js";
import { inBackground } from "../background.js";
import { bench } from "../bench.js";
import { boardOf, checkedMoves } from "../run.js";

/** Undefined until the user starts. A program for five moves is another than one for ten. */
export const byHand = () => state.mine.byHand[checkedMoves()];

/** @param {ByHand} value */
const setByHand = (value) => setMine({ byHand: { ...state.mine.byHand, [checkedMoves()]: value } });

/** @param {string} text */
export const boardFor = (text) => boardOf({ puzzle: state.puzzle, maxMoves: checkedMoves() }, text);

/**
 * @param {Round[]} rounds
 * @param {(advice: Advice) => void} [onAdvice] It is not called if other rounds have come meanwhile.
 */
function askForAdvice(rounds, onAdvice) {
  const [own, maxMoves] = [bench(), checkedMoves()];
  const before = own.reply?.maxMoves === maxMoves ? own.reply.advice : undefined;
  /** @type {Reply} */
  const reply = { maxMoves, rounds, waiting: true, advice: before };
  own.reply = reply;
  inBackground("advise", state.puzzle.id, maxMoves, rounds)
    .catch(() => undefined)
    .then((advice) => {
      Object.assign(reply, { waiting: false, advice, failed: !advice });
      if (advice && own.reply === reply) onAdvice?.(advice);
      changed();
    });
}

/** The advice on the rounds as they stand, which is asked for when they have changed. */
export function currentReply() {
  const rounds = byHand()?.rounds;
  if (!rounds) return undefined;
  if (bench().reply?.rounds !== rounds) askForAdvice(rounds);
  return bench().reply;
}

/** The board that waits for an answer. There is none while the next is being chosen. */
export function askedBoard() {
  const { advice, waiting } = currentReply() ?? {};
  return byHand()?.asked ?? (waiting ? undefined : advice?.next);
}

/** @param {string} [board] */
const roundsBut = (board) => (byHand()?.rounds ?? []).filter((round) => round.board !== board);

/**
 * Asks for this board next, or else for the advised one.
 * @param {string} [board]
 */
export const ask = (board) => setByHand({ rounds: roundsBut(), asked: board });

/** @param {string} board It is asked for again. */
export const takeBack = (board) => setByHand({ rounds: roundsBut(board), asked: board });

/**
 * A second answer on a board replaces the first.
 * @param {string} board
 * @param {number | null} answer
 */
export function tell(board, answer) {
  const [rounds, onShow] = [[...roundsBut(board), { board, answer }], state.board];
  setByHand({ rounds });
  askForAdvice(rounds, (advice) => {
    const isWrong = advice.rounds.some((round) => round.board === board && round.answer !== round.expected);
    // A board that the user has opened meanwhile stays.
    if (isWrong && state.board === onShow) openBoard(boardFor(board));
  });
}

/** For changed code, which is first given the board that failed. */
export const startAgain = () => setByHand({ rounds: [], asked: currentReply()?.advice?.failure?.board });
