//! Many boards out of a program's debug output, with anything at all between them.

use super::rows::{Cells, Row, rows};
use crate::{Fault, InputError};

/// Every row, with its margins: in a print, `#` or `*` may be a cell.
pub fn printed_rows(text: &str, cells: Cells) -> Result<Vec<Row<'_>>, InputError> {
    rows(text, cells, |line| line)
}

/// Each board of `n` × `n` cells, with its first line. They come one by one, so that a wrong board
/// is found even if the paste is cut off later.
///
/// `read` is given the remaining rows and whether a board has begun. It returns the cells of the
/// first of them, or `None` for a heading.
pub fn prints<'r, 'a, Cell>(
    mut rows: &'r [Row<'a>],
    n: usize,
    read: impl Fn(&[Row<'a>], bool) -> Option<Result<Vec<Cell>, InputError>>,
) -> impl Iterator<Item = Result<(usize, Vec<Cell>), InputError>> {
    let mut found_any = false;
    let mut next_board = move || {
        let (mut board, mut first_line, mut last_line) = (Vec::new(), 0, 0);
        while let [row, rest @ ..] = rows {
            let cells = if row.named { None } else { read(rows, !board.is_empty()) };
            rows = rest;
            match cells {
                Some(Ok(cells)) if board.is_empty() && (cells.len() == n || cells.len() == n * n) => {
                    (board, first_line) = (cells, row.line());
                }
                Some(Err(error)) if row.len() == n => return Err(error),
                _ if board.is_empty() => continue,
                Some(Ok(cells)) if cells.len() == n => board.extend(cells),
                Some(cells) => {
                    return Err(Fault::RowLength.found(cells?.len()).expected(n).on_line(row.line()));
                }
                None => break,
            }
            last_line = row.line();
            if board.len() == n * n {
                found_any = true;
                return Ok(Some((first_line, board)));
            }
        }
        match board.len() / n {
            0 if std::mem::replace(&mut found_any, true) => Ok(None),
            0 => Err(InputError::from(Fault::NoPrints).expected(n)),
            count => Err(Fault::MissingRows.found(count).expected(n).on_line(last_line)),
        }
    };
    std::iter::from_fn(move || next_board().transpose())
}
