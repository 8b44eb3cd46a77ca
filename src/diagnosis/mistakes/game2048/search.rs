//! Runs a described program. Work is counted, not timed, so the same input gives the same result.

use std::collections::HashMap;
use std::ops::ControlFlow;

use super::behaviour::{Behaviour, Depth, Goal, Greedy, RULES, Scoring};
use super::restoring::{Branch, Restoring};
use super::{Board, Move, Solution};
use crate::game2048::MAX_MOVES;

/// Cells moved in one run: enough for five moves on any board, and some tens of milliseconds.
const BUDGET: usize = 6_000_000;
/// What a move costs beside its cells. It also bounds the memory that small boards take.
const OVERHEAD: usize = 64;
/// The budget of the exact search, which reports its progress once in about a thousand boards.
const PROGRESS_REPORTS: usize = 500;

/// The program's answer, with the moves to it where it has such, or `None` past the budget.
pub fn run(behaviour: &Behaviour, board: &Board, max_moves: usize) -> Option<Solution> {
    if max_moves > MAX_MOVES {
        return None;
    }
    let depth = behaviour.depth.moves(board, max_moves);
    let mut rest = Behaviour { depth: Depth::Limit, ..*behaviour };
    if rest.scoring == Scoring::AtFullDepth {
        // A board that can move once can move for ever, so only a stuck one is never scored.
        if depth > 0 && Move::ALL.iter().all(|&towards| rest.tilt(board, towards) == *board) {
            return Some(without_moves(0));
        }
        rest.scoring = Scoring::EveryBoard;
    }
    if rest == RULES {
        solve_exactly(board, depth)
    } else if let Some(greedy) = rest.greedy {
        Some(play_greedily(&rest, greedy, board, depth))
    } else if rest.restoring == Restoring::NeverBetweenSequences {
        play_every_sequence(&rest, board, depth).map(without_moves)
    } else {
        Recursion::new(&rest, board).solve(board, depth)
    }
}

fn without_moves(answer: u32) -> Solution {
    Solution { answer, moves: Vec::new() }
}

fn solve_exactly(board: &Board, depth: usize) -> Option<Solution> {
    let mut reports = 0..PROGRESS_REPORTS;
    let watch = &mut |_: &_| reports.next().map_or(ControlFlow::Break(()), |_| ControlFlow::Continue(()));
    board.solve_watched(depth, watch).ok()?.ok()
}

/// The tiles that a move makes by merging, each twice.
fn merged(board: &Board, towards: Move) -> Vec<u32> {
    let step = board.step(towards);
    step.slides.iter().filter(|slide| slide.merged).map(|slide| step.board.tiles[slide.to]).collect()
}

fn play_greedily(behaviour: &Behaviour, greedy: Greedy, start: &Board, depth: usize) -> Solution {
    let (mut board, mut moves) = (start.clone(), Vec::new());
    for _ in 0..depth {
        let gain = |&towards: &Move| match greedy.goal {
            Goal::LargestTile => u64::from(behaviour.tilt(&board, towards).largest()),
            Goal::FewestTiles => merged(&board, towards).len() as u64,
            Goal::MostPoints => merged(&board, towards).into_iter().map(u64::from).sum(),
        };
        let is_allowed = |&towards: &Move| !greedy.must_change || behaviour.tilt(&board, towards) != board;
        // Reversed, so that the first of equal moves wins.
        let Some(towards) = behaviour.order.into_iter().rev().filter(is_allowed).max_by_key(gain) else {
            break;
        };
        board = behaviour.tilt(&board, towards);
        moves.push(towards);
    }
    Solution { answer: board.largest(), moves }
}

/// Counts through the sequences in base four, and plays them one after another on the same board.
fn play_every_sequence(behaviour: &Behaviour, start: &Board, depth: usize) -> Option<u32> {
    let sequences = 4_usize.checked_pow(depth as u32)?;
    BUDGET.checked_sub(sequences.checked_mul(depth * (start.tiles.len() + OVERHEAD))?)?;
    let moves = (0..sequences)
        .flat_map(|sequence| (0..depth).rev().map(move |digit| behaviour.order[sequence >> (2 * digit) & 3]));
    Some(moves.fold(start.clone(), |board, towards| behaviour.tilt(&board, towards)).largest())
}

/// The result of one call of the recursion.
#[derive(Clone)]
struct Outcome {
    best: u32,
    /// The caller's board, if the call can change it.
    after_call: Option<Board>,
}

/// The usual solution: try each move, and recurse.
struct Recursion<'a> {
    behaviour: &'a Behaviour,
    /// However tiles merge, none outgrows their sum. Once this is made, the search can stop.
    ceiling: u32,
    budget: usize,
    /// Calls already made, by board, moves left and forbidden move.
    known: HashMap<(Board, usize, Option<Move>), Outcome>,
}

impl<'a> Recursion<'a> {
    fn new(behaviour: &'a Behaviour, board: &Board) -> Self {
        let ceiling = board.tiles.iter().sum::<u32>().checked_ilog2().map_or(0, |exponent| 1 << exponent);
        Self { behaviour, ceiling, budget: BUDGET, known: HashMap::new() }
    }

    fn tilt(&mut self, board: &Board, towards: Move) -> Option<Board> {
        self.budget = self.budget.checked_sub(board.tiles.len() + OVERHEAD)?;
        Some(self.behaviour.tilt(board, towards))
    }

    fn moves_after(&self, last: Option<Move>) -> impl Iterator<Item = Move> + use<> {
        let Behaviour { order, repeats_moves, .. } = *self.behaviour;
        order.into_iter().filter(move |&towards| repeats_moves || Some(towards) != last)
    }

    fn call(&mut self, board: &Board, left: usize, last: Option<Move>) -> Option<Outcome> {
        let Behaviour { scoring, restoring, repeats_moves, .. } = *self.behaviour;
        let mut best = if let Scoring::AtMerges { initial } = scoring { initial } else { board.largest() };
        if left == 0 || best >= self.ceiling {
            return Some(Outcome { best, after_call: None });
        }
        let key = (board.clone(), left, last.filter(|_| !repeats_moves));
        if let Some(outcome) = self.known.get(&key) {
            return Some(outcome.clone());
        }
        let after_call = restoring.call(self.moves_after(last), board.clone(), |board, towards| {
            if best >= self.ceiling {
                return Some(Branch { after_move: board.clone(), after_call: None });
            }
            if let Scoring::AtMerges { .. } = scoring {
                best = merged(board, towards).into_iter().fold(best, u32::max);
            }
            let after_move = self.tilt(board, towards)?;
            let deeper = self.call(&after_move, left - 1, Some(towards))?;
            best = best.max(deeper.best);
            Some(Branch { after_move, after_call: deeper.after_call })
        })?;
        let outcome = Outcome { best, after_call };
        self.known.insert(key, outcome.clone());
        Some(outcome)
    }

    /// Searches, then follows the best answer down to get the moves that make it.
    fn solve(mut self, start: &Board, depth: usize) -> Option<Solution> {
        let answer = self.call(start, depth, None)?.best;
        if (self.behaviour.restoring, self.behaviour.scoring) != (RULES.restoring, RULES.scoring) {
            return Some(without_moves(answer));
        }
        let (mut board, mut moves) = (start.clone(), Vec::new());
        self.budget = BUDGET;
        while board.largest() < answer {
            let (towards, next) = self.moves_after(moves.last().copied()).find_map(|towards| {
                let next = self.tilt(&board, towards)?;
                let deeper = self.call(&next, depth - moves.len() - 1, Some(towards))?;
                (deeper.best == answer).then_some((towards, next))
            })?;
            moves.push(towards);
            board = next;
        }
        Some(Solution { answer, moves })
    }
}
