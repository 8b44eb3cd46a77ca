//! The exact search.
//!
//! It asks one question again and again: can the next larger tile be made in exactly `k` moves?
//! `k` rises until the answer is yes, so each line is a shortest one. A tile needs its two halves
//! first, so the next target starts at `k + 1`. `pass` answers one such question.

mod grid;
mod lanes;
mod pass;
mod seen;

use std::convert::Infallible;
use std::ops::ControlFlow;

use serde::Serialize;

use super::{Board, MAX_MOVES, Move};
use crate::{Fault, InputError};
use grid::Grid;
use pass::Pass;
use seen::Seen;

/// The largest tile, and how to make it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Solution {
    /// The largest tile that can be on the board; 0 for an empty board.
    pub answer: u32,
    /// A shortest line that makes it; empty when it is there from the start.
    pub moves: Vec<Move>,
}

/// What an unfinished search knows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Progress {
    /// The best line found so far.
    pub best: Solution,
    /// No line makes a larger tile than this.
    pub upper_bound: u32,
    /// The length of the lines being tried; no shorter line beats `best`.
    pub depth: usize,
}

/// A tile as a small number: 0 is an empty cell, and `rank` stands for 2^(`rank` - 1).
type Rank = u8;

fn rank(tile: u32) -> Rank {
    (u32::BITS - tile.leading_zeros()) as Rank
}

pub fn check_max_moves(max_moves: usize) -> Result<usize, InputError> {
    if max_moves <= MAX_MOVES { Ok(max_moves) } else { Err(Fault::BadMaxMoves.found(max_moves)) }
}

impl Board {
    /// Finds the largest tile within `max_moves`, which is at most [`MAX_MOVES`].
    ///
    /// Time grows about threefold with each move; [`Board::solve_watched`] can be stopped.
    pub fn solve(&self, max_moves: usize) -> Result<Solution, InputError> {
        let Ok(solution) = self.solve_watched(max_moves, &mut |_| ControlFlow::<Infallible>::Continue(()))?;
        Ok(solution)
    }

    /// Like [`Board::solve`], but calls `watch` after every thousand boards or so.
    /// If that breaks, the search ends and the inner result holds what it broke with.
    ///
    /// ```
    /// use std::ops::ControlFlow;
    ///
    /// let tiles: Vec<u32> = (0..1024).map(|cell| 2 << (cell * cell / 7 % 10)).collect();
    /// let board = tileshark::game2048::Board::new(&tiles, 32)?;
    /// let stopped = board.solve_watched(30, &mut |progress| ControlFlow::Break(progress.clone()))?;
    /// assert!(stopped.is_err_and(|progress| progress.best.answer < progress.upper_bound));
    /// # Ok::<(), tileshark::InputError>(())
    /// ```
    pub fn solve_watched<B>(
        &self,
        max_moves: usize,
        watch: &mut dyn FnMut(&Progress) -> ControlFlow<B>,
    ) -> Result<Result<Solution, B>, InputError> {
        check_max_moves(max_moves)?;
        let mut reason = None;
        let best = self.deepen(max_moves, &mut |progress| watch(progress).map_break(|b| reason = Some(b)));
        Ok(reason.map_or(Ok(best), Err))
    }

    /// Returns the best line found, which is the solution unless `watch` broke.
    fn deepen(&self, max_moves: usize, watch: &mut dyn FnMut(&Progress) -> ControlFlow<()>) -> Solution {
        let mut best = Solution { answer: self.largest(), moves: Vec::new() };
        let ceiling = self.ceiling(max_moves);
        if best.answer == ceiling {
            return best;
        }
        let start = Grid::new(self);
        let mut scratch = vec![Grid::EMPTY; 2 * max_moves];
        let mut seen = Seen::new(self.n, max_moves);
        let mut clock = 0;
        for depth in 1..=max_moves {
            let target = 2 * best.answer;
            let Some(slack) = self.slack(target, depth) else { continue };
            // `target` takes at least `depth` moves, and each later move doubles it at most.
            let upper_bound = (u64::from(target) << (max_moves - depth)).min(ceiling.into()) as u32;
            let progress = Progress { best, upper_bound, depth };
            let watch = &mut || watch(&progress);
            let pass = Pass { target: rank(target), depth, seen: &mut seen, clock: &mut clock, watch };
            best = match pass.run(&start, slack, &mut scratch) {
                Ok(Some(moves)) => Solution { answer: target, moves },
                Ok(None) => progress.best,
                Err(pass::Stopped) => return progress.best,
            };
            if best.answer == ceiling {
                break;
            }
        }
        best
    }

    /// By how much the tiles that can become part of `target` in `moves` exceed it; see `pass`.
    fn slack(&self, target: u32, moves: usize) -> Option<u32> {
        let smallest = target >> moves;
        let mass: u32 = self.tiles.iter().map(|&tile| if tile >= smallest { tile } else { 0 }).sum();
        mass.checked_sub(target)
    }

    /// The largest tile for which there is mass enough.
    fn ceiling(&self, moves: usize) -> u32 {
        let larger =
            |&tile: &u32| tile.checked_mul(2).filter(|&next| next > 0 && self.slack(next, moves).is_some());
        std::iter::successors(Some(self.largest()), larger).last().unwrap_or(0)
    }
}
