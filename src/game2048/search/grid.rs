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

    /// The cells in use, sixteen at a time. Equal keys mean equal boards.
    pub fn key(&self) -> (&[[Rank; MAX_SIZE]], usize) {
        (&self.cells.as_chunks().0[..self.height], self.width)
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
    pub fn tilt(&self, downwards: bool, out: &mut Self) {
        out.clear(self.width);
        let mut widest = Lanes::ZERO;
        for column in self.strips() {
            let merged = self.merge(column, downwards);
            let mut lengths = Lanes::ZERO;
            for eight_rows in &merged.as_chunks::<8>().0[..self.height.div_ceil(8)] {
                let ends = <[u8; 16]>::from(lengths);
                for (i, two_columns) in Lanes::transpose(*eight_rows).into_iter().enumerate() {
                    if column + 2 * i >= self.width {
                        break;
                    }
                    for (j, tiles) in (2 * i..).zip(two_columns.pack_halves().halves()) {
                        *out.span_mut((column + j) * MAX_SIZE + usize::from(ends[j])) = tiles;
                    }
                }
                lengths = eight_rows.iter().fold(lengths, |sum, row| sum.sub(row.is_positive()));
            }
            widest = widest.max(lengths);
        }
        out.width = widest.largest().into();
    }

    /// Merges sixteen columns from the wall on, and leaves the gaps open.
    #[inline(always)]
    fn merge(&self, column: usize, downwards: bool) -> [Lanes; MAX_SIZE] {
        let from_wall = |i| self.load(if downwards { self.height - 1 - i } else { i }, column);
        let mut merged = [Lanes::ZERO; MAX_SIZE];
        // A tile is held back until the next one in its column shows whether it doubles.
        let mut held = from_wall(0);
        for i in 1..self.height {
            let next = from_wall(i);
            let (gap, pair) = (next.eq(Lanes::ZERO), next.eq(held));
            merged[(i - 1) % MAX_SIZE] = held.sub(pair).and_not(gap);
            held = held.and(gap).or(next.and_not(pair));
        }
        merged[(self.height - 1) % MAX_SIZE] = held;
        merged
    }
}

#[cfg(test)]
#[path = "grid_tests.rs"]
mod tests;
