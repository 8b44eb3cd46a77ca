//! Holds the boards in a program's debug output against the rules.
//!
//! ```text
//! left        The start is 2 2 / 0 4.
//! 4 0         `cells` and `rows` read each line that could be a row of a board,
//! 4 0         `boards` picks the rows that make boards,
//! right       and each puzzle looks them up among the positions of the true search.
//! 0 4         The first that is not there is the stray: this one, from line 5.
//! 0 8
//! ```
//!
//! The order of the prints means nothing, since programs print before or after they recurse, or only
//! at the leaves. A right program must never be accused, so what may be no board is passed over,
//! and so are prints that may come from another input. No cause is guessed at.

mod boards;
mod cells;
mod game2048;
mod rows;
mod shark;

pub use game2048::Origin;

use super::Kind;

/// The boards that a program printed, held against the rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trace<Nearest> {
    /// How many boards can occur, up to the first that cannot.
    pub right: usize,
    /// How many of those were given the benefit of the doubt, since the true search is too large.
    pub unchecked: usize,
    /// The first board that cannot occur.
    pub stray: Option<Stray<Nearest>>,
    /// Always `None`: a board that can occur is not doubted.
    pub doubtful: Option<Stray<Nearest>>,
    /// If all boards can occur: the first step towards the answer that the prints do not show.
    pub missing: Option<Nearest>,
    /// The line of the first grid that was passed over because it may be no board of this input.
    pub unread: Option<usize>,
}

/// A printed board that leaves the rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stray<Nearest> {
    /// [`Kind::ExtraStep`] if the prints show right moves that go past the limit, or else [`Kind::WrongStep`].
    pub kind: Kind,
    /// Its place among the printed boards, from 0.
    pub index: usize,
    /// The line of the text on which it starts.
    pub line: usize,
    /// Its numbers as they were read.
    pub printed: Vec<u32>,
    /// The right board that is most like it.
    pub nearest: Nearest,
    /// The cells in which the two differ.
    pub differing: Vec<usize>,
}

impl<Nearest> Trace<Nearest> {
    fn new(right: usize, unread: Option<usize>) -> Self {
        Self { right, unchecked: 0, stray: None, doubtful: None, missing: None, unread }
    }
}
