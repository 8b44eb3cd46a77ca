//! The largest tile that can still be made after each of the four moves.

use std::convert::Infallible;
use std::ops::ControlFlow;

use super::search::check_max_moves;
use super::{Board, Move, Progress, Solution};
use crate::InputError;

/// One first move, and the best that can come of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choice {
    /// The move.
    pub towards: Move,
    /// Whether it moves any tile.
    pub changes: bool,
    /// The largest tile, and a shortest line to it that starts with this move.
    pub best: Solution,
}

impl Board {
    /// One choice for each move, or none if `max_moves`, which counts that move, is 0.
    ///
    /// ```
    /// let board: tileshark::game2048::Board = "2\n2 2\n4 0".parse()?;
    /// let answers: Vec<u32> = board.choices(2)?.iter().map(|choice| choice.best.answer).collect();
    /// assert_eq!(answers, [4, 4, 8, 8]);
    /// # Ok::<(), tileshark::InputError>(())
    /// ```
    pub fn choices(&self, max_moves: usize) -> Result<Vec<Choice>, InputError> {
        let Some(moves_after) = check_max_moves(max_moves)?.checked_sub(1) else { return Ok(Vec::new()) };
        let choose = |towards| {
            let go_on = &mut |_: &Progress| ControlFlow::<Infallible>::Continue(());
            let Ok(best) = self.solve_through(towards, moves_after, go_on)?;
            Ok(Choice { towards, changes: self.tilt(towards) != *self, best })
        };
        Move::ALL.into_iter().map(choose).collect()
    }

    /// Like [`Board::solve_watched`], for the lines that start with `first`.
    pub(crate) fn solve_through<B>(
        &self,
        first: Move,
        moves_after: usize,
        watch: &mut dyn FnMut(&Progress) -> ControlFlow<B>,
    ) -> Result<Result<Solution, B>, InputError> {
        let whole = |rest: &Solution| Solution { moves: [&[first], &rest.moves[..]].concat(), ..*rest };
        let rest = self.tilt(first).solve_watched(moves_after, &mut |progress| {
            watch(&Progress { best: whole(&progress.best), depth: progress.depth + 1, ..*progress })
        })?;
        Ok(rest.map(|rest| whole(&rest)))
    }
}
