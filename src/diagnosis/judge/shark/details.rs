//! What a program keeps beside its grid of fish: directions, places, flags, and the sum.
//!
//! A variable is trusted to mean something if it was right at the start of every round of the first
//! descent. A backup lags behind, and so drops out.

use std::ops::Range;

use super::super::recording::{Function, Moment, OUTSIDE, Time, Write};
use super::super::value::Path;
use super::rounds::{Played, Rounds};
use super::tables::{Column, Entries, Meaning, Table};
use crate::diagnosis::positions::hunts::Round;
use crate::shark::{Fish, Sea};

type Slot<'a> = (Function<'a>, &'a str);

pub struct Details<'a> {
    rounds: &'a Rounds<'a>,
    trusted: Vec<(Slot<'a>, Path, Column)>,
}

/// A column as a variable held it.
pub struct Reading<'a> {
    pub write: &'a Write<'a>,
    pub column: Column,
    pub entries: Entries,
}

impl<'a> Details<'a> {
    /// Learns from as many of the first rounds as `good`.
    pub fn learn(rounds: &'a Rounds<'a>, good: usize) -> Self {
        let mut details = Self { rounds, trusted: Vec::new() };
        let mut seen = Vec::new();
        for (index, played) in rounds.first_descent().iter().enumerate().take(good.max(1)) {
            for history in details.histories(index) {
                let slot = rounds.recording.slot(history[0].variable);
                if seen.contains(&slot) {
                    let is_right = |path, column| {
                        readings(&history, path, column)
                            .any(|it| column.is_borne_out(&it.entries, played.round.start()))
                    };
                    details.trusted.retain(|&(other, path, column)| other != slot || is_right(path, column));
                } else {
                    seen.push(slot);
                    let columns = columns_that_agree(&history, played.round.start());
                    details.trusted.extend(columns.into_iter().map(|(path, column)| (slot, path, column)));
                }
            }
        }
        details
    }

    /// The variables in sight of a swim: those of the calls down from the search's, and the globals.
    fn in_sight(&self, at: Moment) -> Vec<&'a Write<'a>> {
        let recording = self.rounds.recording;
        let search = recording.recursion(at.call).unwrap_or(OUTSIDE);
        let mut owners: Vec<_> = recording.stack(at.call).take_while(|&call| call >= search).collect();
        owners.push(OUTSIDE);
        recording.variables(&owners, at.time)
    }

    /// The last values of each list in sight as a round begins, newest first. The first fish may have
    /// turned, or left its place in a table, before it shows in the grid.
    fn histories(&self, index: usize) -> Vec<Vec<&'a Write<'a>>> {
        let began = self.rounds.began(&self.rounds.played[index]);
        let since = index.checked_sub(1).map_or(0, |last| self.rounds.ended(&self.rounds.played[last]).time);
        let history = |last: &'a Write<'a>| {
            let earlier = self.rounds.recording.writes(&(0..began.time)).iter().rev();
            let mut history = Vec::new();
            for write in earlier.filter(|write| write.variable == last.variable).take(16) {
                history.push(write);
                if write.at.time <= since {
                    break;
                }
            }
            history
        };
        self.in_sight(began).into_iter().filter(|write| write.is_list()).map(history).collect()
    }

    fn columns_of(&self, write: &Write<'a>) -> impl Iterator<Item = (Path, Column)> {
        let slot = self.rounds.recording.slot(write.variable);
        self.trusted.iter().filter(move |trusted| trusted.0 == slot).map(|&(_, path, column)| (path, column))
    }

    /// A trusted column that is wrong as a round begins, and the first fish that it is wrong about.
    pub fn stale(&self, index: usize, sea: &Sea) -> Option<(Reading<'a>, Fish)> {
        // The table that the input was read into is right until a second round, and then never touched again.
        let second_round = self.rounds.began(self.rounds.played.get(1)?).time;
        self.histories(index).iter().rev().filter(|history| history[0].at.time > second_round).find_map(
            |history| {
                self.columns_of(history[0]).find_map(|(path, column)| {
                    if readings(history, path, column).any(|it| column.agrees(&it.entries, sea)) {
                        return None;
                    }
                    let reading = readings(history, path, column)
                        .min_by_key(|it| column.wrong_fish(&it.entries, sea).count())?;
                    let fish = column.wrong_fish(&reading.entries, sea).next()?;
                    Some((reading, fish))
                })
            },
        )
    }

    /// Of the directions in sight at a moment or written soon after, those nearest to a sea's.
    pub fn directions(&self, at: Moment, soon: &Range<Time>, sea: &Sea) -> Option<Reading<'a>> {
        let is_direction = |column: &Column| matches!(column.meaning, Meaning::Direction(_));
        let writes = self.in_sight(at).into_iter().chain(self.rounds.recording.writes(soon));
        let mut nearest: Option<(usize, Reading)> = None;
        for write in writes.filter(|write| write.is_list()) {
            for (path, column) in self.columns_of(write).filter(|(_, column)| is_direction(column)) {
                let reading = read(write, path, column);
                let wrong = column.wrong_fish(&reading.entries, sea).count();
                if nearest.as_ref().is_none_or(|nearest| wrong < nearest.0) {
                    nearest = Some((wrong, reading));
                }
            }
            if nearest.as_ref().is_some_and(|nearest| nearest.0 == 0) {
                break;
            }
        }
        Some(nearest?.1)
    }

    /// The first later branch in which the variable that held the sum holds another number, with that
    /// variable and the right number.
    pub fn stale_sum(&self) -> Option<(usize, &'a Write<'a>, u32)> {
        let (recording, played) = (self.rounds.recording, &self.rounds.played);
        let descent = self.rounds.first_descent();
        let value_of = |slot, played: &Played| {
            self.in_sight(self.rounds.began(played))
                .into_iter()
                .find(|write| recording.slot(write.variable) == slot)
        };

        // The sum may be raised before the swims or after them.
        let sums: [fn(&Round) -> u32; 2] =
            [Round::score, |round| round.score() - u32::from(round.start().meal().number())];
        let candidates = self.in_sight(self.rounds.began(descent.last()?));
        // Oldest first: the best so far is set from the sum, and so goes wrong with it.
        candidates
            .into_iter()
            .rev()
            .flat_map(|write| sums.map(|sum| (recording.slot(write.variable), sum)))
            .find_map(|(slot, sum)| {
                let wrong =
                    |played: &Played| value_of(slot, played).filter(|write| !write.is(sum(&played.round)));
                if descent.iter().any(|played| wrong(played).is_some()) {
                    return None;
                }
                let (index, write) =
                    (descent.len()..played.len()).find_map(|index| Some((index, wrong(&played[index])?)))?;
                // On the way down, the best so far looks just like the sum.
                let is_best = [index, index + 1].iter().any(|&end| {
                    played[..end].iter().map(|it| sum(&it.round)).max().is_some_and(|best| write.is(best))
                });
                // What is left over is at least one fish of an earlier branch.
                let others = played[..index]
                    .iter()
                    .filter(|other| !played[index].round.eaten.starts_with(&other.round.eaten));
                let least = others.map(|other| other.round.start().meal().number()).min()?;
                let excess = i64::from(write.number()?) - i64::from(sum(&played[index].round));
                let is_leftover =
                    !is_best && excess >= i64::from(least) && self.rounds.is_later_branch(index);
                is_leftover.then(|| (index, write, sum(&played[index].round)))
            })
    }
}

fn read<'a>(write: &'a Write<'a>, path: Path, column: Column) -> Reading<'a> {
    Reading { write, column, entries: column.table.read(write.value().at(path)) }
}

fn readings<'a>(history: &[&'a Write<'a>], path: Path, column: Column) -> impl Iterator<Item = Reading<'a>> {
    history.iter().map(move |write| read(write, path, column))
}

fn columns_that_agree(history: &[&Write], sea: &Sea) -> Vec<(Path, Column)> {
    let mut found = Vec::new();
    for write in history {
        write.value().each_list(&mut |path, list| {
            // Only a whole variable can be a list of flags so short: most of it is zeros.
            for table in Table::all().filter(|_| list.items().len() >= 4 || path == Path::default()) {
                let entries = table.read(list);
                for column in Column::all(table).filter(|column| column.is_borne_out(&entries, sea)) {
                    if !found.contains(&(path, column)) {
                        found.push((path, column));
                    }
                }
            }
        });
    }
    found
}
