//! Printed 2048 boards. One is right if it is like a position within the move limit.

mod origin;
mod unfinished;

use std::collections::HashMap;

pub use origin::Origin;

use super::Trace;
use super::boards::Boards;
use super::cells::{BAD_NUMBER, Cell, DOT, MARK, NOTHING, WORD};
use super::grids::Verdict;
use super::rows::{Layout, Rows};
use crate::InputError;
use crate::diagnosis::Kind;
use crate::diagnosis::positions::tiles::{Positions, Tiles};
use crate::game2048::{Board, check_max_moves};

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

struct Judge {
    positions: Positions,
    max_moves: usize,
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

impl Judge {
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
        for before in self.positions.all.iter().take_while(|position| position.path.len() < self.max_moves) {
            let Some(left) = self.budget.checked_sub(4 * turns.len()) else { return Status::Unchecked };
            self.budget = left;
            if turns.iter().any(|turned| unfinished::is_under_way(&before.tiles, turned)) {
                return Status::Unfinished;
            }
        }
        if self.positions.depth < self.max_moves { Status::Unchecked } else { Status::Impossible }
    }

    fn verdict(&mut self, tiles: &Tiles) -> (Verdict, Status) {
        let status = self.status(tiles);
        let mass = mass(tiles).cmp(&self.mass);
        let count = |test: fn(u32) -> bool| tiles.values.iter().filter(|&&tile| test(tile)).count();
        let has_ones = self.positions.all[0].tiles.values.contains(&1);
        let odd = count(|tile| tile % 2 == 1) - if has_ones { count(|tile| tile == 1) } else { 0 };
        let verdict = match status {
            Status::Position => Verdict::Right,
            // Flags, an empty board to move into, or a border.
            _ if tiles.values.iter().all(|&tile| tile <= 1 || tile == BAD_NUMBER) => Verdict::Other,
            _ if odd > 1 || odd == tiles.values.len() || tiles.values.contains(&BAD_NUMBER) => {
                Verdict::NoBoard
            }
            _ if odd == 1 => Verdict::Odd,
            Status::Unfinished | Status::Unchecked => Verdict::Possible { mass },
            Status::Impossible => {
                Verdict::Wrong { mass, oddities: count(|tile| tile.count_ones() > 1).min(9) as u8 }
            }
        };
        (verdict, status)
    }

    /// The likeliest reading of the grid that starts at row `start`.
    fn read(&mut self, rows: &Rows, start: usize, tile: fn(u32) -> u32) -> Option<(Verdict, Print)> {
        let judged = rows.crops(start).map(|cells| {
            let values = cells.iter().map(|cell| if cell[0] == DOT { 0 } else { tile(cell[0]) }).collect();
            let tiles = Tiles { n: rows.side, values };
            let (verdict, status) = self.verdict(&tiles);
            (verdict, Print { line: rows.line(start), tiles, status })
        });
        judged.min_by_key(|(verdict, _)| verdict.rank())
    }

    /// The printed boards, given which tile each number stands for, and the first line passed over.
    fn prints(&mut self, rows: &Rows, tile: fn(u32) -> u32) -> (Vec<Print>, Option<usize>) {
        let boards =
            Boards::find(rows, &mut |start| self.read(rows, start, tile).map_or(Verdict::NoBoard, |it| it.0));
        let mut prints: Vec<Print> =
            boards.all.iter().filter_map(|&(start, _)| Some(self.read(rows, start, tile)?.1)).collect();
        // A program that prints a board as it fills does so again and again. One alone has lost a tile.
        let is_tidy = boards.is_tidy && prints.len() > 1 && rows.side > 1;
        let mut others = prints.iter_mut().filter(|print| !print.is_position());
        if let (Some(only), None, true) = (others.next(), others.next(), is_tidy)
            && mass(&only.tiles) < self.mass
        {
            only.status = Status::Impossible;
        }
        (prints, boards.unread)
    }

    /// Whether the text stops in the middle of a board's last number, as in `12` for `128`.
    fn is_cut_off(&self, text: &str, Print { tiles, .. }: &Print) -> bool {
        let (printed, lacking) =
            (tiles.values[tiles.values.len() - 1], self.mass.saturating_sub(mass(tiles)));
        let [printed, whole] = [0, lacking].map(|added| (u64::from(printed) + added).to_string());
        lacking > 0 && text.ends_with(&printed) && whole.starts_with(&printed)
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
        let start = Tiles::from(self);
        let positions = Positions::as_deep_as_fits(&start, max_moves);
        let mut judge =
            Judge { positions, max_moves, mass: mass(&start), budget: BUDGET, known: HashMap::new() };
        let (mut prints, mut unread) = judge.prints(&rows, |tile| tile);
        let count_right = |prints: &[Print]| prints.iter().filter(|print| print.is_position()).count();
        if 2 * count_right(&prints) * self.size() <= rows.all.len() {
            let mut as_exponents = judge.prints(&rows, from_exponent);
            // If tiles are printed as well, any grid that does not fit may be made of those.
            if as_exponents.0.iter().any(|print| mass(&print.tiles) != judge.mass) {
                as_exponents.0.retain(Print::is_position);
            }
            if count_right(&as_exponents.0) > count_right(&prints) {
                (prints, unread) = as_exponents;
            }
        }
        prints.pop_if(|last| judge.is_cut_off(printed, last));
        if prints.is_empty() {
            return Err(rows.refusal(printed));
        }

        let first_impossible = prints.iter().position(|print| print.status == Status::Impossible);
        let mut trace = Trace::new(prints.len(), unread);
        trace.stray = first_impossible.and_then(|index| judge.explain(&prints, index));
        trace.right = trace.stray.as_ref().map_or(prints.len(), |stray| stray.index);
        trace.unchecked =
            prints[..trace.right].iter().filter(|print| print.status == Status::Unchecked).count();
        if trace.stray.as_ref().is_none_or(|stray| stray.kind == Kind::ExtraStep) {
            trace.doubtful = judge.doubtful(&prints, trace.right);
        }
        trace.missing = judge.missing(&prints);
        Ok(trace)
    }
}
