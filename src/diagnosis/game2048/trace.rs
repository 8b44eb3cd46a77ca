//! Holds the boards that a program printed against the rules.

use std::collections::HashSet;

use super::{Board, Move};
use crate::text::{Cells, Prints, Row, Word};
use crate::{Fault, InputError, Stray, Trace};

/// A board that can occur, and how.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Origin {
    /// The printed board that it comes from, counted from 0; `None` for the starting board.
    pub from: Option<usize>,
    /// The move that makes it.
    pub towards: Move,
    /// The board.
    pub board: Board,
}

fn is_empty_mark(word: Word) -> bool {
    matches!(word.text, "." | "_" | "·")
}

fn read_row(row: &Row) -> Option<Result<Vec<u32>, InputError>> {
    let value = |&word: &Word| if is_empty_mark(word) { Ok(0) } else { word.value(Fault::BadTile) };
    let is_row = row.words.iter().all(|&word| word.is_number() || is_empty_mark(word));
    is_row.then(|| row.words.iter().map(value).collect())
}

impl Board {
    /// Finds the first printed board that no move makes from the start or from an earlier one.
    /// Programs print in search order, so the board before is not always the parent.
    ///
    /// ```
    /// let board: tileshark::game2048::Board = "2\n2 2\n0 4".parse()?;
    /// let trace = board.trace("left\n4 0\n4 0\nright\n0 4\n0 8")?;
    /// assert_eq!((trace.right, trace.stray.map(|stray| stray.line)), (1, Some(5)));
    /// # Ok::<(), tileshark::InputError>(())
    /// ```
    pub fn trace(&self, printed: &str) -> Result<Trace<Origin>, InputError> {
        let prints = Prints::read(printed, self.n, Cells::Single, &read_row);
        let mut known = vec![(None, self.clone())];
        let mut expanded = HashSet::from([self.clone()]);
        let mut possible = HashSet::from(Move::ALL.map(|towards| self.tilt(towards)));
        let mut right = 0;
        for (line, tiles) in prints.boards() {
            let board = Self { n: self.n, tiles: tiles.to_vec() };
            if board != *self && !possible.contains(&board) {
                return Ok(Trace { right, stray: nearest(&known, board.tiles, line) });
            }
            if expanded.insert(board.clone()) {
                possible.extend(Move::ALL.map(|towards| board.tilt(towards)));
                known.push((Some(right), board));
            }
            right += 1;
        }
        prints.fault.map_or(Ok(Trace { right, stray: None }), Err)
    }
}

/// Of equally near boards, the one from the latest parent is the likeliest to be meant.
fn nearest(known: &[(Option<usize>, Board)], printed: Vec<u32>, line: usize) -> Option<Stray<Origin>> {
    let (nearest, differing) = (known.iter().rev())
        .flat_map(|&(from, ref board)| {
            Move::ALL.map(|towards| Origin { from, towards, board: board.tilt(towards) })
        })
        .map(|origin| {
            let differing: Vec<usize> =
                (0..printed.len()).filter(|&i| printed[i] != origin.board.tiles[i]).collect();
            (origin, differing)
        })
        .min_by_key(|(_, differing)| differing.len())?;
    Some(Stray { line, printed, nearest, differing })
}
