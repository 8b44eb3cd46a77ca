//! A starting board that is known to be valid.

use std::fmt;
use std::str::FromStr;

use serde::Serialize;

use super::{CELLS, Direction, SIDE};
use crate::text::{self, Cells, Word};
use crate::{Fault, InputError};

/// One of the 16 fish.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub struct Fish(pub(super) u8);

impl Fish {
    /// The fish with this number, 1 to 16.
    pub fn new(number: u32) -> Option<Self> {
        (1..=CELLS as u32).contains(&number).then_some(Self(number as u8))
    }

    /// All fish, in the order in which they swim.
    pub fn all() -> impl Iterator<Item = Self> {
        (1..CELLS as u8 + 1).map(Self)
    }

    /// The place in a table of fish.
    pub(crate) fn index(self) -> usize {
        usize::from(self.0 - 1) % CELLS
    }

    /// The number, 1 to 16.
    pub fn number(self) -> u8 {
        self.0
    }
}

/// The fish before the shark comes. It parses from pasted text and prints in judge format.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board(pub(crate) [(Fish, Direction); CELLS]);

impl Board {
    /// Checks 32 numbers: a fish and its direction for each cell, in reading order.
    pub fn new(numbers: &[u32]) -> Result<Self, InputError> {
        if numbers.len() != 2 * CELLS {
            return Err(Fault::WrongLength.found(numbers.len()).expected(2 * CELLS));
        }
        let pairs: &[[u32; 2]] = numbers.as_chunks().0;
        let mut cells = [(Fish(1), Direction(1)); CELLS];
        let mut placed = 0;
        for (cell, &[number, direction]) in pairs.iter().enumerate() {
            let fish = Fish::new(number).ok_or_else(|| Fault::BadFish.found(number).at(cell, SIDE))?;
            if placed >> number & 1 == 1 {
                let missing = (1..).find(|&other| pairs.iter().all(|pair| pair[0] as usize != other));
                return Err(InputError {
                    expected: missing,
                    ..Fault::RepeatedFish.found(number).at(cell, SIDE)
                });
            }
            placed |= 1_u32 << number;
            let direction = Direction::new(direction).ok_or_else(|| {
                let from_zero = pairs.iter().all(|pair| pair[1] < 8);
                let fault = if from_zero { Fault::DirectionsFromZero } else { Fault::BadDirection };
                fault.found(direction).at(cell, SIDE)
            })?;
            cells[cell] = (fish, direction);
        }
        Ok(Self(cells))
    }

    /// The fault of a number that cannot stand at this place among the 32.
    pub(crate) fn fault_at(place: usize) -> Fault {
        [Fault::BadFish, Fault::BadDirection][place % 2]
    }

    /// The 32 numbers of judge format.
    pub fn numbers(&self) -> [u32; 2 * CELLS] {
        numbers(self.0.map(Some))
    }
}

/// Cells as 32 numbers; one with no fish is `0 0`.
pub(crate) fn numbers(cells: [Option<(Fish, Direction)>; CELLS]) -> [u32; 2 * CELLS] {
    std::array::from_fn(|i| cells[i / 2].map_or(0, |(fish, direction)| [fish.0, direction.0][i % 2].into()))
}

impl FromStr for Board {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        let text = text::to_half_width(text)?;
        let rows = text::number_rows(&text, Cells::Pairs)?;
        // This puzzle has no size line, so a lone number on top is a title.
        let rows = &rows[usize::from(rows.len() > 1 && rows[0].is_lone())..];
        let width = match text::usual_width(rows) {
            2 if rows.len() > SIDE => 2,
            17.. => 2 * CELLS,
            _ => 2 * SIDE,
        };
        let words = text::take_rows(rows, 2 * CELLS / width, width)?;
        let number = |(i, word): (usize, &Word)| word.value(Self::fault_at(i)).map_err(|e| e.at(i / 2, SIDE));
        let numbers: Vec<u32> = words.iter().enumerate().map(number).collect::<Result<_, _>>()?;
        Self::new(&numbers).map_err(|error| text::with_line(error, &words, SIDE))
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        text::write_rows(f, &self.numbers(), 2 * SIDE)
    }
}
