//! The board as the search holds it: one byte a cell, sixteen columns at a time.
//!
//! Merging is easy down columns, where one vector holds a cell of each. Closing gaps is easy along
//! rows, with a table of shuffles. So a move merges, transposes and then packs, and leaves the
//! board turned, with the wall on the left. Turning and mirroring change no answer.
//!
//! ```text
//! 2 4 .   merge   . 4 .   transpose   . 4 8   pack   4 8
//! 2 . .     →     4 . .       →       4 . 2     →    4 2
//! 8 2 2           8 2 2               . . 2          2
//! ```

use super::lanes::Lanes;
use super::{Board, Rank, rank};
use crate::game2048::MAX_SIZE;

const CELLS: usize = MAX_SIZE * MAX_SIZE;

/// Only `height` rows are in use, and they are empty past `width`. Both shrink as tiles merge.
#[derive(Clone)]
#[repr(C, align(16))]
pub struct Grid {
    /// The spare row lets a vector start at any cell.
    cells: [Rank; CELLS + MAX_SIZE],
    height: usize,
    width: usize,
}

/// Counts of the tiles of one rank.
pub struct Census {
    pub tiles: u32,
    /// The pairs that a move up or down makes.
    pub column_pairs: u32,
    /// Neighbours in a row. With no gaps between tiles, a move sideways makes at most as many pairs.
    pub row_neighbours: u32,
}

impl Grid {
    pub const EMPTY: Self = Self { cells: [0; CELLS + MAX_SIZE], height: 0, width: 0 };

    pub fn new(board: &Board) -> Self {
        let mut grid = Self { height: board.n, width: board.n, ..Self::EMPTY };
        for (cells, tiles) in grid.cells.chunks_mut(MAX_SIZE).zip(board.tiles.chunks(board.n)) {
            cells.iter_mut().zip(tiles).for_each(|(cell, &tile)| *cell = rank(tile));
        }
        grid
    }

    /// The `N` cells from `start` on. The remainder spares a bounds check.
    fn span<const N: usize>(&self, start: usize) -> &[Rank; N] {
        self.cells[start % CELLS..].first_chunk().expect("the spare row")
    }

    fn span_mut<const N: usize>(&mut self, start: usize) -> &mut [Rank; N] {
        self.cells[start % CELLS..].first_chunk_mut().expect("the spare row")
    }

    fn load(&self, row: usize, column: usize) -> Lanes {
        Lanes::from(*self.span(row * MAX_SIZE + column))
    }

    /// The first column of each vector in use.
    fn strips(&self) -> impl Iterator<Item = usize> + use<> {
        (0..self.width.div_ceil(16)).map(|strip| 16 * strip)
    }

    /// The height and the width in use.
    pub fn shape(&self) -> [u8; 2] {
        [self.height as u8, self.width as u8]
    }

    /// Folds over the cells in use, sixteen at a time.
    pub fn fold<T>(&self, start: T, mut step: impl FnMut(T, [Rank; 16]) -> T) -> T {
        let strip = |sum, column| {
            (0..self.height).fold(sum, |sum, row| step(sum, *self.span(row * MAX_SIZE + column)))
        };
        self.strips().fold(start, strip)
    }

    pub fn census(&self, rank: Rank) -> Census {
        let rank = Lanes::splat(rank);
        // A true lane is -1, so subtracting counts.
        let [mut tiles, mut pairs, mut neighbours] = [Lanes::ZERO; 3];
        for column in self.strips() {
            // Whether the last tile above has this rank and no partner yet.
            let mut waiting = Lanes::ZERO;
            for row in 0..self.height {
                let cells = self.load(row, column);
                let here = cells.eq(rank);
                tiles = tiles.sub(here);
                pairs = pairs.sub(here.and(waiting));
                neighbours = neighbours.sub(here.and(self.load(row, column + 1).eq(rank)));
                waiting = waiting.and(cells.eq(Lanes::ZERO)).or(here.and_not(waiting));
            }
        }
        Census { tiles: tiles.sum(), column_pairs: pairs.sum(), row_neighbours: neighbours.sum() }
    }

    fn clear(&mut self, height: usize) {
        self.height = height;
        for row in 0..height {
            *self.span_mut(row * MAX_SIZE) = [0; MAX_SIZE];
        }
    }

    /// Reverses the tiles of each row. They must be packed to the left, and stay so.
    pub fn mirror(&mut self) {
        let sixteen = Lanes::splat(16);
        for row in 0..self.height {
            let (low, start) = (self.load(row, 0), row * MAX_SIZE);
            if self.width <= 16 {
                *self.span_mut(start) = low.pick(Lanes::count_down(low.count())).into();
            } else {
                let high = self.load(row, 16);
                let pick = |places: Lanes| low.pick(places).or(high.pick(places.sub(sixteen))).into();
                let places = Lanes::count_down(low.count() + high.count());
                [*self.span_mut(start), *self.span_mut(start + 16)] =
                    [pick(places), pick(places.sub(sixteen))];
            }
        }
    }

    pub fn transpose(&self, out: &mut Self) {
        out.clear(self.width);
        out.width = self.height;
        for column in self.strips() {
            for top in (0..self.height).step_by(8) {
                let row = |i| if top + i < self.height { self.load(top + i, column) } else { Lanes::ZERO };
                for (i, two_columns) in Lanes::transpose(std::array::from_fn(row)).into_iter().enumerate() {
                    let start = (column + 2 * i) * MAX_SIZE + top;
                    [*out.span_mut(start), *out.span_mut(start + MAX_SIZE)] = two_columns.halves();
                }
            }
        }
    }

    /// Moves up or down. The columns become the rows of `out`, packed to the left.
    ///
    /// Returns whether three equal tiles met anywhere. If none did, the opposite move pairs the very
    /// same tiles, and its grid is the mirror of this one.
    pub fn tilt(&self, downwards: bool, out: &mut Self) -> bool {
        out.clear(self.width);
        let (wall, step) = if downwards { (self.height - 1, -1) } else { (0, 1) };
        let from_wall = |distance: usize| wall.wrapping_add_signed(step * distance as isize);
        let (mut widest, mut triples) = (Lanes::ZERO, Lanes::ZERO);
        for column in self.strips() {
            let mut merger = Merger { held: self.load(wall, column), paired: Lanes::ZERO, triples };
            let mut lengths = Lanes::ZERO;
            for top in (0..self.height).step_by(8) {
                let ends = <[u8; 16]>::from(lengths);
                let mut merged = [Lanes::ZERO; 8];
                for (distance, tiles) in (top + 1..).zip(&mut merged) {
                    let is_last = distance == self.height;
                    *tiles = if is_last {
                        merger.held
                    } else {
                        merger.feed(self.load(from_wall(distance), column))
                    };
                    lengths = lengths.sub(tiles.is_positive());
                    if is_last {
                        break;
                    }
                }
                for (i, two_columns) in Lanes::transpose(merged).into_iter().enumerate() {
                    if column + 2 * i >= self.width {
                        break;
                    }
                    for (j, tiles) in (2 * i..).zip(two_columns.pack_halves().halves()) {
                        *out.span_mut((column + j) * MAX_SIZE + usize::from(ends[j])) = tiles;
                    }
                }
            }
            (widest, triples) = (widest.max(lengths), merger.triples);
        }
        out.width = widest.largest().into();
        triples.sum() != 0
    }
}

/// Merges sixteen columns, a row at a time from the wall on, and leaves the gaps open.
struct Merger {
    /// A tile is held back until the next one in its column shows whether it doubles.
    held: Lanes,
    /// The rank of the last two tiles, where they have just paired.
    paired: Lanes,
    triples: Lanes,
}

impl Merger {
    /// Takes the next row, and returns the tiles that are now final.
    fn feed(&mut self, next: Lanes) -> Lanes {
        let Self { held, paired, triples } = *self;
        let (gap, pair) = (next.eq(Lanes::ZERO), next.eq(held));
        self.held = held.and(gap).or(next.and_not(pair));
        self.paired = paired.and(gap).or(next.and(pair));
        self.triples = triples.or(next.eq(paired).and_not(gap));
        held.sub(pair).and_not(gap)
    }
}

#[cfg(test)]
#[path = "grid_tests.rs"]
mod tests;
