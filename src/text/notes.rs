//! Tells a board's rows from the notes around them.

use super::chars::{self, is_digit};
use super::lists::list_expression;
use super::rows::{Cells, Row, Word, has_row_on, rows};
use super::usual_width;
use crate::{Fault, InputError};

/// No board holds these numbers, and many titles do.
const PROBLEMS: [&str; 3] = ["12100", "12094", "19236"];

fn is_note(row: &Row) -> bool {
    row.named || row.numbers() < row.len()
}

/// The rows that hold only numbers; at least one.
pub fn number_rows(text: &str, cells: Cells) -> Result<Vec<Row<'_>>, InputError> {
    let (mut board, mut notes): (Vec<Row>, Vec<Row>) = (Vec::new(), Vec::new());
    let rows = rows(text, cells);
    let title_line = title_line(&rows);
    let mut rows = rows.into_iter().filter(|row| row.line() > title_line).peekable();
    let (mut numbers, mut under_note) = (0, false);
    while let Some(row) = rows.next() {
        // Below the board, one number between two notes is an answer under its heading.
        let is_answer = numbers > 1 && under_note && row.is_lone() && rows.peek().is_none_or(is_note);
        under_note = is_note(&row);
        if under_note {
            notes.push(row);
        } else if !is_answer {
            numbers += row.len();
            board.push(row);
        }
    }
    refuse_list_expressions(text, &board)?;
    let mistyped =
        mistyped_row(&board, &notes, cells).and_then(|row| row.words.iter().find(|word| !word.is_number()));
    match mistyped {
        Some(word) => Err(word.not_a_number()),
        None if board.is_empty() => {
            Err(nearest_to_a_number(&notes).map_or(Fault::NoBoard.into(), Word::not_a_number))
        }
        None => Ok(board),
    }
}

/// The last line above the board that names the problem, or 0.
fn title_line(rows: &[Row]) -> usize {
    let names_problem = |row: &&Row| {
        row.words.iter().any(|word| PROBLEMS.contains(&chars::trim(word.text, |c| !is_digit(c))))
    };
    let above = rows.iter().take_while(|row| is_note(row) || names_problem(row));
    let last_line = rows.last().map_or(0, Row::line);
    above.filter(names_problem).map(Row::line).filter(|&line| line < last_line).last().unwrap_or(0)
}

fn refuse_list_expressions(text: &str, board: &[Row]) -> Result<(), InputError> {
    for (number, line) in (1..).zip(chars::lines(text)) {
        if (board.is_empty() || has_row_on(board, number))
            && let Some(code) = list_expression(line)
        {
            return Err(Fault::ListExpression.quoting(code).on_line(number));
        }
    }
    Ok(())
}

/// The note most likely to be a row with a typing mistake in it, if any is.
fn mistyped_row<'r, 'a>(board: &[Row], notes: &'r [Row<'a>], cells: Cells) -> Option<&'r Row<'a>> {
    let width = usual_width(board);
    let whole = board.iter().filter(|row| row.len() == width).count();
    let lacks_rows = match cells {
        Cells::Single => whole < width.max(2),
        Cells::Pairs => whole * width < 32,
    };
    let is_mistyped = |note: &&Row| {
        let is_below = |at: usize| board.get(at).is_some_and(|row| row.line() < note.line());
        let is_above = |at: usize| board.get(at).is_some_and(|row| note.line() < row.line());
        let is_title = !lacks_rows && is_above(0) && (board[0].is_lone() || note.words[0].is_prose());
        let mostly_numbers = 2 * note.numbers() > note.len();
        if note.named || is_title {
            false
        } else if width == 1 && note.is_lone() {
            // It stands between the size and what would pass for the only tile.
            is_below(0) && (board.len() == 1 || is_above(1))
        } else if width == 1 {
            lacks_rows && (mostly_numbers || is_below(0))
        } else if note.len() == width {
            mostly_numbers || lacks_rows
        } else {
            let starts_with_row = note.words.iter().take_while(|word| word.is_number()).count() >= width;
            starts_with_row || (lacks_rows && (mostly_numbers || is_ellipsis(note)))
        }
    };
    notes.iter().rev().filter(is_mistyped).max_by_key(|note| (note.numbers(), note.words[0].is_number()))
}

fn is_ellipsis(note: &Row) -> bool {
    note.words.iter().all(|word| chars::is_all(word.text, |c| matches!(c, '.' | '…' | '⋮')))
}

/// In a text with no row, the word that spoils the most row-like line: `2L`, or the `x` of `2 x`.
fn nearest_to_a_number<'a>(notes: &[Row<'a>]) -> Option<Word<'a>> {
    let has_digit = |word: &&Word| chars::contains(word.text, is_digit);
    let digits = |note: &&Row| note.words.iter().filter(has_digit).count();
    let is_row_like = |note: &&Row| {
        let is_prose = note.words.iter().any(|word| word.is_prose() && !has_digit(&word));
        !note.named && digits(note) > usize::from(is_prose)
    };
    let note = notes.iter().rev().filter(is_row_like).max_by_key(digits)?;
    note.words.iter().copied().find(|word| !word.is_number())
}
