//! A board out of pasted rows: with or without a size line, as a square or on one line.

use std::str::FromStr;

use super::Board;
use crate::text::{self, Cells, Row, Word};
use crate::{Fault, InputError};

impl FromStr for Board {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        let (n, words) = square(&text::number_rows(text, Cells::Single)?)?;
        let tile = |(cell, word): (usize, &Word)| word.value(Fault::BadTile).map_err(|e| e.at(cell, n));
        let tiles: Vec<u32> = words.iter().enumerate().map(tile).collect::<Result<_, _>>()?;
        Self::new(&tiles, n).map_err(|error| text::with_line(error, &words, n))
    }
}

/// Finds the size and the words of the tiles.
fn square<'a>(rows: &[Row<'a>]) -> Result<(usize, Vec<Word<'a>>), InputError> {
    match rows {
        [only] if only.is_lone() && only.bracketed => Ok((1, only.words.clone())),
        // Of two lone numbers above the rows, the one that is not their length is a title.
        [title, size, row, ..]
            if title.is_lone()
                && !row.is_lone()
                && size.is_count(row.len())
                && !title.is_count(row.len()) =>
        {
            square(&rows[1..])
        }
        [size, body @ ..] if size.is_lone() => {
            let n = read_size(size.words[0])?;
            let Some(first) = body.first() else {
                return Err(Fault::MissingRows.found(0).expected(n).on_line(size.line()));
            };
            let (count, width) = if first.len() == n * n { (1, n * n) } else { (n, n) };
            Ok((n, text::take_rows(body, count, width)?))
        }
        [line] => one_line(line),
        // Two numbers above one are more likely a short 2×2 than a 1×1 with its answer.
        [line, answer] if answer.is_lone() && line.len() > 3 => one_line(line),
        _ => {
            let n = text::usual_width(rows);
            Board::cell_count(n).map_err(|error| error.on_line(rows[0].line()))?;
            Ok((n, text::take_rows(rows, n, n)?))
        }
    }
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
        ([size], tiles) if size.text.parse() == Ok(n) => Ok((n, tiles.to_vec())),
        _ => Err(Fault::NotSquare.found(row.len()).on_line(row.line())),
    }
}
