//! Every hunt is tried: the whole tree has about nine bites, and seldom a hundred.

use serde::Serialize;

use super::{Board, CELLS, Cell, Fish, Sea};
use crate::InputError;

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

/// A bite that the shark may take next, and the best hunt through it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Choice {
    /// The fish to eat.
    pub fish: Fish,
    /// Where it is.
    pub cell: Cell,
    /// The largest sum of a hunt through this bite.
    pub answer: u32,
    /// That whole hunt, from the first bite on.
    pub eaten: Vec<Fish>,
}

impl Board {
    /// Finds the hunt with the largest sum. Of equal hunts it takes the nearer prey.
    pub fn solve(&self) -> Solution {
        best_hunt(Sea::enter(self), &[])
    }

    /// The bites that may follow the hunt `eaten`, nearest first. The first bite follows no hunt.
    pub fn choices(&self, eaten: &[Fish]) -> Result<Vec<Choice>, InputError> {
        let choice = |sea: Sea| {
            let Solution { answer, eaten } = best_hunt(sea, eaten);
            Choice { fish: sea.meal(), cell: sea.shark().cell, answer, eaten }
        };
        Ok(match self.replay(eaten)?.last() {
            Some(last) => last.sea.prey().map(|cell| choice(last.sea.bite(cell))).collect(),
            None => vec![choice(Sea::enter(self))],
        })
    }

    /// The tree of all hunts.
    pub fn explore(&self) -> Hunt {
        explore(Sea::enter(self))
    }
}

/// The best way on from a bite, with the fish eaten `before` that bite in front.
fn best_hunt(sea: Sea, before: &[Fish]) -> Solution {
    let mut best = Solution { answer: 0, eaten: Vec::with_capacity(CELLS) };
    let mut eaten = [sea.meal(); CELLS];
    eaten[..before.len()].copy_from_slice(before);
    hunt(sea, &mut eaten, before.len(), &mut best);
    best
}

fn hunt(mut sea: Sea, eaten: &mut [Fish; CELLS], bite: usize, best: &mut Solution) {
    eaten[bite] = sea.meal();
    // A shark that faces a wall goes home wherever the fish swim.
    if sea.shark().sight().next().is_some() {
        sea.swim_all();
        sea.prey().for_each(|cell| hunt(sea.bite(cell), eaten, bite + 1, best));
    }
    // Nearer prey is tried first, so it keeps a tie.
    if sea.score() > best.answer {
        best.answer = sea.score();
        eaten[..=bite].clone_into(&mut best.eaten);
    }
}

fn explore(mut sea: Sea) -> Hunt {
    sea.swim_all();
    let next: Vec<Hunt> = sea.prey().map(|cell| explore(sea.bite(cell))).collect();
    let best = next.iter().fold(sea.score(), |best, hunt| best.max(hunt.best));
    Hunt { fish: sea.meal(), cell: sea.shark().cell, score: sea.score(), best, next }
}
