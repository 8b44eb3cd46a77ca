//! What a 2048 program does, choice by choice. [`RULES`] makes every choice rightly.

use super::restoring::Restoring;
use super::{Board, Move};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Behaviour {
    /// Without this, `2 0 2` gives `2 2`.
    pub slides_before_merging: bool,
    /// With this, `2 2 2` gives `2 4`.
    pub pairs_from_far_end: bool,
    pub merging: Merging,
    pub gaps: Gaps,
    /// The moves to which the four choices above apply. The others follow the rules.
    pub only_in: &'static [Move],

    /// The order in which the search tries the moves.
    pub order: [Move; 4],
    pub restoring: Restoring,
    pub depth: Depth,
    /// Whether the same move is tried twice running.
    pub repeats_moves: bool,
    /// Follows one move at each step, where the rules need all four tried.
    pub greedy: Option<Greedy>,
    pub scoring: Scoring,
}

pub const RULES: Behaviour = Behaviour {
    slides_before_merging: true,
    pairs_from_far_end: false,
    merging: Merging::Once,
    gaps: Gaps::Closed,
    only_in: &Move::ALL,
    order: Move::ALL,
    restoring: Restoring::Always,
    depth: Depth::Limit,
    repeats_moves: true,
    greedy: None,
    scoring: Scoring::EveryBoard,
};

/// How often a tile merges in one move. The examples move left.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Merging {
    Once,
    /// `2 2 4` gives `8`, but `4 2 2` gives `4 4`.
    AgainWithNext,
    /// Both give `8`.
    AgainWithEither,
    /// Both give `8` too, but `2 2 4 4` gives `4 8`.
    UntilNothingChanges,
}

/// What becomes of the cell that a merge frees.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gaps {
    Closed,
    /// `2 2 4` gives `4 0 4`.
    LeftBehind,
    /// `2 2 4` gives `0 4 4`.
    LeftInFront,
}

/// How many moves the search plays.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Depth {
    Limit,
    Fewer(usize),
    OneMore,
    /// Ten for five, and five for any other limit.
    OtherProblem,
    BoardSize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Greedy {
    pub goal: Goal,
    /// Whether it passes over a move that changes nothing.
    pub must_change: bool,
}

/// What a greedy program wants from its next move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Goal {
    LargestTile,
    FewestTiles,
    MostPoints,
}

/// When the best tile so far is updated.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Scoring {
    EveryBoard,
    AtMerges {
        initial: u32,
    },
    /// After the last move, in a search that skips the moves that change nothing.
    AtFullDepth,
}

impl Behaviour {
    /// This behaviour with each of the 24 orders of the moves, or alone if the order cannot matter.
    pub fn in_every_order(self) -> impl Iterator<Item = Self> {
        let order_matters = self.restoring != Restoring::Always || self.greedy.is_some();
        (0..256_usize)
            .map(|digits| [6, 4, 2, 0].map(|shift| Move::ALL[digits >> shift & 3]))
            .filter(|order| Move::ALL.iter().all(|towards| order.contains(towards)))
            .filter(move |&order| order_matters || order == self.order)
            .map(move |order| Self { order, ..self })
    }
}

impl Depth {
    pub fn moves(self, board: &Board, max_moves: usize) -> usize {
        match self {
            Self::Limit => max_moves,
            Self::Fewer(moves) => max_moves.saturating_sub(moves),
            Self::OneMore => max_moves + 1,
            Self::OtherProblem if max_moves == 5 => 10,
            Self::OtherProblem => 5,
            Self::BoardSize => board.n,
        }
    }
}
