//! What a shark program keeps beside its grid of fish: directions, places and flags.
//!
//! Only a table that the swims write to is believed, so that a backup or a dead alias is never drawn or
//! blamed. So are flags of eaten fish, which no swim writes, and directions that a wrong swim followed.

use super::rounds::{Played, Rounds, Swims};
use crate::diagnosis::positions::picture::Picture;
use crate::diagnosis::positions::tables::{Column, Meaning, Reading};
use crate::diagnosis::recording::value::Path;
use crate::diagnosis::recording::{Recording, Slot, Time, Write};
use crate::shark::{Direction, Sea};

pub struct Seas<'a> {
    pub recording: &'a Recording<'a>,
    pub rounds: Rounds<'a>,
    /// The columns that were true as the first round began.
    columns: Vec<(Slot<'a>, Path, Column)>,
    /// The table of directions that the first wrong swim followed.
    followed: Option<Slot<'a>>,
}

impl<'a> Seas<'a> {
    pub fn learn(rounds: Rounds<'a>) -> Self {
        let (recording, first) = (rounds.held.recording, &rounds.played[0]);
        let mut columns = Vec::new();
        for write in recording.in_sight(first.swims.span, first.swims.began.time) {
            let slot = recording.slot(write.variable);
            for (path, list) in write.value().lists() {
                // Only a whole variable can be a list of flags so short: most of it is zeros.
                if list.items().len() >= 4 || path == Path::default() {
                    let found = Column::all_true_of(list, first.round.start());
                    columns.extend(found.into_iter().map(|column| (slot, path, column)));
                }
            }
        }
        let seas = Self { recording, rounds, columns, followed: None };
        Self { followed: seas.followed_table(), ..seas }
    }

    fn followed_table(&self) -> Option<Slot<'a>> {
        let (recording, played) = (self.recording, self.rounds.played.last()?);
        let (swims, &(grid, swum)) = (&played.swims, played.matches.last()?);
        let sea = &played.round.seas[swum];
        let fish = sea.living().nth(swum)?;
        let (from, until) = (sea.place(fish).0, self.settled(swims, (grid + 1).min(swims.grids.len() - 1)));
        let leads_there = |reading: Reading| {
            let facing = Direction::new(reading.direction(from, fish)?)?;
            let (to, _) = from.way_out(facing, sea.shark().cell);
            (swims.grid_at(until)[to.index()] == Some(fish)).then_some(())
        };
        let writes = recording.in_sight(swims.span, swims.began.time);
        let is_followed = |&&(slot, path, column): &&(Slot, Path, Column)| {
            let write = writes.iter().find(|it| recording.slot(it.variable) == slot);
            write.and_then(|it| leads_there(column.read(it.value().at(path)))).is_some()
        };
        Some(self.columns.iter().find(is_followed)?.0)
    }

    /// The tables of a run of swims, as they were just before `time`.
    pub fn tables(&self, swims: &Swims, time: Time) -> Vec<(&'a Write<'a>, Reading)> {
        let recording = self.recording;
        let at_end = recording.in_sight(swims.span, self.end_of(swims));
        let mut found = Vec::new();
        for write in recording.in_sight(swims.span, time) {
            let is_written =
                at_end.iter().any(|it| it.variable == write.variable && it.at.time >= swims.began.time);
            for &(slot, path, column) in &self.columns {
                if slot == recording.slot(write.variable)
                    && (is_written
                        || self.followed == Some(slot)
                        || matches!(column.meaning, Meaning::Alive(_)))
                {
                    found.push((write, column.read(write.value().at(path))));
                }
            }
        }
        found
    }

    pub fn directions(&self, swims: &Swims, time: Time) -> impl Iterator<Item = Reading> {
        let readings = self.tables(swims, time).into_iter().map(|(_, reading)| reading);
        readings.filter(|it| matches!(it.column.meaning, Meaning::Direction(_)))
    }

    /// Whether the directions of the input were ever seen. If not, they may have been misread.
    pub fn has_directions(&self) -> bool {
        self.columns.iter().any(|(.., column)| matches!(column.meaning, Meaning::Direction(_)))
    }

    /// The time by which the fish of a grid have their directions: the end of that turn of the loop.
    pub fn settled(&self, swims: &Swims, grid: usize) -> Time {
        let recording = self.recording;
        let at = swims.grids[grid].at;
        let turn = recording.stack(at.span).take_while(|&span| span != swims.span).last();
        match turn {
            _ if grid == 0 => swims.began.time,
            Some(turn) => recording.spans[turn].ended,
            None => swims.grids.get(grid + 1).map_or(at.time, |next| next.at.time).max(at.time + 1),
        }
    }

    pub fn end_of(&self, swims: &Swims) -> Time {
        self.settled(swims, swims.grids.len() - 1)
    }

    /// What the program held after a round's bite.
    pub fn first_picture(&self, Played { swims, round, .. }: &Played) -> Picture {
        self.picture(swims, swims.began.time, round.start())
    }

    /// What it held after the round's last swim.
    pub fn last_picture(&self, Played { swims, round, .. }: &Played) -> Picture {
        self.picture(swims, self.end_of(swims), round.end())
    }

    /// What the program held just before `time`, in place of `sea`.
    pub fn picture(&self, swims: &Swims, time: Time, sea: &Sea) -> Picture {
        let grid = swims.grid_at(time);
        let pictures = self.directions(swims, time).map(|it| Picture::held(grid, Some(&it), sea));
        // Of several tables of directions, the one that speaks best for the program.
        pictures.min_by_key(|it| it.differs(&sea.into())).unwrap_or_else(|| Picture::held(grid, None, sea))
    }
}
