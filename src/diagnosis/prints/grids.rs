//! Which rows make grids. Looks cannot tell the heading `0 0 4` from a row, so the rules decide:
//!
//! ```text
//! 0 0 4       left over: too few rows for a board, so a heading
//! 4 2 0   ┐
//! 8 4 0   │   a board that can occur
//! 0 0 0   ┘
//! 4 2 0   ┐
//! 8 0 4   │   left over, and enough for a board: it may be a wrong one
//! 0 0 2   ┘
//! ```

use std::cmp::Ordering;
use std::ops::Range;

use super::rows::Rows;

/// What a puzzle makes of a grid. `mass` compares what is on it with what should be.
#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
    Right,
    /// It may be on the way from one position to the next.
    Possible {
        mass: Ordering,
    },
    /// The fewer `oddities`, the more it looks like a board.
    Wrong {
        mass: Ordering,
        oddities: u8,
    },
    /// Like a wrong board, but for one number that no faulty step makes.
    Odd,
    /// A grid that programs keep beside the board, such as one of flags or directions.
    Other,
    NoBoard,
}

impl Verdict {
    /// The lower, the more likely its rows belong together.
    pub fn rank(self) -> (u8, u8) {
        match self {
            Self::Right => (0, 0),
            Self::Possible { mass: Ordering::Equal } => (1, 0),
            Self::Wrong { mass: Ordering::Equal, oddities } => (2, oddities),
            Self::Possible { .. } => (3, 0),
            Self::Wrong { oddities, .. } => (4, oddities),
            Self::Odd => (5, 0),
            Self::Other => (6, 0),
            Self::NoBoard => (7, 0),
        }
    }
}

/// Gives the verdict on the grid that starts at a row.
pub type Judge<'a> = &'a mut dyn FnMut(usize) -> Verdict;

/// The first rows of the grids in a block of adjacent rows.
pub fn split(rows: &Rows, block: Range<usize>, judge: Judge) -> Vec<usize> {
    let side = rows.side;
    if let Some(size) = rows.padded_size(block.clone()) {
        let in_array = |top| (top..=top + 1).min_by_key(|&start| judge(start).rank());
        return (block.start..=block.end - size).step_by(size).filter_map(in_array).collect();
    }
    let aligned = || block.clone().step_by(side);
    let divides = block.len().is_multiple_of(side);
    if divides && aligned().all(|start| judge(start) == Verdict::Right) {
        return aligned().collect();
    }
    let fitting = fitting_grids(block.clone(), side, judge);
    let ends = || fitting.iter().copied().chain([block.end]);
    let gaps = || [block.start].into_iter().chain(fitting.iter().map(|start| start + side)).zip(ends());
    // Among wrong 2048 boards with nothing between them, parts of two may fit by chance.
    if divides && !rows.pairs && gaps().any(|(from, to)| to - from >= side) {
        let fitting_right = fitting.iter().filter(|&&start| judge(start) == Verdict::Right).count();
        let aligned_right = aligned().filter(|&start| judge(start) == Verdict::Right).count();
        if 2 * aligned_right >= fitting_right
            && aligned().all(|start| judge(start).rank() < Verdict::Odd.rank())
        {
            return aligned().collect();
        }
    }
    let mut starts = Vec::new();
    for (from, to) in gaps() {
        starts.extend(leftover_grids(from..to, side, judge));
        starts.extend((to < block.end).then_some(to));
    }
    starts
}

/// The grids that may occur, chosen so that as few rows as can be are left over. Above all, it
/// avoids leaving enough adjacent rows for a board, since those would accuse the program.
fn fitting_grids(block: Range<usize>, side: usize, judge: Judge) -> Vec<usize> {
    const HEADING: u64 = 2;
    const UNEXPLAINED: u64 = 1 << 24;
    // For the first `i` rows: the least cost, and how many rows its last grid and its headings cover.
    let mut best = vec![(0, 0); block.len() + 1];
    let with_headings = |best: &[(u64, usize)], end: usize| {
        let costs = (0..side.min(end + 1)).map(|count| (best[end - count].0 + HEADING * count as u64, count));
        costs.min().unwrap_or_default()
    };
    for end in 1..=block.len() {
        best[end] = (best[end - 1].0 + UNEXPLAINED, 0);
        let Some(start) = end.checked_sub(side) else { continue };
        let doubt = match judge(block.start + start) {
            Verdict::Right => 0,
            Verdict::Possible { mass: Ordering::Equal } => 1,
            // Nearly empty rows make these by chance, so they gain nothing over headings.
            Verdict::Possible { .. } | Verdict::Other => HEADING * side as u64 - 1,
            _ => continue,
        };
        let (cost, headings) = with_headings(&best, start);
        best[end] = best[end].min((cost + doubt, side + headings));
    }
    let mut starts = Vec::new();
    let mut end = block.len() - with_headings(&best, block.len()).1;
    while end > 0 {
        let covered = best[end].1;
        starts.extend((covered > 0).then(|| block.start + end - side));
        end -= covered.max(1);
    }
    starts.reverse();
    starts
}

/// The grids that look most like boards, among rows of which none can occur.
fn leftover_grids(Range { start: mut next, end }: Range<usize>, side: usize, judge: Judge) -> Vec<usize> {
    let mut starts = Vec::new();
    while next + side <= end {
        let mut start = next;
        // A heading stands above its board, so of equally likely grids the lower is meant.
        let is_back_to_back = (end - next).is_multiple_of(side);
        let mut other = next + 1;
        while other < start + side && other + side <= end {
            let order = judge(other).rank().cmp(&judge(start).rank());
            let wins_tie = !is_back_to_back && other < next + side && judge(other) != Verdict::NoBoard;
            if order.is_lt() || (order.is_eq() && wins_tie) {
                start = other;
            }
            other += 1;
        }
        starts.push(start);
        next = start + side;
    }
    starts
}
