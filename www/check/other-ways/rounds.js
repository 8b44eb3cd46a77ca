// The rounds of a program that is run by hand, every way to change them, and the advice that follows.

/** @import { Advice } from "../../../js/check/types.js" */
/** @import { Board, ByHand } from "../../types.js" */
import { changed, openBoard, setMine, state } from "../../store.js";
import { inBackground } from "../background.js";
import { boardOf, checkedMoves } from "../run.js";

/** Undefined until the user starts. A program for five moves is another than one for ten. */
export const byHand = () => state.mine.byHand[checkedMoves()];

/** @param {ByHand} value */
const setByHand = (value) => setMine({ byHand: { ...state.mine.byHand, [checkedMoves()]: value } });

/** @param {string} text */
export const boardFor = (text) => boardOf({ puzzle: state.puzzle, maxMoves: checkedMoves() }, text);

/**
 * While it is `waiting`, the advice is that of the rounds before, so that the page does not jump.
 * @typedef {{ problem: string, rounds: ByHand["rounds"], waiting: boolean, advice?: Advice, failed?: boolean }} Reply
 * @type {Reply | undefined}
 */
let reply;
/** @type {{ board: string, over: Board } | undefined} The board just answered, and the one then on show. */
let answered;

/** The advice on the rounds as they stand, which is asked for when they have changed. */
export function currentReply() {
  const rounds = byHand()?.rounds;
  if (!rounds) return undefined;
  const [puzzle, maxMoves] = [state.puzzle.id, checkedMoves()];
  const problem = `${puzzle} ${maxMoves}`;
  if (reply?.rounds === rounds) return reply;

  /** @type {Reply} */
  const own = {
    problem,
    rounds,
    waiting: true,
    advice: reply?.problem === problem ? reply.advice : undefined,
  };
  reply = own;
  inBackground("advise", puzzle, maxMoves, rounds)
    .catch(() => undefined)
    .then((advice) => {
      Object.assign(own, { waiting: false, advice, failed: !advice });
      if (advice && reply === own) showIfWrong(advice);
      changed();
    });
  return own;
}

/**
 * A board that the user has opened meanwhile stays.
 * @param {Advice} advice
 */
function showIfWrong({ rounds }) {
  const round = rounds.find(({ board }) => board === answered?.board);
  if (round && round.answer !== round.expected && state.board === answered?.over) {
    openBoard(boardFor(round.board));
  }
  answered = undefined;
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
  answered = { board, over: state.board };
  setByHand({ rounds: [...roundsBut(board), { board, answer }] });
}

/** For changed code, which is first given the board that failed. */
export const startAgain = () => setByHand({ rounds: [], asked: currentReply()?.advice?.failure?.board });
