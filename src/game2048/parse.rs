//! A board out of pasted rows: with or without a size line, as a square or on one line.
//!
//! ```text
//! 2
//! 2 2      2 2      2 2 2 4 0      2 2 4 0      all the same board
//! 4 0      4 0
//! ```

use std::str::FromStr;

use super::{Board, MAX_SIZE};
use crate::text::{self, Cells, Row, Table, Word};
use crate::{Fault, InputError};

impl FromStr for Board {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        let text = text::to_half_width(text)?;
        let rows = text::number_rows(&text, Cells::Single)?;
        let table = Table::measure(&text, &rows)?;
        let (n, words) = square(&rows, text::has_nested_list(&text))?;
        table.check_within(rows.iter().filter(|row| !row.is_lone()).count().max(1), n)?;
        let tile = |(cell, word): (usize, &Word)| word.value(Fault::BadTile).map_err(|e| e.at(cell, n));
        let tiles: Vec<u32> = words.iter().enumerate().map(tile).collect::<Result<_, _>>()?;
        Self::new(&tiles, n).map_err(|error| text::with_line(error, &words, n))
    }
}

/// Finds the size and the words of the tiles.
fn square<'a>(rows: &[Row<'a>], is_nested: bool) -> Result<(usize, Vec<Word<'a>>), InputError> {
    let is_whole_board = |line: &Row| !is_nested || line.len() > MAX_SIZE;
    match rows {
        [only] if only.is_lone() && only.bracketed => Ok((1, only.words.clone())),
        // Of two lone numbers above the rows, the one that is not their length is a title.
        [title, size, row, ..]
            if title.is_lone()
                && !row.is_lone()
                && size.is_count(row.len())
                && !title.is_count(row.len()) =>
        {
            square(&rows[1..], is_nested)
        }
        // This is a tile of 1 with an answer, or the first case of several with its size and tile.
        [first, second, last]
            if first.is_count(1) && second.is_count(1) && last.is_lone() && !last.is_count(1) =>
        {
            Err(InputError::from(Fault::ExtraRow).expected(1).on_line(last.line()))
        }
        [size, body @ ..] if size.is_lone() => {
            let n = read_size(size.words[0])?;
            let Some(first) = body.first() else {
                return Err(Fault::MissingRows.found(0).expected(n).on_line(size.line()));
            };
            let (count, width) = if first.len() == n * n { (1, n * n) } else { (n, n) };
            Ok((n, text::take_rows(body, count, width)?))
        }
        [line] if is_whole_board(line) => one_line(line),
        [line, last] if is_whole_board(line) && is_answer_to(line, last) => one_line(line),
        _ => {
            let n = text::usual_width(rows);
            Board::cell_count(n).map_err(|error| error.on_line(rows[0].line()))?;
            let words = text::take_rows(rows, n, n)?;
            match rows.get(n).filter(|last| is_short_list(last, &rows[0])) {
                Some(last) => Err(InputError::from(Fault::ExtraRow).expected(n).on_line(last.line())),
                None => Ok((n, words)),
            }
        }
    }
}

/// Whether `last` is the answer to a board on one line, and not all that is left of its second row.
fn is_answer_to(line: &Row, last: &Row) -> bool {
    let could_be_row = line.len() <= MAX_SIZE && line.len().isqrt().pow(2) == line.len() && !line.bracketed;
    let is_largest = line.words.iter().all(|word| word.number() <= last.words[0].number());
    // Four numbers are more likely a row of the game's own 4×4 than a whole board.
    last.is_lone()
        && !is_short_list(last, line)
        && line.len() > 3
        && (!could_be_row || (line.len() > 4 && is_largest))
}

/// Under a list, a list of one number is a damaged row and no answer.
fn is_short_list(last: &Row, above: &Row) -> bool {
    last.is_lone() && last.bracketed && above.bracketed
}

fn read_size(word: Word) -> Result<usize, InputError> {
    let n = word.value(Fault::BadSize)? as usize;
    Board::cell_count(n).map_err(|error| error.on_line(word.line))?;
    Ok(n)
}

/// No square is one more than another, so the count says whether a size stands in front.
fn one_line<'a>(row: &Row<'a>) -> Result<(usize, Vec<Word<'a>>), InputError> {
    let n = row.len().isqrt();
    Board::cell_count(n).map_err(|error| error.on_line(row.line()))?;
    match row.words.split_at(row.len() - n * n) {
        ([], tiles) => Ok((n, tiles.to_vec())),
        ([size], tiles) if size.number() == Some(n as u32) => Ok((n, tiles.to_vec())),
        _ => Err(Fault::NotSquare.found(row.len()).on_line(row.line())),
    }
}
