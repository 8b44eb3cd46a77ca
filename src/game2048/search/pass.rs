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

/// Where the search stands, beside its grid.
#[derive(Clone, Copy)]
struct Node {
    /// A grid is the board turned or mirrored. These are the real moves towards its edges.
    to_top: Move,
    to_left: Move,
    moves_left: usize,
    slack: u32,
    /// Its mirror was searched just before, and a move sideways makes the same board of both.
    is_mirror: bool,
}

impl Pass<'_> {
    /// `scratch` holds two grids for each move.
    pub fn run(
        mut self,
        start: &Grid,
        slack: u32,
        scratch: &mut [Grid],
    ) -> Result<Option<Vec<Move>>, Stopped> {
        let node =
            Node { to_top: Move::Up, to_left: Move::Left, moves_left: self.depth, slack, is_mirror: false };
        match self.visit(start, node, scratch) {
            ControlFlow::Continue(()) => Ok(None),
            ControlFlow::Break(End::Found(line)) => Ok(Some(line.into_iter().rev().collect())),
            ControlFlow::Break(End::Stopped) => Err(Stopped),
        }
    }

    fn visit(&mut self, grid: &Grid, node: Node, scratch: &mut [Grid]) -> ControlFlow<End> {
        *self.clock = self.clock.wrapping_add(1);
        if self.clock.is_multiple_of(WATCH_EVERY) {
            (self.watch)().map_break(|()| End::Stopped)?;
        }
        // With moves to spare even a 1 is large enough, and nothing drops out. No cell has the rank MAX.
        let (smallest, value) = match self.target.saturating_sub(node.moves_left as Rank) {
            0 => (Rank::MAX, 0),
            rank => (rank, 1 << (rank - 1)),
        };
        let census = grid.census(smallest);
        let slack_after = |pairs: u32| node.slack.checked_sub(census.tiles.saturating_sub(2 * pairs) * value);
        let along_columns = slack_after(census.column_pairs);
        // Only the starting board can have gaps within its rows.
        let played = self.depth - node.moves_left;
        let rows_may_do = played == 0 || (!node.is_mirror && slack_after(census.row_neighbours).is_some());
        if along_columns.is_none() && !rows_may_do {
            return ControlFlow::Continue(());
        }
        // Nearer the end, searching a board again is cheaper than looking it up.
        if node.moves_left > 2 && !self.seen.is_new(grid, played, self.depth) {
            return ControlFlow::Continue(());
        }
        if let Some(slack) = along_columns {
            self.tilt_both_ways(grid, Node { slack, ..node }, scratch)?;
        }
        if let (true, [turned, scratch @ ..]) = (rows_may_do, scratch) {
            grid.transpose(turned);
            if let Some(slack) = slack_after(turned.census(smallest).column_pairs) {
                let node = Node { to_top: node.to_left, to_left: node.to_top, slack, ..node };
                self.tilt_both_ways(turned, node, scratch)?;
            }
        }
        ControlFlow::Continue(())
    }

    /// Tries up and down, which leave `node.slack`.
    #[inline(always)]
    fn tilt_both_ways(&mut self, grid: &Grid, node: Node, scratch: &mut [Grid]) -> ControlFlow<End> {
        // After the last move only the target itself counts, so having slack means having made it.
        let (2.., [next, scratch @ ..]) = (node.moves_left, scratch) else {
            return ControlFlow::Break(End::Found(vec![node.to_top]));
        };
        let mut has_triples = true;
        for (downwards, towards) in [(false, node.to_top), (true, node.to_top.opposite())] {
            let is_mirror = !has_triples;
            if is_mirror {
                next.mirror();
            } else {
                has_triples = grid.tilt(downwards, next);
            }
            let child = Node {
                to_top: node.to_left,
                to_left: towards,
                moves_left: node.moves_left - 1,
                is_mirror,
                ..node
            };
            self.visit(next, child, scratch).map_break(|mut end| {
                if let End::Found(line) = &mut end {
                    line.push(towards);
                }
                end
            })?;
        }
        ControlFlow::Continue(())
    }
}
