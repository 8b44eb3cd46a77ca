//! Which rows are the program's boards. Looks cannot tell the heading `0 0 4` from a row, so the
//! rules decide:
//!
//! ```text
//! 0 0 4       left over, and so a heading
//! 4 2 0   ┐
//! 8 4 0   │   a board that can occur
//! 0 0 0   ┘
//! ```
//!
//! Programs also print single rows, paths and tables, and some of those line up as a grid that
//! cannot occur. So a wrong grid is believed only if the others in its style look like boards too.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use super::rows::Rows;

/// What a puzzle makes of a grid. The earlier, the more likely its rows belong together.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Verdict {
    Right,
    /// It may be on the way from one position to the next.
    UnderWay,
    /// It holds just what it should, in a way that cannot occur.
    Wrong,
    /// It may be a new board that is still being filled.
    Filling,
    Lacking,
    Exceeding,
    /// A grid that programs keep beside the board, such as one of flags or directions.
    Other,
    NoBoard,
}

use Verdict::{Exceeding, Filling, Lacking, NoBoard, Other, Right, UnderWay, Wrong};

pub struct Boards {
    /// The first row of each, in order.
    pub all: Vec<(usize, Verdict)>,
    /// The line of the first grid that was passed over because it may be no board.
    pub unread: Option<usize>,
}

/// The first rows of the grids in a block of adjacent rows.
fn split(rows: &Rows, block: Range<usize>, verdicts: &mut impl FnMut(usize) -> Verdict) -> Vec<usize> {
    let side = rows.side;
    if let Some(size) = rows.padded_size(block.clone()) {
        let in_array = |top| (top..=top + 1).min_by_key(|&start| verdicts(start));
        return (block.start..=block.end - size).step_by(size).filter_map(in_array).collect();
    }
    let tops = block.start..(block.end + 1).saturating_sub(side);
    let back_to_back = || tops.clone().step_by(side);
    let may_be_cut_off = block.end == rows.all.len() && !rows.pairs;
    if (may_be_cut_off || block.len().is_multiple_of(side))
        && back_to_back().all(|start| !matches!(verdicts(start), Lacking | Exceeding | NoBoard))
    {
        return back_to_back().collect();
    }
    // Of grids that overlap, the likelier stays.
    let mut starts: Vec<usize> = Vec::new();
    for start in tops {
        starts.pop_if(|last| start < *last + side && verdicts(start) < verdicts(*last));
        if starts.last().is_none_or(|last| start >= last + side) {
            starts.push(start);
        }
    }
    starts
}

impl Boards {
    /// `verdict` is asked about the grid that starts at a row.
    pub fn find(rows: &Rows, mut verdict: impl FnMut(usize) -> Verdict) -> Self {
        let mut known = vec![None; rows.all.len()];
        let mut verdict = |start: usize| *known[start].get_or_insert_with(|| verdict(start));
        let (mut grids, mut has_loose_rows) = (Vec::new(), false);
        // Those that might as well start at another row.
        let mut unsure = HashSet::new();
        for block in rows.blocks() {
            let starts = split(rows, block.clone(), &mut verdict);
            if starts.len() * rows.side < block.len() && rows.padded_size(block.clone()).is_none() {
                has_loose_rows = true;
                let is_cut_off = block.end == rows.all.len()
                    && starts.iter().all(|start| (start - block.start) % rows.side == 0);
                unsure.extend(starts.iter().copied().filter(|_| !is_cut_off));
            }
            grids.extend(starts.into_iter().map(|start| (start, verdict(start))));
        }
        // Where the text stops, a heading and part of a board may pass for one.
        unsure.extend(grids.last().filter(|_| has_loose_rows).map(|&(start, _)| start));
        grids.pop_if(|&mut (start, verdict)| verdict != Right && rows.ends_abruptly(start));

        let mut styles: HashMap<_, HashSet<Verdict>> = HashMap::new();
        for &(start, verdict) in &grids {
            styles.entry(rows.style(start)).or_default().insert(verdict);
        }
        let has_right_board = grids.iter().any(|&(_, verdict)| verdict == Right);
        let is_board = |&(start, verdict): &(usize, Verdict)| {
            let has = |verdict| styles[&rows.style(start)].contains(&verdict);
            // A faulty step loses things or copies them. Rows that do not belong together do both.
            let is_mixed = has(NoBoard) || (has(Exceeding) && (has(Lacking) || has(Filling)));
            let is_believed = !is_mixed && (has(Right) || !has_right_board);
            let is_flat = rows.all[start].is_flat;
            match verdict {
                Right | UnderWay | Filling => !is_flat || verdict == Right || !is_mixed,
                // Nothing but a sea holds just the fish of a round.
                Wrong if rows.pairs && !is_flat => true,
                Wrong => is_believed && !unsure.contains(&start),
                Lacking | Exceeding => is_believed && !has_loose_rows && !is_flat && rows.side > 1,
                Other | NoBoard => false,
            }
        };
        let (all, others): (Vec<_>, Vec<_>) = grids.into_iter().partition(is_board);
        let unread = others.iter().find(|&&(_, verdict)| verdict != Other);
        Self { all, unread: unread.map(|&(start, _)| start).or(rows.ragged()).map(|row| rows.line(row)) }
    }
}
