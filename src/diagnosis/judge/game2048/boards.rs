//! Finds the 2048 boards among a program's variables, and what each call did to them.

use std::collections::HashMap;
use std::ops::Range;

use super::super::recording::{CallId, Moment, OUTSIDE, Recording, Time, Variable, between};
use super::super::value::{Path, Value};
use crate::diagnosis::positions::tiles::Tiles;

/// How a program lays a board out.
#[derive(Clone, Copy)]
enum Layout {
    /// Rows of numbers, from this index on.
    Rows(usize),
    /// All cells in one list.
    Flat,
}

impl Layout {
    /// `None` unless every cell could be a tile: flags, counters and coordinates soon hold an odd number.
    fn read(self, list: &Value, n: usize) -> Option<Tiles> {
        let is_row = |item: &Value| matches!(item, Value::List(_) | Value::Null);
        let fits = match self {
            Self::Rows(_) => list.items().iter().all(is_row),
            Self::Flat => list.items().len() == n * n,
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

/// A place that holds a board: a variable, or a part of one.
pub type Holder<'a> = (Variable<'a>, Path);

/// A holder with a board that it did not have just before.
pub struct Sighting<'a> {
    pub at: Moment,
    pub holder: Holder<'a>,
    pub is_parameter: bool,
    pub tiles: Tiles,
    pub previous: Option<Tiles>,
}

pub struct Boards<'a> {
    pub recording: &'a Recording<'a>,
    pub start: Tiles,
    pub all: Vec<Sighting<'a>>,
    by_holder: HashMap<Holder<'a>, Vec<usize>>,
}

impl<'a> Boards<'a> {
    /// `None` if no variable ever holds the starting board.
    pub fn find(recording: &'a Recording<'a>, start: Tiles) -> Option<Self> {
        let lists = || recording.writes.iter().filter(|write| write.is_list());
        // The input may pass through a flat list on its way into rows.
        let layout = [Layout::Rows(0), Layout::Rows(1), Layout::Flat].into_iter().find(|layout| {
            lists().take(2_000).any(|write| {
                let mut is_start = false;
                write.value().each_list(&mut |_, list| {
                    is_start |= layout.read(list, start.n).as_ref() == Some(&start)
                });
                is_start
            })
        })?;

        let mut boards = Self { recording, start, all: Vec::new(), by_holder: HashMap::new() };
        for write in lists() {
            write.value().each_list(&mut |path, list| {
                let Some(tiles) = layout.read(list, boards.start.n) else { return };
                let holder = (write.variable, path);
                let previous = boards.held(holder, Time::MAX).cloned();
                // A board of zeros is one that is about to be filled.
                if previous.as_ref().map_or(tiles.count() > 0, |previous| *previous != tiles) {
                    boards.by_holder.entry(holder).or_default().push(boards.all.len());
                    boards.all.push(Sighting {
                        at: write.at,
                        holder,
                        is_parameter: write.is_parameter,
                        tiles,
                        previous,
                    });
                }
            });
        }
        Some(boards)
    }

    /// What a holder had just before `time`.
    pub fn held(&self, holder: Holder<'a>, time: Time) -> Option<&Tiles> {
        let earlier = between(self.by_holder.get(&holder)?, &(0..time), |&index| self.all[index].at.time);
        Some(&self.all[*earlier.last()?].tiles)
    }

    /// The boards that globals held just before `time`.
    pub fn globals(&self, time: Time) -> impl Iterator<Item = &Tiles> {
        let holders = self.by_holder.keys().filter(|holder| holder.0.owner == OUTSIDE);
        holders.filter_map(move |&holder| self.held(holder, time))
    }

    pub fn during(&self, within: &Range<Time>) -> &[Sighting<'a>] {
        between(&self.all, within, |sighting| sighting.at.time)
    }

    /// The boards that went into a call and came out of it.
    pub fn effect(&self, call: CallId) -> Effect<'a> {
        let mut effect = Effect { call, inputs: Vec::new(), outputs: Vec::new() };
        let mut changed: Vec<(Holder, &Tiles)> = Vec::new();
        for sighting in self.during(&self.recording.calls[call].during) {
            let &Sighting { holder, ref tiles, ref previous, .. } = sighting;
            let is_own = holder.0.owner == call;
            if is_own && holder.0.is_result() {
                effect.outputs.push(tiles.clone());
            } else if is_own && sighting.is_parameter {
                effect.inputs.push((holder, tiles.clone()));
            } else if let Some(known) = changed.iter_mut().find(|known| known.0 == holder) {
                known.1 = tiles;
            } else if holder.0.owner < call {
                // Made before this call, so a global.
                effect.inputs.extend(previous.clone().map(|before| (holder, before)));
                changed.push((holder, tiles));
            } else if is_own && self.recording.parameters(call).iter().any(|given| given.variable == holder.0)
            {
                changed.push((holder, tiles));
            }
        }
        if effect.outputs.is_empty() {
            effect.outputs.extend(changed.into_iter().rev().map(|(_, tiles)| tiles.clone()));
        }
        effect
    }
}

pub struct Effect<'a> {
    pub call: CallId,
    /// Its parameters, and the globals that it changed, as it found them.
    pub inputs: Vec<(Holder<'a>, Tiles)>,
    /// The board that it returned, or else those that it changed in place.
    pub outputs: Vec<Tiles>,
}

impl Effect<'_> {
    pub fn inputs(&self) -> impl Iterator<Item = &Tiles> {
        self.inputs.iter().map(|(_, tiles)| tiles)
    }

    /// The outputs that are not just a copy or a turn of an input.
    pub fn new_boards(&self) -> impl Iterator<Item = &Tiles> {
        self.outputs
            .iter()
            .filter(|output| output.count() > 0 && !self.inputs().any(|input| input.is_like(output)))
    }

    /// An input and the output that one move makes of it, if that move changes anything.
    pub fn legal_move(&self) -> Option<(&Tiles, &Tiles)> {
        self.outputs.iter().find_map(|output| {
            Some((self.inputs().find(|input| !input.is_like(output) && input.leads_to(output))?, output))
        })
    }

    /// Whether it made a whole move in which tiles merged. A helper that only slides never does.
    pub fn merges(&self) -> bool {
        self.legal_move().is_some_and(|(before, after)| after.count() < before.count())
    }
}
