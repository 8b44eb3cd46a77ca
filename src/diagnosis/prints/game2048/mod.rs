//! Printed 2048 boards. One is right if it is like a position within the move limit.

mod origin;
mod unfinished;

use std::cmp::Ordering;
use std::collections::HashMap;

pub use origin::Origin;

use super::Trace;
use super::boards::{Boards, Verdict};
use super::cells::{BAD_NUMBER, Cell, DOT, MARK, NOTHING, WORD};
use super::rows::{Layout, Rows};
use crate::InputError;
use crate::diagnosis::positions::tiles::{Positions, Tiles};
use crate::game2048::{Board, check_max_moves};
use crate::text::is_digit;

/// Lanes compared in the search for unfinished moves: under a second's work.
const BUDGET: usize = 10_000_000;

/// What is known of a printed board.
#[derive(Clone, Copy, PartialEq)]
enum Status {
    /// It is like a position of the true search.
    Position,
    Unfinished,
    /// It may lie deeper than the positions that are known.
    Unchecked,
    Impossible,
}

struct Print {
    line: usize,
    tiles: Tiles,
    status: Status,
}

impl Print {
    fn is_position(&self) -> bool {
        self.status == Status::Position
    }
}

/// The true search, in which prints are looked up.
struct Search {
    positions: Positions,
    mass: u64,
    budget: usize,
    known: HashMap<Tiles, Status>,
}

fn mass(tiles: &Tiles) -> u64 {
    tiles.values.iter().map(|&tile| u64::from(tile)).sum()
}

/// A row is numbers only, with any words before or after them.
fn row(cells: &[Cell]) -> Option<&[Cell]> {
    let is_tile = |cell: &Cell| !matches!(cell[0], WORD | MARK);
    let row = &cells[cells.iter().position(is_tile)?..=cells.iter().rposition(is_tile)?];
    // A tile may come with a flag that says whether it has merged.
    row.iter().all(|cell| is_tile(cell) && matches!(cell[1], NOTHING | MARK | 0 | 1)).then_some(row)
}

impl Search {
    fn status(&mut self, tiles: &Tiles) -> Status {
        if mass(tiles) > self.mass || tiles.values.iter().any(|tile| tile.count_ones() > 1) {
            return Status::Impossible;
        }
        if let Some(&status) = self.known.get(tiles) {
            return status;
        }
        let is_position = self.positions.find(tiles).is_some();
        let status = if is_position { Status::Position } else { self.status_between_positions(tiles) };
        // Rows that do not belong together make many more grids than there are boards.
        if self.known.len() * tiles.values.len() < 1 << 20 {
            self.known.insert(tiles.clone(), status);
        }
        status
    }

    fn status_between_positions(&mut self, tiles: &Tiles) -> Status {
        let turns: Vec<Tiles> = tiles.turns().collect();
        for before in self.positions.all.iter().take_while(|it| it.path.len() < self.positions.max_moves) {
            let Some(left) = self.budget.checked_sub(4 * turns.len()) else { return Status::Unchecked };
            self.budget = left;
            if turns.iter().any(|turned| unfinished::is_under_way(&before.tiles, turned)) {
                return Status::Unfinished;
            }
        }
        if self.positions.is_whole { Status::Impossible } else { Status::Unchecked }
    }

    fn verdict(&self, Print { tiles, status, .. }: &Print) -> Verdict {
        let has_ones = self.positions.all[0].tiles.values.contains(&1);
        let is_no_tile = |&tile: &u32| tile >= BAD_NUMBER || (tile % 2 == 1 && !(has_ones && tile == 1));
        match (status, mass(tiles).cmp(&self.mass)) {
            (Status::Position, _) => Verdict::Right,
            // Flags, an empty board to move into, or a border.
            _ if tiles.values.iter().all(|&tile| tile <= 1 || tile == BAD_NUMBER) => Verdict::Other,
            _ if tiles.values.iter().any(is_no_tile) => Verdict::NoBoard,
            (Status::Impossible, Ordering::Equal) => Verdict::Wrong,
            (Status::Impossible, Ordering::Less) => Verdict::Lacking,
            (_, Ordering::Equal) => Verdict::UnderWay,
            (_, Ordering::Less) => Verdict::Filling,
            (_, Ordering::Greater) => Verdict::Exceeding,
        }
    }

    /// The likeliest reading of the grid that starts at row `start`.
    fn read(&mut self, rows: &Rows, start: usize, tile: fn(u32) -> u32) -> Option<(Verdict, Print)> {
        let readings = rows.crops(start).map(|cells| {
            let values = cells.iter().map(|cell| if cell[0] == DOT { 0 } else { tile(cell[0]) }).collect();
            let tiles = Tiles { n: rows.side, values };
            let print = Print { line: rows.line(start), status: self.status(&tiles), tiles };
            (self.verdict(&print), print)
        });
        readings.min_by_key(|&(verdict, _)| verdict)
    }

    /// The printed boards, given which tile each number stands for, and the first line passed over.
    fn prints(&mut self, rows: &Rows, tile: fn(u32) -> u32) -> (Vec<Print>, Option<usize>) {
        let boards =
            Boards::find(rows, |start| self.read(rows, start, tile).map_or(Verdict::NoBoard, |it| it.0));
        let prints = boards.all.iter().filter_map(|&(start, _)| Some(self.read(rows, start, tile)?.1));
        (prints.collect(), boards.unread)
    }
}

/// Some programs store 3 for 8.
fn from_exponent(exponent: u32) -> u32 {
    if exponent == 0 { 0 } else { 1_u32.checked_shl(exponent).unwrap_or(BAD_NUMBER) }
}

impl Board {
    /// [`Board::trace_within`] five moves, the limit of problem 12100.
    ///
    /// ```
    /// let board: tileshark::game2048::Board = "2\n2 2\n0 4".parse()?;
    /// let trace = board.trace("left\n4 0\n4 0\nright\n0 4\n0 8")?;
    /// assert_eq!((trace.right, trace.stray.map(|stray| stray.line)), (1, Some(5)));
    /// # Ok::<(), tileshark::InputError>(())
    /// ```
    pub fn trace(&self, printed: &str) -> Result<Trace<Origin>, InputError> {
        self.trace_within(printed, 5)
    }

    /// Finds the first printed board that cannot occur within `max_moves`. The boards may come in
    /// any order, and may be turned, mirrored, padded or halfway through a move.
    pub fn trace_within(&self, printed: &str, max_moves: usize) -> Result<Trace<Origin>, InputError> {
        check_max_moves(max_moves)?;
        let rows = Rows::read(printed, &Layout { side: self.size(), pairs: false, row })?;
        let positions = Positions::as_deep_as_fits(self, max_moves);
        let mut search =
            Search { positions, mass: mass(&self.into()), budget: BUDGET, known: HashMap::new() };
        let (mut prints, mut unread) = search.prints(&rows, |tile| tile);
        let count_right = |prints: &[Print]| prints.iter().filter(|print| print.is_position()).count();
        if 2 * count_right(&prints) * self.size() <= rows.all.len() {
            let mut as_exponents = search.prints(&rows, from_exponent);
            // If tiles are printed as well, any grid that does not fit may be made of those.
            if as_exponents.0.iter().any(|print| mass(&print.tiles) != search.mass) {
                as_exponents.0.retain(Print::is_position);
            }
            if count_right(&as_exponents.0) > count_right(&prints) {
                (prints, unread) = as_exponents;
            }
        }
        // The text may stop in the middle of a number, as in `12` for `128`.
        let may_go_on = printed.ends_with(is_digit) && !printed.ends_with(" 0");
        prints.pop_if(|last| may_go_on && mass(&last.tiles) < search.mass);
        let Some(first) = prints.first() else { return Err(rows.refusal(printed)) };
        // Every move keeps the sum of the tiles, so boards with another sum may have another start.
        if count_right(&prints) == 0 && mass(&first.tiles) != search.mass && first.tiles.board().is_some() {
            return Ok(Trace::new(0, Some(first.line)));
        }

        let first_impossible = prints.iter().position(|print| print.status == Status::Impossible);
        let stray = first_impossible.and_then(|index| search.stray(&prints, index));
        let right = stray.as_ref().map_or(prints.len(), |stray| stray.index);
        let unchecked = prints[..right].iter().filter(|print| print.status == Status::Unchecked).count();
        Ok(Trace { stray, unchecked, missing: search.missing(&prints), ..Trace::new(right, unread) })
    }
}
