//! Rows of numbers out of pasted text, with line numbers.
//!
//! Three principles cover what people paste:
//!
//! 1. Decoration means nothing: comment marks, labels, quotes, commas, odd spaces (`lex`, `labels`).
//! 2. Lines and brackets make rows, and rows must have the right length (`rows`).
//! 3. A line with words in it is a note, such as a title or an answer, unless it looks like a
//!    mistyped row (`notes`).

mod blanks;
mod labels;
mod lex;
mod notes;
#[cfg(feature = "diagnosis")]
mod prints;
mod rows;
mod shape;

use std::fmt;

pub use notes::number_rows;
#[cfg(feature = "diagnosis")]
pub use prints::Prints;
pub use rows::{Cells, Row, Word};
pub use shape::{take_rows, usual_width, with_line};

/// The longest text that is read, in bytes.
pub const MAX_TEXT: usize = 1 << 20;

/// Writes numbers as the judge does.
pub fn write_rows(f: &mut fmt::Formatter, values: &[u32], width: usize) -> fmt::Result {
    for (count, value) in (1..).zip(values) {
        write!(f, "{value}{}", if count % width == 0 { "\n" } else { " " })?;
    }
    Ok(())
}

/// A piece of input that is safe to show in a message: short, and with no control characters.
pub fn excerpt(text: &str) -> String {
    const LONGEST: usize = 24;
    let mut chars = text.chars().map(|c| if c.is_control() { '\u{fffd}' } else { c });
    let mut excerpt: String = chars.by_ref().take(LONGEST).collect();
    excerpt.extend(chars.next().map(|_| '…'));
    excerpt
}
