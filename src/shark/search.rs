//! Every hunt is tried: the whole tree has about nine bites, and seldom a hundred.

use serde::Serialize;

use super::{Board, CELLS, Cell, Fish, Sea};

/// The largest sum, and how to eat it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Solution {
    /// The largest sum of eaten fish.
    pub answer: u32,
    /// The fish in the order eaten, starting with the one in the top-left cell.
    pub eaten: Vec<Fish>,
}

/// One bite, and every way to go on from it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Hunt {
    /// The fish eaten.
    pub fish: Fish,
    /// Where it was.
    pub cell: Cell,
    /// The sum eaten up to and including this bite.
    pub score: u32,
    /// The best final sum through this bite.
    pub best: u32,
    /// The next bites, nearest prey first.
    pub next: Vec<Hunt>,
}

impl Board {
    /// Finds the hunt with the largest sum. Of equal hunts it takes the nearer prey.
    pub fn solve(&self) -> Solution {
        let mut best = Solution { answer: 0, eaten: Vec::with_capacity(CELLS) };
        hunt(Sea::enter(self), &mut Vec::with_capacity(CELLS), &mut best);
        best
    }

    /// The tree of all hunts.
    pub fn explore(&self) -> Hunt {
        explore(Sea::enter(self))
    }
}

fn hunt(mut sea: Sea, eaten: &mut Vec<Fish>, best: &mut Solution) {
    eaten.push(sea.meal());
    // A shark that faces a wall goes home wherever the fish swim.
    if sea.shark().cell.neighbour(sea.shark().direction).is_some() {
        sea.swim_all();
        sea.prey().for_each(|cell| hunt(sea.bite(cell), eaten, best));
    }
    if sea.score() > best.answer {
        best.answer = sea.score();
        best.eaten.clone_from(eaten);
    }
    eaten.pop();
}

fn explore(mut sea: Sea) -> Hunt {
    sea.swim_all();
    let next: Vec<Hunt> = sea.prey().map(|cell| explore(sea.bite(cell))).collect();
    let best = next.iter().fold(sea.score(), |best, hunt| best.max(hunt.best));
    Hunt { fish: sea.meal(), cell: sea.shark().cell, score: sea.score(), best, next }
}
