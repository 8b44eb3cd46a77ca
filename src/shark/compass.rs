//! Cells and directions.
//!
//! ```text
//!  0  1  2  3        2 1 8
//!  4  5  6  7        3 · 7
//!  8  9 10 11        4 5 6
//! 12 13 14 15
//! ```

use std::array::from_fn;
use std::sync::LazyLock;

use serde::Serialize;

use super::{CELLS, SIDE};

/// One of the 16 cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Cell(pub(super) u8);

/// One of the eight directions, ↑ ↖ ← ↙ ↓ ↘ → ↗.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Direction(pub(super) u8);

static NEIGHBOURS: ByCell<[Option<Cell>; 8]> = {
    const STEPS: [(isize, isize); 8] = [(-1, 0), (-1, -1), (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1)];
    let mut table = [[None; 8]; CELLS];
    let mut i = 0;
    while i < 8 * CELLS {
        let (cell, (down, right)) = (i / 8, STEPS[i % 8]);
        let (row, column) =
            ((cell / SIDE).wrapping_add_signed(down), (cell % SIDE).wrapping_add_signed(right));
        if row < SIDE && column < SIDE {
            table[cell][i % 8] = Some(Cell((row * SIDE + column) as u8));
        }
        i += 1;
    }
    table
};

type ByCell<T> = [T; CELLS];
type Way = (Cell, Direction);

/// Where a fish swims, by the shark's cell, its own cell and its direction. A table spares the
/// search a loop whose length cannot be predicted.
static WAYS_OUT: LazyLock<ByCell<ByCell<[Way; 8]>>> = LazyLock::new(|| {
    let way_out = |shark: Cell, from: Cell, facing: Direction| {
        let open = |direction| Some((from.neighbour(direction).filter(|&to| to != shark)?, direction));
        facing.turns().find_map(open).expect("a corner has three neighbours, and the shark takes one")
    };
    from_fn(|shark| {
        from_fn(|from| from_fn(|i| way_out(Cell(shark as u8), Cell(from as u8), Direction(i as u8 + 1))))
    })
});

impl Cell {
    /// Where the shark enters.
    pub const TOP_LEFT: Self = Self(0);

    /// All cells in reading order.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..CELLS as u8).map(Self)
    }

    /// The place in reading order, from 0.
    pub fn index(self) -> usize {
        // The remainder changes nothing, but spares every bounds check.
        usize::from(self.0) % CELLS
    }

    /// The next cell that way, or `None` at a wall.
    pub fn neighbour(self, direction: Direction) -> Option<Self> {
        NEIGHBOURS[self.index()][usize::from(direction.0 - 1) % 8]
    }

    /// Turns from `facing` until neither a wall nor the shark is in the way, and steps ahead.
    pub(crate) fn way_out(self, facing: Direction, shark: Self) -> (Self, Direction) {
        WAYS_OUT[shark.index()][self.index()][usize::from(facing.0 - 1) % 8]
    }

    /// The cells straight ahead, nearest first.
    pub fn ahead(self, direction: Direction) -> impl Iterator<Item = Self> {
        std::iter::successors(self.neighbour(direction), move |cell| cell.neighbour(direction))
    }
}

impl Direction {
    /// The direction with this number, 1 to 8.
    pub fn new(number: u32) -> Option<Self> {
        (1..=8).contains(&number).then_some(Self(number as u8))
    }

    /// The number, 1 to 8.
    pub fn number(self) -> u8 {
        self.0
    }

    /// All eight directions, from this one on, counter-clockwise.
    pub fn turns(self) -> impl Iterator<Item = Self> + Clone {
        (0..8).map(move |turns| Self((self.0 - 1 + turns) % 8 + 1))
    }
}
