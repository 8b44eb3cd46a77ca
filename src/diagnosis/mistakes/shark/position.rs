//! A moment of a hunt in plain numbers, so that a wrong program's moments fit too.

use crate::diagnosis::positions::hunts;
use crate::shark::{Board, CELLS, Fish, Shark};

/// The positions after a bite and after each swim that follows it.
pub type Round = Vec<Position>;

/// The board after one step of a hunt.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    /// The fish eaten so far.
    pub eaten: Vec<Fish>,
    /// The fish that has just swum; `None` right after a bite.
    pub swimmer: Option<Fish>,
    /// A fish and its direction for each cell; one with no fish is `0 0`.
    pub cells: [u32; 2 * CELLS],
    /// `None` before the shark comes.
    pub shark: Option<Shark>,
    /// The sum so far.
    pub score: u32,
}

impl Position {
    pub(super) fn start(board: &Board) -> Self {
        Self { eaten: Vec::new(), swimmer: None, cells: board.numbers(), shark: None, score: 0 }
    }

    /// The position by the rules after some of a round's swims.
    pub(crate) fn in_round(round: &hunts::Round, swims: usize) -> Self {
        let (sea, eaten) = (&round.seas[swims], round.eaten.clone());
        let swimmer = swims.checked_sub(1).and_then(|last| sea.living().nth(last));
        Self { eaten, swimmer, cells: sea.numbers(), shark: Some(sea.shark()), score: sea.score() }
    }

    /// A wrong program may bite an empty cell.
    pub(super) fn after_bite(&self, meal: Option<Fish>, shark: Shark, cells: [u32; 2 * CELLS]) -> Self {
        let eaten = self.eaten.iter().copied().chain(meal).collect();
        let score = self.score + meal.map_or(0, |fish| fish.number().into());
        Self { eaten, swimmer: None, cells, shark: Some(shark), score }
    }

    pub(super) fn after_swim(&self, fish: Fish, cells: [u32; 2 * CELLS]) -> Self {
        Self { swimmer: Some(fish), cells, ..self.clone() }
    }
}
