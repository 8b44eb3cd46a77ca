//! Finds the 2048 boards among a program's variables.

use std::collections::HashMap;
use std::ops::Deref;

use super::held::Held;
use super::tiles::{Positions, Tiles};
use crate::diagnosis::recording::Recording;
use crate::diagnosis::recording::value::Value;

/// The input is read within this many writes of a list.
const FIRST_WRITES: usize = 2_000;

/// A board that a program held.
#[derive(Clone, PartialEq)]
pub struct Seen {
    pub tiles: Tiles,
    /// Its place among the true positions, if it is one.
    pub position: Option<usize>,
}

impl Deref for Seen {
    type Target = Tiles;

    fn deref(&self) -> &Tiles {
        &self.tiles
    }
}

/// How a program lays a board out.
#[derive(Clone, Copy)]
enum Layout {
    /// Rows of numbers, from this index on.
    Rows(usize),
    /// All cells in one list, perhaps less the zeros at its end.
    Flat,
}

impl Layout {
    /// `None` unless every cell could be a tile: flags, counters and coordinates soon hold an odd number.
    fn read(self, list: &Value, n: usize) -> Option<Tiles> {
        let is_row = |item: &Value| matches!(item, Value::List(_) | Value::Null);
        let fits = match self {
            Self::Rows(_) => list.items().iter().all(is_row),
            Self::Flat => list.items().len() <= n * n && !list.items().iter().any(is_row),
        };
        let tile = |cell: usize| {
            let value = match self {
                Self::Rows(first) => list.get(first + cell / n).get(first + cell % n),
                Self::Flat => list.get(cell),
            };
            u32::try_from(value.number()?).ok().filter(|tile| tile % 2 == 0)
        };
        let values = fits.then(|| (0..n * n).map(tile).collect::<Option<_>>())??;
        Some(Tiles { n, values })
    }
}

/// `None` if no variable ever holds the starting board.
pub fn find<'a>(recording: &'a Recording<'a>, positions: &Positions) -> Option<Held<'a, Seen>> {
    let start = &positions.all[0].tiles;
    // The input may pass through a flat list on its way into rows.
    let layout = [Layout::Rows(0), Layout::Rows(1), Layout::Flat].into_iter().find(|layout| {
        let is_start = |&(_, list): &(_, &Value)| layout.read(list, start.n).as_ref() == Some(start);
        let mut writes = recording.writes.iter().filter(|write| write.is_list()).take(FIRST_WRITES);
        writes.any(|write| write.value().lists().iter().any(is_start))
    })?;
    let mut known: HashMap<Tiles, Seen> = HashMap::new();
    let read = |list: &Value| {
        let seen = |tiles: &Tiles| Seen { tiles: tiles.clone(), position: positions.find(tiles) };
        Some(known.entry(layout.read(list, start.n)?).or_insert_with_key(seen).clone())
    };
    Some(Held::collect(recording, read, |seen| seen.position.is_some()))
}
