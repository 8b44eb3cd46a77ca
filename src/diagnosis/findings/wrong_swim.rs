//! A shark's round that breaks the rules: in a swim, in the way that a fish is left facing, or in the bite.

use super::{FindingShark, Kind, Stage};
use crate::diagnosis::positions::hunts::{Round, agrees_in};
use crate::diagnosis::positions::picture::Picture;
use crate::diagnosis::recording::{Moment, SpanId};
use crate::diagnosis::steps::rounds::{Played, Swims};
use crate::diagnosis::steps::seas::Seas;
use crate::shark::{Cell, Fish, Sea};

impl Seas<'_> {
    /// The first turn of the loop after which the grid is not the next sea.
    pub fn wrong_swim(&self, played: &Played) -> Option<FindingShark> {
        let (swims, &(grid, sea)) = (&played.swims, played.matches.last()?);
        let (before, right) = (&played.round.seas[sea], played.round.seas.get(sea + 1)?);
        let made = swims.grids.get(grid + 1);
        let [since, until] = [grid, grid + usize::from(made.is_some())].map(|grid| self.settled(swims, grid));
        let (held, yours) = (self.picture(swims, since, before), self.picture(swims, until, before));
        let fish = before.living().nth(sea)?;
        // A fish that began its turn facing the wrong way, for no reason that was seen, did not swim wrongly.
        let is_sure = self.has_directions() && !held.differs(&before.into()) && yours.differs(&right.into());
        if !is_sure || self.may_be_left_over(played, &yours, right, fish) {
            return None;
        }
        // If another fish swam in its place, the loop that picks them may be at fault.
        let has_swum = swims.grid_at(until)[before.place(fish).0.index()] != Some(fish);
        let mut finding = self.in_swims(played, made.filter(|_| has_swum).map(|it| it.at));
        // Where the shark is or was has its mark from the bite, so the search may be at fault as well.
        let mut earlier = self.rounds.hunt(played.parent).map(|it| self.rounds.played[it].round.start());
        if earlier.any(|sea| yours.shark.is_none() || sea.shark().cell == right.place(fish).0) {
            finding = FindingShark { path: finding.path, ..self.in_search(Kind::WrongStep, swims.began)? };
        }
        Some(FindingShark {
            stage: Some(Stage::Swim),
            step: Some(fish),
            before: Some(held),
            yours: Some(yours),
            right: Some(right.into()),
            ..finding
        })
    }

    /// Whether an earlier branch may explain a swim, through some variable that was not understood: it turned
    /// this fish or ate it, or had the shark elsewhere.
    fn may_be_left_over(&self, played: &Played, yours: &Picture, right: &Sea, fish: Fish) -> bool {
        let others = self.rounds.played.iter().filter(|it| !played.round.eaten.starts_with(&it.round.eaten));
        let is_unseen =
            yours.shark.is_none() || self.directions(&played.swims, played.swims.began.time).next().is_none();
        others
            .map(|it| it.round.start())
            .any(|sea| is_unseen || sea.meal() == fish || sea.shark().cell == right.place(fish).0)
    }

    /// Every fish is in the right cell after a round, but no table has the right directions.
    pub fn wrong_turn(&self, played: &Played) -> Option<FindingShark> {
        let (swims, round) = (&played.swims, &played.round);
        let directions = self.directions(swims, self.end_of(swims));
        let wrong: Vec<_> = directions.map(|it| it.wrong_fish(round.end())).collect::<Option<_>>()?;
        let before = self.first_picture(played);
        let is_sure = played.is_complete() && !before.differs(&round.start().into());
        Some(FindingShark {
            stage: Some(Stage::Turn),
            step: Some(*wrong.first().filter(|_| is_sure)?),
            before: Some(before),
            yours: Some(self.last_picture(played)),
            right: Some(round.end().into()),
            ..self.in_swims(played, Some(swims.last().at))
        })
    }

    /// Between two rounds, the grid changed in more than the prey's cell.
    pub fn wrong_bite(&self, swims: &Swims, parent: &Played) -> Option<FindingShark> {
        let (recording, sea, grid) = (self.recording, parent.round.end(), &swims.grids[0].now);
        let wrong_cells =
            |next: &Round| Cell::all().filter(|&it| !agrees_in(it, grid[it.index()], next.start())).count();
        let next = parent.round.next().filter(|next| !self.rounds.is_played(next)).min_by_key(wrong_cells)?;
        let write = self.rounds.changes_before(swims).iter().find(|it| it.now == *grid)?.at;
        // A parameter was made by the caller.
        let callee = &recording.spans[write.span];
        let write = if callee.is_call() && write.time < callee.entered { callee.began } else { write };
        Some(FindingShark {
            path: parent.round.eaten.clone(),
            stage: Some(Stage::Bite),
            step: Some(next.start().meal()),
            before: Some(self.last_picture(parent)),
            yours: Some(self.picture(swims, swims.began.time, sea).without_shark()),
            right: Some(next.start().into()),
            ..FindingShark::wrong_step(recording, recording.spans[write.span].call, Some(write))
        })
        .filter(|finding| finding.function.is_some())
    }

    fn in_swims(&self, played: &Played, write: Option<Moment>) -> FindingShark {
        let (recording, spans) = (self.recording, &self.recording.spans);
        let (swim_loop, call) = (played.swims.span, spans[played.swims.span].call);
        // A function for one fish has a loop in which it turns. One with none only swaps what it is told to.
        let has_loop = |&span: &SpanId| recording.has_loop(span);
        let writers = |at: Moment| {
            let turn = recording.stack(at.span).take_while(|&span| span != swim_loop).last()?;
            let changes = self.rounds.held.during(&(spans[turn].began.time..at.time + 1)).iter();
            let mut inner = changes.filter(|it| it.at.time >= recording.call_of(it.at.span).entered);
            recording.stack(inner.next()?.at.span).take_while(|&span| span != turn).filter(has_loop).last()
        };
        let is_search =
            spans[call].is_recursive || self.rounds.search().is_some_and(|it| spans[it].call == call);
        let own = if is_search || recording.function(call).is_none() { swim_loop } else { call };
        FindingShark {
            path: played.round.eaten.clone(),
            ..FindingShark::wrong_step(recording, write.and_then(writers).unwrap_or(own), write)
        }
    }
}
