//! Many boards out of a program's debug output, with anything at all between them.

use super::rows::{Cells, Row, rows};
use crate::{Fault, InputError};

/// Returns the numbers of a row, or `None` if it is a heading.
type Read<'a> = &'a dyn Fn(&Row) -> Option<Result<Vec<u32>, InputError>>;

/// The boards up to the first fault in the text, so that a wrong board before it is still found.
#[derive(Default)]
pub struct Prints {
    lines: Vec<usize>,
    numbers: Vec<u32>,
    per_board: usize,
    pub fault: Option<InputError>,
}

impl Prints {
    /// Reads boards of `n` × `n` cells. A last board that is cut off is left out.
    pub fn read(text: &str, n: usize, cells: Cells, read: Read) -> Self {
        let mut prints = Self { per_board: n * n * cells as usize, ..Self::default() };
        // The margins stay: in a print, `#` or `*` may be a cell.
        prints.fault = rows(text, cells, |line| line).and_then(|rows| prints.gather(&rows, n, read)).err();
        prints
    }

    /// Each board's first line and its numbers.
    pub fn boards(&self) -> impl Iterator<Item = (usize, &[u32])> {
        self.lines.iter().copied().zip(self.numbers.chunks_exact(self.per_board))
    }

    fn gather(&mut self, rows: &[Row], n: usize, read: Read) -> Result<(), InputError> {
        let width = self.per_board / n;
        for ((i, row), is_heading) in rows.iter().enumerate().zip(headings(rows, n, width, read)) {
            let rows_read = self.numbers.len() % self.per_board / width;
            match if is_heading { None } else { read(row) } {
                Some(Ok(numbers))
                    if numbers.len() == width || (rows_read == 0 && numbers.len() == self.per_board) =>
                {
                    self.lines.extend((rows_read == 0).then(|| row.line()));
                    self.numbers.extend(numbers);
                }
                Some(Err(error)) if row.len() == n => return Err(error),
                _ if rows_read == 0 || (self.lines.len() > 1 && i + 1 == rows.len()) => {}
                Some(numbers) => {
                    return Err(Fault::RowLength
                        .found(numbers?.len() * n / width)
                        .expected(n)
                        .on_line(row.line()));
                }
                None => {
                    return Err(Fault::MissingRows.found(rows_read).expected(n).on_line(rows[i - 1].line()));
                }
            }
        }
        if self.numbers.len() < self.per_board {
            Err(InputError::from(Fault::NoPrints).expected(n))
        } else {
            Ok(())
        }
    }
}

/// Which rows are headings although they read as a row, such as `depth x y` printed as numbers.
/// They show in that rows on adjacent lines come in groups of one too many.
fn headings(rows: &[Row], n: usize, width: usize, read: Read) -> Vec<bool> {
    let is_row = |row: &Row| !row.named && matches!(read(row), Some(Ok(numbers)) if numbers.len() == width);
    let mut headings = Vec::with_capacity(rows.len());
    for run in rows.chunk_by(|a, b| b.line() <= a.line() + 1 && is_row(a) && is_row(b)) {
        let worded = run.iter().step_by(n + 1).all(|row| row.words[0].is_prose());
        // A long last run with rows left over is more likely cut off.
        let is_cut_off = run.len() > n + 1 && headings.len() + run.len() == rows.len();
        let has_headings = run.len() % (n + 1) == 0 && (worded || (run.len() % n != 0 && !is_cut_off));
        headings.extend((0..run.len()).map(|i| run[i].named || (has_headings && i % (n + 1) == 0)));
    }
    headings
}
