//! Judges a search whose rounds are all right by how far it got, and finds its lines.

use super::super::finding::{Kind, Stage};
use super::super::recording::{CallId, Moment, OUTSIDE, Time, Write};
use super::super::score::wrong_score;
use super::Finding;
use super::details::Details;
use super::rounds::{Played, Rounds};
use crate::diagnosis::positions::hunts::{Round, agrees};

impl<'a> Rounds<'a> {
    pub fn at(&self, kind: Kind, at: Moment) -> Finding {
        Finding::at(kind, self.recording, at.call, at.line)
    }

    /// A branch that began with the sum that another one left.
    pub fn stale_sum(&'a self) -> Option<Finding> {
        let (index, write, right) = Details::learn(self, 1).stale_sum()?;
        let played = &self.played[index];
        Some(Finding {
            path: played.round.eaten.clone(),
            stage: Some(Stage::Sum),
            variable: Some(write.variable.name.to_owned()),
            write_line: Some(write.at.line).filter(|_| !write.is_parameter),
            sums: Some((write.number()?, right)),
            right: Some(played.round.start().into()),
            ..self.at(Kind::NotRestored, self.branch_start(self.began(played), &self.played[index - 1]))
        })
    }

    /// The best hunt was played and not counted, or was not played.
    pub fn shortfall(&self, printed: i32) -> Option<Finding> {
        let answer = self.played[0].round.best();
        let on_best_line = self.played.iter().filter(|played| played.round.best() == answer);
        let played =
            on_best_line.max_by_key(|played| (played.round.score() == answer, played.round.eaten.len()))?;
        let Some(next) = played.round.next().find(|next| next.best() == answer) else {
            return self.wrong_score(&played.round, self.search_call(played)?, self.began(played), printed);
        };
        // No fish need swim after the last bite.
        if let Some(bite) = self.bite_seen(played, &next).filter(|_| next.score() == answer) {
            return self.wrong_score(&next, self.search_call(played)?, bite, printed);
        }
        let has_swum = next.seas.len() > 4 && self.sightings.iter().any(|it| agrees(&it.grid, next.end()));
        if has_swum || i64::from(printed) > i64::from(answer) {
            return None;
        }
        Some(Finding {
            path: played.round.eaten.clone(),
            step: Some(next.start().meal()),
            before: Some(played.round.end().into()),
            right: Some(next.start().into()),
            ..self.at(Kind::MissedStep, self.look_ahead(played).or_else(|| self.turning_point(played))?)
        })
    }

    /// A bite shows in the grid, or as a sum that is too large to be anything else.
    fn bite_seen(&self, played: &Played, next: &Round) -> Option<Moment> {
        let is_before = |grid: &_| agrees(grid, played.round.end());
        let mut bites = self.sightings.iter().filter(|it| it.previous.as_ref().is_some_and(is_before));
        let is_after = |grid: &_| {
            agrees(grid, next.start()) && !is_before(grid) && !grid.contains(&Some(next.start().meal()))
        };
        let mut later = self.recording.writes(&(self.ended(played).time..Time::MAX)).iter();
        let is_sum = |write: &&Write| next.score() > 17 && write.is(next.score());
        bites.find(|it| is_after(&it.grid)).map(|it| it.at).or_else(|| Some(later.find(is_sum)?.at))
    }

    fn wrong_score(&self, best: &Round, search: CallId, reached: Moment, printed: i32) -> Option<Finding> {
        let (recording, root) = (self.recording, &self.played[0]);
        let function = recording.calls[search].function();
        let first_call =
            (0..recording.calls.len()).find(|&call| recording.calls[call].function() == function)?;
        let began = recording.calls[first_call].during.start;
        let mut finding = wrong_score(recording, (printed, best.score()), began, search, reached);
        // The search was started with the first fish in its sum and adds it again, or the other way round.
        let first_fish = i64::from(root.round.score());
        let is_given = recording.parameters(first_call).iter().any(|it| it.is(first_fish));
        let excess = i64::from(printed) - i64::from(best.score());
        if excess == if is_given { first_fish } else { -first_fish } && recording.calls[first_call].line > 0 {
            finding = self.at(Kind::WrongScore, recording.call_of(first_call));
        }
        Some(Finding { path: best.eaten.clone(), yours: Some(best.start().into()), ..finding })
    }

    /// Where the search set out on the branch of a swim: at its recursive call, if that came since the
    /// last round.
    pub fn branch_start(&self, swim: Moment, last: &Played) -> Moment {
        let (recording, since) = (self.recording, self.ended(last));
        let call = recording.recursion(swim.call).unwrap_or_else(|| recording.around(since, swim));
        if recording.calls[call].during.start > since.time {
            return recording.call_of(call);
        }
        Moment { call, line: recording.line_in(call, swim), ..swim }
    }

    /// The call that chooses the bites after a round.
    fn search_call(&self, played: &Played) -> Option<CallId> {
        let (recording, ended) = (self.recording, self.ended(played));
        let is_recursive = |&call: &CallId| recording.calls[call].is_recursive;
        let mut later = recording
            .stack(ended.call)
            .flat_map(|call| recording.callees(call, &(ended.time..Time::MAX)))
            .copied();
        // A search that swims before it calls itself has its first round played outside.
        let (first, last) = (self.began(&self.played[0]), self.began(self.played.last()?));
        let swims_first = recording.recursion(first.call).is_none();
        if let Some(call) =
            later.by_ref().find(is_recursive).filter(|_| swims_first).or(recording.recursion(ended.call))
        {
            return Some(call);
        }
        if self.played.len() > 1 {
            return Some(recording.around(first, last));
        }

        // It never got as far as calling itself, so it is known only by having the sum.
        let is_sum = |write: &Write| write.is(played.round.score());
        let has_sum = |&call: &CallId| {
            let writes = recording.writes(&recording.calls[call].during).iter();
            let mut own = writes
                .filter(|write| write.at.call == call && !(first.time..=ended.time).contains(&write.at.time));
            recording.calls[call].caller != OUTSIDE
                && own.any(|write| {
                    is_sum(write)
                        && (write.is_parameter
                            || !self.is_in_swim_function(write.at)
                            || write.variable.owner == OUTSIDE)
                })
        };
        let outer = recording.around(first, ended);
        let mut later = recording
            .stack(outer)
            .flat_map(|call| recording.callees(call, &(ended.time..Time::MAX)))
            .copied();
        recording
            .stack(outer)
            .find(has_sum)
            .or_else(|| later.find(|&call| recording.parameters(call).len() >= 3 && has_sum(&call)))
    }

    /// The time from the end of a round until the search leaves it.
    fn afterwards(&self, played: &Played, search: CallId) -> std::ops::Range<Time> {
        let (ended, call) = (self.ended(played).time, &self.recording.calls[search]);
        let next = self.played.iter().map(|other| self.began(other).time).find(|&time| time > ended);
        ended..next.filter(|_| !call.is_recursive).unwrap_or(call.during.end)
    }

    /// The call of a helper that lists the shark's prey.
    pub fn look_ahead(&self, played: &Played) -> Option<Moment> {
        let (recording, search) = (self.recording, self.search_call(played)?);
        let callees = recording.callees(search, &self.afterwards(played, search)).iter().copied();
        let lists_prey = |&call: &CallId| {
            recording.result(call).is_some_and(|it| it.is_list() && it.value().items().len() <= 3)
        };
        callees
            .take_while(|&call| !recording.calls[call].is_recursive)
            .find(lists_prey)
            .map(|call| recording.call_of(call))
    }

    /// The search's last `break` or `continue` after a round, or else its last bite, or its end.
    fn turning_point(&self, played: &Played) -> Option<Moment> {
        let (recording, search) = (self.recording, self.search_call(played)?);
        let afterwards = self.afterwards(played, search);
        let last_bite =
            recording.callees(search, &afterwards).iter().rfind(|&&call| recording.calls[call].is_recursive);
        let swim_line = recording.line_in(search, self.ended(played));
        let branches = recording
            .branches
            .iter()
            .filter(|branch| branch.call == search && afterwards.contains(&branch.time));
        // The loop of the swims may still be winding up.
        let branch = branches.copied().rfind(|branch| branch.line > swim_line + 3);
        let line = if afterwards.end < recording.calls[search].during.end {
            swim_line
        } else {
            recording.calls[search].last_line
        };
        Some(branch.or(last_bite.map(|&call| recording.call_of(call))).unwrap_or(Moment {
            time: afterwards.end,
            call: search,
            line,
        }))
    }
}
