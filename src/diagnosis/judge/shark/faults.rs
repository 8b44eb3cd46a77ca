//! Turns the first round that went wrong into a finding.

use super::super::finding::{Kind, Stage};
use super::super::recording::{Moment, Time};
use super::details::{Details, Reading};
use super::grids::Sighting;
use super::rounds::{Played, Rounds, Stop};
use super::{Finding, Picture};
use crate::diagnosis::positions::hunts::{Grid, Round, agrees, distance};
use crate::shark::{Fish, Sea};

impl<'a> Rounds<'a> {
    /// The first round that ends with a fish facing the wrong way, and the directions at its end.
    pub fn wrong_turn(&'a self) -> Option<(usize, Reading<'a>)> {
        let mut details = Details::learn(self, 1);
        let good =
            self.played.len() - usize::from(matches!(self.stop, Some(Stop::WrongSwim | Stop::ForbiddenBite)));
        (0..good).find_map(|index| {
            if index == 1 {
                details = Details::learn(self, 2);
            }
            let (ended, sea) = (self.ended(&self.played[index]), self.played[index].round.end());
            let next = self.played.get(index + 1).map_or(Time::MAX, |next| self.began(next).time);
            let reading = details.directions(ended, &(ended.time..next), sea)?;
            let was_seen_out = next != Time::MAX || self.recording.is_whole() || self.stop.is_some();
            (was_seen_out && !self.played[index].is_doubtful && !reading.column.agrees(&reading.entries, sea))
                .then_some((index, reading))
        })
    }

    pub fn explain_turn(&'a self, index: usize, reading: &Reading) -> Option<Finding> {
        let played = &self.played[index];
        let (start, end) = (played.round.start(), played.round.end());
        self.stale_table(index).or_else(|| {
            Some(Finding {
                stage: Some(Stage::Turn),
                step: reading.column.wrong_fish(&reading.entries, end).next(),
                before: Some(start.into()),
                yours: Some(Picture::held(&self.sightings[played.last?].grid, Some(reading), end)),
                right: Some(end.into()),
                ..self.in_swim(played, self.ended(played))
            })
        })
    }

    pub fn explain_stop(&'a self, stop: &Stop) -> Option<Finding> {
        let index = self.played.len() - 1;
        if self.played[index].is_doubtful {
            return None;
        }
        match *stop {
            Stop::WrongSwim => self.stale_table(index).or_else(|| self.wrong_swim(index)),
            Stop::ForbiddenBite => {
                self.stale_table(index).or_else(|| self.forbidden_bite(&self.played[index]))
            }
            Stop::WrongStart { first, parent } => self.wrong_start(first, parent),
        }
    }

    /// A later branch whose grid is right, while one of its other tables is not.
    fn stale_table(&'a self, index: usize) -> Option<Finding> {
        let played = self.played.get(index).filter(|_| index >= self.first_descent().len())?;
        let (details, sea) = (Details::learn(self, index), played.round.start());
        let (stale, fish) = details.stale(index, sea)?;
        let began = self.began(played);
        let directions =
            Some(&stale).filter(|it| it.column.direction(&it.entries, sea.place(fish).0, fish).is_some());
        let other = details.directions(began, &(0..0), sea);
        Some(Finding {
            path: played.round.eaten.clone(),
            step: Some(fish),
            stage: Some(Stage::Bite),
            variable: Some(stale.write.variable.name.to_owned()),
            yours: Some(Picture::held(&self.start_of(played.first), directions.or(other.as_ref()), sea)),
            right: Some(sea.into()),
            ..self.at(Kind::NotRestored, self.branch_start(began, &self.played[index - 1]))
        })
    }

    fn wrong_swim(&'a self, index: usize) -> Option<Finding> {
        let played = &self.played[index];
        let (before, right) = (&played.round.seas[played.swims], &played.round.seas[played.swims + 1]);
        let from = played.last.map_or(self.start_of(played.first), |last| self.sightings[last].grid);
        let made = self.next_state(from, played.last.map_or(played.first, |last| last + 1), before);
        // A run that ended here may have been about to make the swim.
        let at = made.map_or(self.ended(played), |made| made.at);
        let has_gone_on = self.recording.is_whole()
            || made.is_some_and(|made| has_all_fish(&made.grid, before))
            || self.sightings.len() > played.last.unwrap_or(played.first) + 8;
        // If the next grid is the right one after all, it is the judge that lost the thread.
        if !has_gone_on || made.is_some_and(|made| agrees(&made.grid, right)) {
            return None;
        }
        let grid = made.map_or(from, |made| made.grid);
        let directions =
            Details::learn(self, index).directions(Moment { time: at.time + 1, ..at }, &(0..0), before);
        Some(Finding {
            stage: Some(Stage::Swim),
            step: before.living().nth(played.swims),
            write_line: made.map(|made| made.at.line),
            before: Some(before.into()),
            yours: Some(Picture::held(&grid, directions.as_ref(), before)),
            right: Some(right.into()),
            ..self.in_swim(played, at)
        })
    }

    /// What the next swim makes of the grid `from`, looking from the sighting `first` on.
    fn next_state(&self, from: Grid, first: usize, sea: &Sea) -> Option<&'a Sighting<'a>> {
        let mut made: Option<&Sighting> = None;
        for sighting in self.sightings.iter().skip(first).take(24) {
            if sighting.previous != Some(made.map_or(from, |made| made.grid)) {
                continue;
            }
            let places_fish = sighting.grid.iter().zip(from).any(|(&now, was)| now.is_some() && now != was);
            let is_same_call = self.sightings[first.saturating_sub(1)].at.call == sighting.at.call;
            if distance(&sighting.grid, &from) > 2
                || !(self.is_swim(sighting.at) || places_fish && is_same_call)
            {
                break;
            }
            made = Some(sighting);
            if has_all_fish(&sighting.grid, sea) && sighting.grid != from {
                break;
            }
        }
        made
    }

    /// A wrong step in the function that was swimming, at its call unless that is the search itself.
    fn in_swim(&self, played: &Played, at: Moment) -> Finding {
        let call = &self.recording.calls[at.call];
        let is_called = self.is_in_swim_function(at) && call.line > 0;
        let line = if is_called { call.line } else { at.line };
        Finding {
            call_line: is_called.then_some(line),
            path: played.round.eaten.clone(),
            ..Finding::at(Kind::WrongStep, self.recording, at.call, line)
        }
    }

    fn forbidden_bite(&self, played: &Played) -> Option<Finding> {
        let parent = &self.played[played.parent?];
        let (sea, cell) = (parent.round.end(), played.round.start().shark().cell);
        let from = self.start_of(played.first);
        // Unless the prey is gone from the grid, only a whole round shows where the shark went.
        let is_known = played.is_complete() || sea.fish(cell).is_some_and(|prey| !from.contains(&Some(prey)));
        let at = self
            .look_ahead(parent)
            .unwrap_or(self.branch_start(self.began(played), &self.played[self.played.len() - 2]));
        Some(Finding {
            path: parent.round.eaten.clone(),
            step: sea.fish(cell).filter(|_| is_known),
            before: Some(sea.into()),
            yours: is_known.then(|| played.round.start().into()),
            ..self.at(Kind::ExtraStep, at)
        })
    }

    fn wrong_start(&'a self, first: usize, parent: Option<usize>) -> Option<Finding> {
        let (from, began, last) = (self.start_of(first), self.sightings[first].at, self.played.len() - 1);
        // With neither recursion nor a queue, each round follows the last.
        let is_recursive = self.recording.recursion(began.call).is_some();
        let is_queued = !is_recursive && parent.is_some();
        let parent = if is_recursive { parent } else { parent.or(Some(last)) };
        let round = &self.played[parent.unwrap_or(0)].round;
        let sea = if parent.is_some() { round.end() } else { round.start() };
        let directions = Details::learn(self, last + 1).directions(began, &(0..0), sea);
        let shown = |kind, at| Finding {
            path: round.eaten.clone(),
            yours: Some(Picture { shark: None, ..Picture::held(&from, directions.as_ref(), sea) }),
            ..self.at(kind, at)
        };

        let branch_start = self.branch_start(began, &self.played[last]);
        if parent != Some(last) || is_queued {
            let variable = Some(self.outer_name(first, branch_start).to_owned());
            return Some(Finding {
                variable,
                right: Some(sea.into()),
                ..shown(Kind::NotRestored, branch_start)
            });
        }
        let wrong_cells = |next: &Round| distance(&from, &grid_of(next.start()));
        let bitten = sea.living().filter(|&fish| !from.contains(&Some(fish))).count();
        let only_bites = distance(&from, &grid_of(sea)) == bitten;
        let Some(next) = round.next().min_by_key(wrong_cells).filter(|_| !only_bites) else {
            return Some(Finding { before: Some(sea.into()), ..shown(Kind::ExtraStep, branch_start) });
        };
        let write =
            self.sightings[..first].iter().rev().find(|it| it.grid == from && it.previous.is_some())?.at;
        Some(Finding {
            stage: Some(Stage::Bite),
            step: Some(next.start().meal()),
            write_line: Some(write.line),
            before: Some(sea.into()),
            right: Some(next.start().into()),
            ..shown(Kind::WrongStep, write)
        })
    }

    /// The search's own name for the grid of the sighting `first`, which says more than a parameter's.
    fn outer_name(&self, first: usize, search: Moment) -> &'a str {
        let from = self.start_of(first);
        let mut earlier = self.sightings[..first].iter().rev().take(40);
        let outer = earlier
            .find(|it| it.grid == from && it.variable.owner <= search.call && !it.variable.is_result());
        outer.unwrap_or(&self.sightings[first]).variable.name
    }
}

fn grid_of(sea: &Sea) -> Grid {
    let mut cells = crate::shark::Cell::all();
    std::array::from_fn(|_| sea.fish(cells.next()?))
}

/// Whether no fish is lost or doubled, as one is in the middle of a swap.
fn has_all_fish(grid: &Grid, sea: &Sea) -> bool {
    sea.living().all(|fish: Fish| grid.iter().filter(|&&held| held == Some(fish)).count() == 1)
}
