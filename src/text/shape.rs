//! Holds rows against the shape that a board must have.

use super::{Row, Word};
use crate::{Fault, InputError};

/// The length that most rows have, so that an error points at the odd one out.
/// Lone numbers are sizes and answers, and count only when there is nothing else.
pub fn usual_width(rows: &[Row]) -> usize {
    let widths = || rows.iter().map(Row::len).filter(|&width| width > 1).take(64);
    let votes = |&width: &usize| std::cmp::Reverse(widths().filter(|&other| other == width).count());
    widths().min_by_key(votes).unwrap_or(1)
}

/// The words of `count` rows of `width`. One more number, the answer, may follow.
pub fn take_rows<'a>(rows: &[Row<'a>], count: usize, width: usize) -> Result<Vec<Word<'a>>, InputError> {
    let (board, rest) = rows.split_at(count.min(rows.len()));
    if let Some(row) = board.iter().find(|row| row.len() != width) {
        return Err(Fault::RowLength.found(row.len()).expected(width).on_line(row.line()));
    }
    if board.len() < count {
        let line = board.last().map(Row::line);
        return Err(InputError { line, ..Fault::MissingRows.found(board.len()).expected(count) });
    }
    let fault = match rest {
        [] => None,
        [answer] if answer.is_lone() => None,
        _ if is_another_board(rest, count, width) => Some(Fault::TwoBoards.into()),
        _ => Some(InputError::from(Fault::ExtraRow).expected(count)),
    };
    match fault {
        Some(error) => Err(InputError::on_line(error, rest[0].line())),
        None => Ok(board.iter().flat_map(|row| row.words.iter().copied()).collect()),
    }
}

/// Whether the rows after a board of `count` rows of `width` look like a second one.
fn is_another_board(rest: &[Row], count: usize, width: usize) -> bool {
    let starts_with_size =
        matches!(rest, [size, next, ..] if size.is_count(1) || (size.is_lone() && !next.is_lone()));
    let has_rows_enough = rest.iter().filter(|row| !row.is_lone()).count() >= count.min(rest[0].len()).max(2);
    let is_another_line = count == 1 && width > 1 && rest[0].len() == width;
    starts_with_size || has_rows_enough || is_another_line
}

/// Adds the line to an error that has a place on a board `n` cells wide.
pub fn with_line(error: InputError, words: &[Word], n: usize) -> InputError {
    let (Some(row), Some(column)) = (error.row, error.column) else { return error };
    let words_per_cell = words.len() / (n * n);
    error.on_line(words[((row - 1) * n + column - 1) * words_per_cell].line)
}
