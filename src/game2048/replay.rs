//! Any line of moves as steps that can be drawn.

use super::{Board, MAX_LINE, Move, Slide};
use crate::{Fault, InputError};

/// One move of a replay.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    /// The move.
    pub towards: Move,
    /// The board after it.
    pub board: Board,
    /// One entry for each tile on the board before it.
    pub slides: Vec<Slide>,
}

impl Board {
    /// Makes one move and records where each tile goes.
    pub fn step(&self, towards: Move) -> Step {
        let mut slides = Vec::new();
        let board = self.tilt_with(towards, |slide| slides.push(slide));
        Step { towards, board, slides }
    }

    /// Plays up to [`MAX_LINE`] moves and returns one step for each.
    pub fn replay(&self, moves: &[Move]) -> Result<Vec<Step>, InputError> {
        if moves.len() > MAX_LINE {
            return Err(Fault::TooManyMoves.found(moves.len()).expected(MAX_LINE));
        }
        let mut steps: Vec<Step> = Vec::with_capacity(moves.len());
        for &towards in moves {
            steps.push(steps.last().map_or(self, |step| &step.board).step(towards));
        }
        Ok(steps)
    }
}
