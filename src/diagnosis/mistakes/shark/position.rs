//! A moment of a hunt in plain numbers, so that a wrong program's moments fit too.

use crate::InputError;
use crate::shark::{Board, CELLS, Event, Fish, Shark};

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

impl Board {
    /// The last bite of a hunt and the swims after it.
    pub(super) fn last_round(&self, eaten: &[Fish]) -> Result<Round, InputError> {
        let steps = self.replay(eaten)?;
        let bite = steps.iter().rposition(|step| matches!(step.event, Event::Eat { .. })).unwrap_or(0);
        let positions = steps[bite..].iter().map(|step| Position {
            eaten: eaten.to_vec(),
            swimmer: if let Event::Swim { fish, .. } = step.event { Some(fish) } else { None },
            cells: step.sea.numbers(),
            shark: Some(step.sea.shark()),
            score: step.sea.score(),
        });
        Ok(positions.collect())
    }
}
