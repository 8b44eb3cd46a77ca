//! One move, written plainly. The search has its own fast form, and tests hold the two together.
//!
//! ```text
//! left:  2 2 4 0  →  4 4 0 0     a tile made in this move does not merge again
//! right: 0 2 2 2  →  0 0 2 4     the tiles nearest the wall pair first
//! ```

use std::fmt;
use std::str::FromStr;

use serde::Serialize;

use super::Board;
use crate::{Fault, InputError};

/// The wall that the tiles slide towards. It prints as its name, and parses from it.
///
/// ```
/// use tileshark::game2048::Move;
///
/// assert_eq!("left".parse::<Move>()?.opposite().to_string(), "right");
/// # Ok::<(), tileshark::InputError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Move {
    Up,
    Down,
    Left,
    Right,
}

impl Move {
    /// All four moves.
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// The move's name in lower case.
    pub fn name(self) -> &'static str {
        ["up", "down", "left", "right"][self as usize]
    }

    /// The move towards the facing wall.
    pub fn opposite(self) -> Self {
        Self::ALL[self as usize ^ 1]
    }

    /// The cell of a row or column that lies `distance` from this move's wall.
    pub(crate) fn cell(self, n: usize, lane: usize, distance: usize) -> usize {
        match self {
            Self::Up => distance * n + lane,
            Self::Down => (n - 1 - distance) * n + lane,
            Self::Left => lane * n + distance,
            Self::Right => lane * n + (n - 1 - distance),
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Move {
    type Err = InputError;

    fn from_str(name: &str) -> Result<Self, InputError> {
        let named = Self::ALL.into_iter().find(|towards| towards.name() == name);
        named.ok_or_else(|| Fault::BadMove.quoting(name))
    }
}

/// Where one tile goes in a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Slide {
    /// Its cell before the move.
    pub from: usize,
    /// Its cell after the move.
    pub to: usize,
    /// Whether it is one of a pair.
    pub merged: bool,
}

impl Board {
    /// The board after one move.
    #[must_use]
    pub fn tilt(&self, towards: Move) -> Self {
        self.tilt_with(towards, |_| {})
    }

    /// Makes a move, and tells `report` where each tile goes.
    pub(super) fn tilt_with(&self, towards: Move, mut report: impl FnMut(Slide)) -> Self {
        let Self { n, ref tiles } = *self;
        let mut after = vec![0; n * n];
        for lane in 0..n {
            let cells = (0..n).map(|distance| towards.cell(n, lane, distance));
            let mut sources = cells.clone().filter(|&cell| tiles[cell] != 0).peekable();
            for to in cells {
                let Some(first) = sources.next() else { break };
                let second = sources.next_if(|&cell| tiles[cell] == tiles[first]);
                for from in [first].into_iter().chain(second) {
                    after[to] += tiles[from];
                    report(Slide { from, to, merged: second.is_some() });
                }
            }
        }
        Self { n, tiles: after }
    }
}
