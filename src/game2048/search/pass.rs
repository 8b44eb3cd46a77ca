//! One depth-first pass: can `target` be made in exactly `depth` moves?
//!
//! A tile at most doubles in a move, so with `k` moves left only tiles of at least `target >> k`
//! can still become part of `target`. If they add up to less, the line is dead.
//!
//! ```text
//! target 64, 2 moves left:   32 16 8 8   →   32 + 16 < 64
//! ```
//!
//! The slack is what they have to spare. In each move the smallest of them must merge or drop out,
//! so counting those and their pairs gives the next slack before any board is built. Opposite
//! moves make equally many pairs, and one count serves both.

use std::ops::ControlFlow;

use super::grid::Grid;
use super::seen::Seen;
use super::{Move, Rank};

/// Boards between two calls of `watch`: well under a millisecond.
const WATCH_EVERY: u32 = 1024;

pub struct Stopped;

pub struct Pass<'a> {
    pub target: Rank,
    pub depth: usize,
    pub seen: &'a mut Seen,
    /// Counts boards over all passes.
    pub clock: &'a mut u32,
    pub watch: &'a mut dyn FnMut() -> ControlFlow<()>,
}

/// Why a pass ends early.
enum End {
    /// The line, last move first.
    Found(Vec<Move>),
    Stopped,
}

/// A grid is the board turned or mirrored. These are the real moves towards its edges.
#[derive(Clone, Copy)]
struct Facing {
    top: Move,
    left: Move,
}

impl Pass<'_> {
    /// `scratch` holds two grids for each move.
    pub fn run(
        mut self,
        start: &Grid,
        slack: u32,
        scratch: &mut [Grid],
    ) -> Result<Option<Vec<Move>>, Stopped> {
        let facing = Facing { top: Move::Up, left: Move::Left };
        match self.visit(start, facing, self.depth, slack, scratch) {
            ControlFlow::Continue(()) => Ok(None),
            ControlFlow::Break(End::Found(line)) => Ok(Some(line.into_iter().rev().collect())),
            ControlFlow::Break(End::Stopped) => Err(Stopped),
        }
    }

    fn visit(
        &mut self,
        grid: &Grid,
        facing: Facing,
        left: usize,
        slack: u32,
        scratch: &mut [Grid],
    ) -> ControlFlow<End> {
        *self.clock = self.clock.wrapping_add(1);
        if self.clock.is_multiple_of(WATCH_EVERY) {
            (self.watch)().map_break(|()| End::Stopped)?;
        }
        // With moves to spare even a 1 is large enough; no cell has the rank MAX.
        let (smallest, value) = match self.target.saturating_sub(left as Rank) {
            0 => (Rank::MAX, 0),
            rank => (rank, 1 << (rank - 1)),
        };
        let census = grid.census(smallest);
        let slack_after = |pairs: u32| slack.checked_sub(census.tiles.saturating_sub(2 * pairs) * value);
        let along_columns = slack_after(census.column_pairs);
        // Only the starting board can have gaps within its rows.
        let played = self.depth - left;
        let rows_may_do = played == 0 || slack_after(census.row_neighbours).is_some();
        if along_columns.is_none() && !rows_may_do {
            return ControlFlow::Continue(());
        }
        if left > 2 && !self.seen.is_new(grid, played, self.depth) {
            return ControlFlow::Continue(());
        }
        if let Some(slack) = along_columns {
            self.tilt_both_ways(grid, facing, left, slack, scratch)?;
        }
        if let (true, [turned, scratch @ ..]) = (rows_may_do, scratch) {
            grid.transpose(turned);
            if let Some(slack) = slack_after(turned.census(smallest).column_pairs) {
                let facing = Facing { top: facing.left, left: facing.top };
                self.tilt_both_ways(turned, facing, left, slack, scratch)?;
            }
        }
        ControlFlow::Continue(())
    }

    #[inline(always)]
    fn tilt_both_ways(
        &mut self,
        grid: &Grid,
        facing: Facing,
        left: usize,
        slack: u32,
        scratch: &mut [Grid],
    ) -> ControlFlow<End> {
        // With no move left after this one, the only tile that counts is the target itself.
        let (2.., [next, scratch @ ..]) = (left, scratch) else {
            return ControlFlow::Break(End::Found(vec![facing.top]));
        };
        for (downwards, towards) in [(false, facing.top), (true, facing.top.opposite())] {
            grid.tilt(downwards, next);
            let facing = Facing { top: facing.left, left: towards };
            self.visit(next, facing, left - 1, slack, scratch).map_break(|mut end| {
                if let End::Found(line) = &mut end {
                    line.push(towards);
                }
                end
            })?;
        }
        ControlFlow::Continue(())
    }
}
