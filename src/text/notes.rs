//! Tells a board's rows from the notes around them.

use super::rows::{Cells, Row, rows};
use super::{blanks, lex, usual_width};
use crate::{Fault, InputError};

fn is_note(row: &Row) -> bool {
    row.named || row.numbers() < row.len()
}

/// The rows that hold only numbers; at least one.
pub fn number_rows(text: &str, cells: Cells) -> Result<Vec<Row<'_>>, InputError> {
    let (mut board, mut notes): (Vec<Row>, Vec<Row>) = (Vec::new(), Vec::new());
    let mut rows = rows(text, cells, lex::without_comments)?.into_iter().peekable();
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
    if let Some(word) =
        mistyped_row(&board, &notes, cells).and_then(|row| row.words.iter().find(|word| !word.is_number()))
    {
        return Err(word.not_a_number());
    }
    let first = board.first().ok_or(Fault::NoBoard)?;
    if cells == Cells::Single
        && !first.is_lone()
        && let Some(line) = blanks::first_blank(text, usual_width(&board), first.line())
    {
        return Err(InputError::from(Fault::BlankCell).on_line(line));
    }
    Ok(board)
}

/// A note is a mistyped row when it starts with a whole row, when it is as long as one and mostly
/// numbers, or when the board lacks rows and the note could be one of them.
fn mistyped_row<'r, 'a>(board: &[Row], notes: &'r [Row<'a>], cells: Cells) -> Option<&'r Row<'a>> {
    let width = usual_width(board);
    let whole = board.iter().filter(|row| row.len() == width).count();
    let lacks_rows = match cells {
        Cells::Single => whole < width.max(2),
        Cells::Pairs => whole * width < 32,
    };
    let below_first = |note: &Row| board.first().is_some_and(|first| first.line() < note.line());
    let suspect = |note: &&Row| {
        let mostly_numbers = 2 * note.numbers() > note.len();
        match (note.len() == width, width) {
            _ if note.named => false,
            (false, 2..) if note.words.iter().take_while(|word| word.is_number()).count() >= width => true,
            (true, 1) => below_first(note) && board.get(1).is_none_or(|tile| note.line() < tile.line()),
            (true, _) => mostly_numbers || lacks_rows,
            (false, _) => lacks_rows && (mostly_numbers || (width == 1 && whole == 1 && below_first(note))),
        }
    };
    notes.iter().rev().filter(suspect).max_by_key(|note| (note.numbers(), note.words[0].is_number()))
}
