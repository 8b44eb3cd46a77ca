//! Rows of numbers out of pasted text, with line numbers. Each module takes one step:
//!
//! ```text
//!                             lex, labels           rows         notes
//! 예제 1                      예제 1                예제 1       a note
//! N = 2  // the size          2                     2            a row
//! board = [[2, 2], [4, 0]]    [ [ 2 2 ] [ 4 0 ] ]   2 2 / 4 0    two rows
//! answer: 8                   8, with a name        8            a note
//! ```
//!
//! 1. Decoration means nothing: comment marks, labels, quotes, commas, odd spaces (`lex`, `labels`).
//! 2. Lines and brackets make rows (`rows`), and rows must have the right length (`shape`).
//! 3. A line with words in it is a note, such as a title or an answer, unless it looks like a
//!    mistyped row (`notes`).
//! 4. What is left must not be part of a larger board: of a table with blank cells (`table`), or of
//!    a list that code repeats (`lists`). In doubt, the text is refused.

mod chars;
mod labels;
mod lex;
mod lists;
mod notes;
mod number;
mod rows;
mod shape;
mod table;

use std::fmt;

#[cfg(feature = "diagnosis")]
pub use chars::{cut, is_digit, is_letter, is_space, lines, trim_start};
pub use lists::has_nested_list;
pub use notes::number_rows;
pub use rows::{Cells, Row, Word};
pub use shape::{take_rows, usual_width, with_line};
pub use table::Table;

use crate::{Fault, InputError};

/// The longest text that is read, in bytes.
pub const MAX_TEXT: usize = 1 << 20;

/// The text with ASCII in place of full-width characters, which Korean keyboards can type.
pub fn to_half_width(text: &str) -> Result<String, InputError> {
    let half_width = |c: char| match c {
        '！'..='～' => char::from((c as u32 - 0xfee0) as u8),
        '\u{3000}' => ' ',
        '│' => '|',
        _ => c,
    };
    if text.len() > MAX_TEXT {
        Err(Fault::TextTooLong.into())
    } else {
        Ok(text.chars().map(half_width).collect())
    }
}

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
