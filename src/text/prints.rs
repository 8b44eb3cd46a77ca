//! Many boards out of a program's debug output, with anything at all between them.

use super::rows::{Cells, Row, rows};
use crate::{Fault, InputError};

/// Returns the cells of a row, or `None` if it is a heading.
type Read<Cell> = fn(&Row) -> Option<Result<Vec<Cell>, InputError>>;

/// Every row, with its margins: in a print, `#` or `*` may be a cell.
pub fn printed_rows(text: &str, cells: Cells) -> Result<Vec<Row<'_>>, InputError> {
    rows(text, cells, |line| line)
}

/// Which rows are headings although they read as `n` cells, such as `depth x y` printed as numbers.
/// They show in that rows on adjacent lines come in groups of one too many.
fn headings<Cell>(rows: &[Row], n: usize, read: Read<Cell>) -> Vec<bool> {
    let is_row = |row: &Row| !row.named && matches!(read(row), Some(Ok(cells)) if cells.len() == n);
    let mut headings = Vec::with_capacity(rows.len());
    for run in rows.chunk_by(|a, b| b.line() <= a.line() + 1 && is_row(a) && is_row(b)) {
        let worded = run.iter().step_by(n + 1).all(|row| row.words[0].is_prose());
        let has_headings = run.len() % (n + 1) == 0 && (run.len() % n != 0 || worded);
        headings.extend((0..run.len()).map(|i| run[i].named || (has_headings && i % (n + 1) == 0)));
    }
    headings
}

/// Each board of `n` × `n` cells, with its first line. They come one by one, so that a wrong board
/// is found even if the text goes wrong later. A last board that is cut off is left out.
pub fn prints<Cell>(
    rows: &[Row],
    n: usize,
    read: Read<Cell>,
) -> impl Iterator<Item = Result<(usize, Vec<Cell>), InputError>> {
    let mut rest = rows.iter().zip(headings(rows, n, read)).peekable();
    let mut found_any = false;
    let mut next_board = move || {
        let (mut board, mut first_line, mut last_line) = (Vec::new(), 0, 0);
        while let Some((row, is_heading)) = rest.next() {
            match if is_heading { None } else { read(row) } {
                Some(Ok(cells)) if board.is_empty() && (cells.len() == n || cells.len() == n * n) => {
                    (board, first_line) = (cells, row.line());
                }
                Some(Ok(cells)) if cells.len() == n => board.extend(cells),
                Some(Err(error)) if row.len() == n => return Err(error),
                _ if board.is_empty() || (found_any && rest.peek().is_none()) => continue,
                Some(cells) => {
                    return Err(Fault::RowLength.found(cells?.len()).expected(n).on_line(row.line()));
                }
                None => return Err(Fault::MissingRows.found(board.len() / n).expected(n).on_line(last_line)),
            }
            last_line = row.line();
            if board.len() == n * n {
                found_any = true;
                return Ok(Some((first_line, board)));
            }
        }
        if std::mem::replace(&mut found_any, true) {
            Ok(None)
        } else {
            Err(InputError::from(Fault::NoPrints).expected(n))
        }
    };
    std::iter::from_fn(move || next_board().transpose())
}
