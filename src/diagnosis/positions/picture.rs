//! A sea as a finding shows it: the true one, or the one that a program held.

use super::hunts::Grid;
use super::tables::Reading;
use crate::shark::{CELLS, Cell, Sea, Shark};

/// A sea in plain numbers, which need not be possible.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    /// A fish and its direction for each cell. No fish is 0, and so is a direction that was not seen.
    pub cells: [u32; 2 * CELLS],
    /// `None` where it is not known.
    pub shark: Option<Shark>,
}

impl From<&Sea> for Picture {
    fn from(sea: &Sea) -> Self {
        Self { cells: sea.numbers(), shark: Some(sea.shark()) }
    }
}

impl Picture {
    /// A program's grid in place of `sea`. Its eaten fish are left out, as programs need not remove them.
    pub(crate) fn held(grid: &Grid, directions: Option<&Reading>, sea: &Sea) -> Self {
        let mut cells = [0; 2 * CELLS];
        for (cell, fish) in Cell::all().zip(grid).filter_map(|(cell, &fish)| Some((cell, fish?))) {
            if sea.is_living(fish) {
                cells[2 * cell.index()] = fish.number().into();
                cells[2 * cell.index() + 1] = directions.and_then(|it| it.direction(cell, fish)).unwrap_or(0);
            }
        }
        Self { cells, shark: Some(sea.shark()).filter(|shark| cells[2 * shark.cell.index()] == 0) }
    }

    /// The same fish, where it is not known where the program has its shark.
    pub(crate) fn without_shark(self) -> Self {
        Self { shark: None, ..self }
    }

    /// A direction that was not seen is no difference.
    pub(crate) fn differs(&self, right: &Self) -> bool {
        let mut pairs = self.cells.chunks(2).zip(right.cells.chunks(2));
        pairs.any(|(held, right)| held[0] != right[0] || held[1] != 0 && held[1] != right[1])
    }
}
