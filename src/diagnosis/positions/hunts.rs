//! The true rounds of a hunt, and whether a program's grid shows one of their seas.

use crate::shark::{Board, CELLS, Cell, Fish, Sea};

/// The fish that a program has in each cell. Any other mark is `None`.
pub type Grid = [Option<Fish>; CELLS];

/// Whether the living fish are where the sea has them. Programs may leave eaten ones anywhere.
pub fn agrees(grid: &Grid, sea: &Sea) -> bool {
    Cell::all().zip(grid).all(|(cell, &held)| agrees_in(cell, held, sea))
}

/// The same for one cell.
pub fn agrees_in(cell: Cell, held: Option<Fish>, sea: &Sea) -> bool {
    match sea.fish(cell) {
        None => !held.is_some_and(|held| sea.is_living(held)),
        fish => fish == held,
    }
}

/// A bite, and the swims that follow it.
#[derive(Clone)]
pub struct Round {
    /// All fish eaten so far.
    pub eaten: Vec<Fish>,
    /// The sea after the bite, and after each swim.
    pub seas: Vec<Sea>,
}

impl Round {
    fn new(mut sea: Sea, eaten_before: &[Fish]) -> Self {
        let mut round = Self { eaten: [eaten_before, &[sea.meal()]].concat(), seas: vec![sea] };
        for fish in sea.living() {
            sea.swim(fish);
            round.seas.push(sea);
        }
        round
    }

    pub fn first(board: &Board) -> Self {
        Self::new(Sea::enter(board), &[])
    }

    /// The round after a bite in any cell, whether the rules allow it or not.
    pub fn after_bite(&self, cell: Cell) -> Self {
        Self::new(self.end().bite(cell), &self.eaten)
    }

    /// The rounds that may follow, nearest prey first.
    pub fn next(&self) -> impl Iterator<Item = Self> {
        self.end().prey().map(|cell| self.after_bite(cell))
    }

    /// This round and all that can follow from it.
    pub fn with_descendants(self) -> Vec<Self> {
        let mut all = vec![self];
        let mut index = 0;
        while index < all.len() {
            let next: Vec<_> = all[index].next().collect();
            all.extend(next);
            index += 1;
        }
        all
    }

    /// The largest sum of a hunt through this round.
    pub fn best(&self) -> u32 {
        self.next().map(|next| next.best()).max().unwrap_or(self.score())
    }

    pub fn score(&self) -> u32 {
        self.start().score()
    }

    pub fn start(&self) -> &Sea {
        &self.seas[0]
    }

    pub fn end(&self) -> &Sea {
        &self.seas[self.seas.len() - 1]
    }
}
