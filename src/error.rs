//! The one error type: what is wrong, where, and what was expected.

use std::fmt;

use crate::text::excerpt;

/// Declares [`Fault`] from a table, so that each fault is listed once.
macro_rules! faults {
    ($($name:ident => ($code:literal, $message:literal),)+) => {
        /// What is wrong with an input.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum Fault {
            $(#[doc = concat!("Its code is `", $code, "`.")] $name,)+
        }

        const WORDINGS: &[(&str, &str)] = &[$(($code, $message)),+];
    };
}

// The stable code, and the message, in which `%` is what was found and `#` the right count.
faults! {
    BadSize => ("bad-size", "the size is %; expected a whole number from 1 to 32"),
    BadTile => ("bad-tile", "% is not a power of two; expected 0, 1, 2, 4, 8 and so on, below 2^32"),
    SumTooLarge => ("sum-too-large", "the tiles up to here add up to %; expected less than 2^32 in all"),
    BadMove => ("bad-move", "% is not a move; expected \"up\", \"down\", \"left\" or \"right\""),
    TooManyMoves => ("too-many-moves", "the line has % moves; expected at most #"),
    BadMaxMoves => ("bad-max-moves", "the move limit is %; expected a whole number from 0 to 30"),
    BadFish => ("bad-fish", "% is not a fish; expected a whole number from 1 to 16"),
    RepeatedFish => ("repeated-fish", "fish % appears twice and fish # is missing; expected 1 to 16, each once"),
    BadDirection => ("bad-direction", "% is not a direction; expected a whole number from 1 to 8"),
    DirectionsFromZero => ("directions-from-zero", "the directions seem to be counted from 0; expected 1 to 8, so add 1 to each"),
    IllegalBite => ("illegal-bite", "the shark cannot reach fish % at bite #"),
    TooManyBites => ("too-many-bites", "the hunt has % bites; expected at most #"),
    WrongLength => ("wrong-length", "the board has % values; expected #"),
    TextTooLong => ("text-too-long", "the text is longer than 1 MB"),
    NoBoard => ("no-board", "the text holds no board; expected rows of numbers"),
    NotANumber => ("not-a-number", "% is not a number"),
    BlankCell => ("blank-cell", "a cell is left blank; expected 0 for an empty cell"),
    RowLength => ("row-length", "the row's length is %; expected #"),
    MissingRows => ("missing-rows", "the board ends with % of its # rows"),
    ExtraRow => ("extra-row", "one row too many; expected #"),
    NotSquare => ("not-square", "% numbers do not fill a square board, with or without its size in front"),
    TwoBoards => ("two-boards", "a second board starts here; expected one board, not two"),
    NoPrints => ("no-prints", "the text holds no printed board; expected # rows of # cells"),
    NotText => ("not-text", "the text is %; expected a string"),
    NotAList => ("not-a-list", "% is not a list; expected an array, or a Uint32Array for numbers"),
    BadCell => ("bad-cell", "% is not a cell; expected [fish, direction] or { fish, direction }, or 32 numbers in all"),
    BadOptions => ("bad-options", "the options are %; expected an object such as { maxMoves: 10 }"),
    UnknownOption => ("unknown-option", "% is not an option; expected maxMoves, timeLimitMs or onProgress"),
    BadTimeLimit => ("bad-time-limit", "timeLimitMs is %; expected a number, 0 or more"),
    BadCallback => ("bad-callback", "onProgress is %; expected a function"),
    BadAnswer => ("bad-answer", "% is not an answer; expected a whole number, 0 or more and below 2^32"),
    BadRun => ("bad-run", "% is not a run; expected an object with a board and its answer"),
    TooManyRuns => ("too-many-runs", "there are % runs; expected at most #"),
    ListExpression => ("list-expression", "% is code that extends a list; expected every cell written out"),
}

impl Fault {
    fn wording(self) -> (&'static str, &'static str) {
        WORDINGS[self as usize]
    }

    /// A stable name for the fault, such as `bad-tile`.
    pub fn code(self) -> &'static str {
        self.wording().0
    }

    /// An error that shows the offending value.
    pub(crate) fn found(self, value: impl fmt::Display) -> InputError {
        InputError { found: Some(value.to_string()), ..self.into() }
    }

    /// An error that shows a piece of text.
    pub(crate) fn quoting(self, text: &str) -> InputError {
        self.found(format_args!("\"{}\"", excerpt(text)))
    }
}

/// A refused input.
///
/// ```
/// let error = tileshark::game2048::Board::new(&[2, 2, 6, 2], 2).unwrap_err();
/// assert_eq!(error.fault.code(), "bad-tile");
/// assert!(error.to_string().starts_with("row 2, column 1: 6 is not a power of two"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct InputError {
    /// What is wrong.
    pub fault: Fault,
    /// The offending value or count.
    pub found: Option<String>,
    /// The right count, or the other number that the message names.
    pub expected: Option<usize>,
    /// The line of the text, from 1.
    pub line: Option<usize>,
    /// The row of the board, from 1.
    pub row: Option<usize>,
    /// The column of the board, from 1.
    pub column: Option<usize>,
}

impl InputError {
    pub(crate) fn expected(self, count: usize) -> Self {
        Self { expected: Some(count), ..self }
    }

    pub(crate) fn on_line(self, line: usize) -> Self {
        Self { line: Some(line), ..self }
    }

    /// Places the error at a cell, in reading order, of a board `n` wide.
    pub(crate) fn at(self, cell: usize, n: usize) -> Self {
        Self { row: Some(cell / n + 1), column: Some(cell % n + 1), ..self }
    }
}

impl From<Fault> for InputError {
    fn from(fault: Fault) -> Self {
        Self { fault, found: None, expected: None, line: None, row: None, column: None }
    }
}

impl fmt::Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut separator = "";
        for (name, place) in [("line", self.line), ("row", self.row), ("column", self.column)] {
            if let Some(place) = place {
                write!(f, "{separator}{name} {place}")?;
                separator = ", ";
            }
        }
        if !separator.is_empty() {
            f.write_str(": ")?;
        }
        self.fault.wording().1.chars().try_for_each(|c| match (c, &self.found, self.expected) {
            ('%', Some(found), _) => f.write_str(found),
            ('#', _, Some(count)) => write!(f, "{count}"),
            _ => write!(f, "{c}"),
        })
    }
}

impl std::error::Error for InputError {}
