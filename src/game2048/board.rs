//! A board that is known to be valid.

use std::fmt;

use super::MAX_SIZE;
use crate::{Fault, InputError, text};

/// A square of tiles. It parses from pasted text and prints in judge format.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    pub(crate) n: usize,
    pub(crate) tiles: Vec<u32>,
}

impl Board {
    /// Checks `n` × `n` values in reading order, each 0 or a power of two.
    ///
    /// They must add up to less than 2^32, so that no merge can overflow.
    pub fn new(tiles: &[u32], n: usize) -> Result<Self, InputError> {
        if tiles.len() != Self::cell_count(n)? {
            return Err(Fault::WrongLength.found(tiles.len()).expected(n * n));
        }
        let mut sum = 0;
        for (cell, &tile) in tiles.iter().enumerate() {
            if tile & tile.wrapping_sub(1) != 0 {
                return Err(Fault::BadTile.found(tile).at(cell, n));
            }
            sum += u64::from(tile);
            if sum > u32::MAX.into() {
                return Err(Fault::SumTooLarge.found(sum).at(cell, n));
            }
        }
        Ok(Self { n, tiles: tiles.to_vec() })
    }

    /// Lets a reader refuse a size before it reads any tile.
    pub(crate) fn cell_count(n: usize) -> Result<usize, InputError> {
        if (1..=MAX_SIZE).contains(&n) { Ok(n * n) } else { Err(Fault::BadSize.found(n)) }
    }

    /// The length of a side.
    pub fn size(&self) -> usize {
        self.n
    }

    /// The values in reading order; 0 is an empty cell.
    pub fn tiles(&self) -> &[u32] {
        &self.tiles
    }

    /// The largest tile, or 0 on an empty board.
    pub fn largest(&self) -> u32 {
        self.tiles.iter().fold(0, |largest, &tile| largest.max(tile))
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "{}", self.n)?;
        text::write_rows(f, &self.tiles, self.n)
    }
}
