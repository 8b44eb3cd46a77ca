//! A board halfway through a move, as a right program may print it.
//!
//! ```text
//! moving 0 2 2 8 left:   2 2 8 0   slid, but not merged
//!                        4 0 8 0   merged, but not slid again
//!                        4 0 0 0   in a new board that is still being filled
//! ```

use crate::diagnosis::positions::tiles::Tiles;
use crate::game2048::Move;

#[derive(PartialEq)]
enum Lane {
    /// It has all its tiles, or none as yet.
    Whole,
    BeingFilled,
}

/// Whether some move from `before` passes through `printed`. One lane at most is being filled.
pub fn is_under_way(before: &Tiles, printed: &Tiles) -> bool {
    Move::ALL.into_iter().any(|towards| {
        let lanes = (0..before.n).map(|it| lane(before.lane(towards, it), printed.lane(towards, it)));
        let mut others = lanes.filter(|lane| *lane != Some(Lane::Whole));
        others.next().is_none_or(|first| first == Some(Lane::BeingFilled) && others.next().is_none())
    })
}

/// Tiles keep their order, go only towards the wall, and pair from the wall outwards.
fn lane(before: impl Iterator<Item = u32>, printed: impl Iterator<Item = u32>) -> Option<Lane> {
    let is_tile = |&(_, tile): &(usize, u32)| tile != 0;
    let mut sources = before.enumerate().filter(is_tile).peekable();
    let (mut is_merging, mut is_empty) = (true, true);
    for (distance, tile) in printed.enumerate().filter(is_tile) {
        let (mut from, mut source) = sources.next()?;
        if let Some((second, _)) =
            sources.next_if(|&(_, next)| is_merging && next == source && tile != source)
        {
            (from, source) = (second, 2 * source);
        } else if sources.peek().is_some_and(|&(_, next)| next == source) {
            is_merging = false;
        }
        if tile != source || distance > from {
            return None;
        }
        is_empty = false;
    }
    Some(if is_empty || sources.next().is_none() { Lane::Whole } else { Lane::BeingFilled })
}
