//! Which grids are the program's boards.
//!
//! Programs also print single rows, paths and tables, and some of those line up as a grid that
//! cannot occur. So a wrong grid is believed only if the others in its style look like boards too.

use std::cmp::Ordering;
use std::collections::HashMap;

use super::grids::{Judge, Verdict, split};
use super::rows::Rows;

pub struct Boards {
    /// The first row of each, in order.
    pub all: Vec<(usize, Verdict)>,
    /// The line of the first grid that was passed over because it may be no board.
    pub unread: Option<usize>,
    /// Every row is part of a board, and every board stands apart.
    pub is_tidy: bool,
}

struct Grid {
    start: usize,
    verdict: Verdict,
    style: Style,
    /// No other row touches it.
    is_apart: bool,
    /// The rows left over just above it.
    headings: usize,
}

/// What the grids of one print statement have in common.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Style {
    label: u32,
    is_flat: bool,
}

/// The grids of one style.
#[derive(Default)]
struct Tally {
    right: usize,
    same_mass: usize,
    lighter: usize,
    heavier: usize,
    no_boards: usize,
}

impl Tally {
    fn add(&mut self, verdict: Verdict) {
        *match verdict {
            Verdict::Other => return,
            Verdict::Right => &mut self.right,
            Verdict::Odd | Verdict::NoBoard => &mut self.no_boards,
            Verdict::Possible { mass } | Verdict::Wrong { mass, .. } => match mass {
                Ordering::Less => &mut self.lighter,
                Ordering::Equal => &mut self.same_mass,
                Ordering::Greater => &mut self.heavier,
            },
        } += 1;
    }
}

/// What the whole text says about its grids.
struct Evidence<'a> {
    rows: &'a Rows,
    styles: HashMap<Style, Tally>,
    has_right_board: bool,
    /// Some rows are in no grid, or in one that is plainly no board.
    has_other_rows: bool,
}

impl Evidence<'_> {
    fn is_board(&self, &Grid { start, verdict, style, is_apart, .. }: &Grid) -> bool {
        let Tally { right, same_mass, lighter, heavier, no_boards } = self.styles[&style];
        let (side, whole) = (self.rows.side, right + same_mass);
        let is_bare = style.label == 0 && !style.is_flat;
        let is_known_style = right > 0 || !self.has_right_board;
        // A faulty move loses tiles or copies them. Rows that do not belong together do both.
        let is_mixed = lighter > 0 && heavier > 0;
        match verdict {
            Verdict::Right | Verdict::Possible { .. } => !style.is_flat || no_boards <= whole + lighter,
            Verdict::Other | Verdict::NoBoard => false,
            _ if !is_bare && !is_known_style => false,
            Verdict::Odd => is_apart && side > 1 && no_boards == 1 && !is_mixed,
            // Nothing but a sea holds just the fish of a round.
            Verdict::Wrong { oddities: 0, .. } if self.rows.pairs && !style.is_flat => true,
            Verdict::Wrong { mass: Ordering::Equal, .. } => {
                let strangers = no_boards + if style.is_flat { lighter + heavier } else { 0 };
                !is_mixed && 4 * strangers <= whole
            }
            Verdict::Wrong { mass, .. } => {
                // A lost tile stays lost, so many boards lack it. A tiny grid is too easily chance.
                let is_widespread = side > 2 && mass.is_lt() && 3 * lighter > whole;
                let is_cropped = self.rows.all[start].width() > side;
                let is_sure =
                    is_widespread || (!self.has_other_rows && (side > 1 || (is_bare && mass.is_gt())));
                is_sure
                    && !is_mixed
                    && no_boards == 0
                    && (right > 0 || !is_cropped)
                    && (side > 2 || !style.is_flat)
            }
        }
    }
}

impl Boards {
    pub fn find(rows: &Rows, judge: Judge) -> Self {
        let mut verdicts = vec![None; rows.all.len()];
        let judge = &mut |start: usize| *verdicts[start].get_or_insert_with(|| judge(start));
        let (mut grids, mut block_rows) = (Vec::new(), 0);
        let blocks = rows.blocks();
        for block in &blocks {
            let mut above = block.start;
            let is_apart = block.len() == rows.side;
            for start in split(rows, block.clone(), judge) {
                let labels = rows.all[start..start + rows.side].iter().map(|row| row.label);
                let style =
                    Style { label: labels.fold(0, u32::wrapping_add), is_flat: rows.all[start].is_flat };
                grids.push(Grid { start, verdict: judge(start), style, is_apart, headings: start - above });
                above = start + rows.side;
            }
            block_rows += block.len();
        }
        if is_cut_off(rows, &grids) {
            grids.pop();
        }

        let mut styles: HashMap<Style, Tally> = HashMap::new();
        grids.iter().for_each(|grid| styles.entry(grid.style).or_default().add(grid.verdict));
        let like_boards =
            grids.iter().filter(|grid| !matches!(grid.verdict, Verdict::Other | Verdict::NoBoard));
        let has_other_rows = like_boards.count() * rows.side < block_rows;
        let has_right_board = grids.iter().any(|grid| grid.verdict == Verdict::Right);
        let evidence = Evidence { rows, styles, has_right_board, has_other_rows };

        let is_tidy = !has_other_rows && grids.iter().all(|grid| grid.is_apart && evidence.is_board(grid));
        let is_unread = |grid: &&Grid| match grid.verdict {
            Verdict::Wrong { .. } | Verdict::Odd => !evidence.is_board(grid),
            verdict => verdict == Verdict::NoBoard && grid.is_apart && grid.style.label == 0,
        };
        let ragged = blocks.iter().find(|block| rows.is_ragged(block)).map(|block| block.start);
        let unread = grids.iter().find(is_unread).map(|grid| grid.start).or(ragged).map(|row| rows.line(row));
        let boards = grids.iter().filter(|grid| evidence.is_board(grid));
        Self { all: boards.map(|grid| (grid.start, grid.verdict)).collect(), unread, is_tidy }
    }
}

/// Whether the last grid is wrong only because the paste stops in it. Its heading may then have
/// been taken for a row.
fn is_cut_off(rows: &Rows, grids: &[Grid]) -> bool {
    let Some((last, earlier)) = grids.split_last() else { return false };
    let oddities = match last.verdict {
        Verdict::Wrong { oddities, .. } => oddities,
        Verdict::Odd => 1,
        _ => return false,
    };
    let last_right = earlier.iter().rfind(|grid| grid.verdict == Verdict::Right);
    let lacks_heading = last_right.is_some_and(|right| last.headings < right.headings);
    let lacks_fish = rows.pairs && oddities > if last.is_apart && last.style.label == 0 { 2 } else { 0 };
    let end = last.start + rows.side;
    match rows.all.len() - end {
        0 => lacks_heading || lacks_fish || rows.ends_abruptly(last.start),
        // That row may be the stump of this grid's last.
        1 => {
            lacks_heading || lacks_fish || (rows.pairs && oddities > 0 && rows.ends_abruptly(last.start + 1))
        }
        _ => false,
    }
}
