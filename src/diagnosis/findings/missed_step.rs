//! A step on a best line that was never followed up, in a whole run whose steps were all right.

use super::{Finding2048, FindingShark, Kind};
use crate::diagnosis::positions::boards::Seen;
use crate::diagnosis::positions::hunts::{Round, agrees};
use crate::diagnosis::recording::{Moment, Recording, SpanId, Time, Write, between};
use crate::diagnosis::steps::moves::Moves;
use crate::diagnosis::steps::rounds::Played;
use crate::diagnosis::steps::seas::Seas;

impl Moves<'_> {
    /// The position nearest to the answer that the program reached in time, and did not follow up.
    pub fn missed_move(&self) -> Option<Finding2048> {
        let (recording, positions, distances) = (self.recording, &self.positions, self.positions.distances());
        let in_time = |board: &Seen, depth: usize| {
            let position = board.position?;
            let depth = depth.max(positions.all[position].path.len());
            Some(distances[position]).filter(|distance| distance.saturating_add(depth) <= positions.max_moves)
        };
        let steps = self.steps();
        let ends = steps.iter().enumerate().map(|(index, step)| (&step.after, step.depth, step, index + 1));
        let ends = ends.chain(steps.first().map(|first| (&first.before, 0, first, 0)));
        let (_, (before, _, made, next)) =
            ends.filter_map(|end| Some((in_time(end.0, end.1)?, end))).min_by_key(|end| end.0)?;
        let distance = |tiles: &_| positions.find(tiles).map_or(usize::MAX, |it| distances[it]);
        let (towards, right) = before.moves().min_by_key(|(_, moved)| distance(moved))?;

        // If it may have tried every direction here, the fault may be that two of its moves are the same.
        let tries: Vec<_> = steps.iter().filter(|step| step.eldest == Some(next)).collect();
        let is_open = match made.eldest {
            Some(_) => tries.len() >= 4,
            None => {
                steps.iter().any(|step| step.before.position == before.position)
                    || self.held.changes.iter().any(|it| it.now.is_like(&right))
            }
        };
        let at = tries.first().map_or_else(|| turning_point(recording, made.span), |step| self.moment(step));
        (!is_open).then_some(Finding2048 {
            step: Some(towards),
            before: Some(before.tiles.clone()),
            right: Some(right),
            ..self.in_search(Kind::MissedStep, at)?
        })
    }
}

/// The first way out that the search took after a span had made a position, or been given it.
fn turning_point(recording: &Recording, span: SpanId) -> Moment {
    let this = &recording.spans[span];
    let call = if this.is_recursive { span } else { recording.spans[this.began.span].call };
    let later = between(&recording.exits, &(this.began.time..recording.spans[call].ended), |exit| exit.time);
    later.iter().copied().find(|exit| exit.span == call).unwrap_or(this.began)
}

impl Seas<'_> {
    pub fn missed_bite(&self, played: &Played, next: &Round) -> Option<FindingShark> {
        let (recording, search) = (self.recording, self.rounds.search()?);
        // The round may have been played by other code than the first one.
        if next.seas.len() > 4 && self.rounds.held.changes.iter().any(|it| agrees(&it.now, next.end())) {
            return None;
        }
        let is_short = |list: &Write| list.value().items().len() < played.round.end().prey().count();
        let span = self.prey_lister(played, is_short).unwrap_or(search);
        Some(FindingShark {
            path: played.round.eaten.clone(),
            step: Some(next.start().meal()),
            before: Some(self.last_picture(played)),
            right: Some(next.start().into()),
            ..FindingShark::in_span(Kind::MissedStep, recording, span)
        })
    }

    /// The call that returned a wrong list of prey after a round, if its function gives a list after every round.
    pub(super) fn prey_lister(&self, played: &Played, is_wrong: impl Fn(&Write) -> bool) -> Option<SpanId> {
        let (recording, spans) = (self.recording, &self.recording.spans);
        let lister = |played: &Played| {
            let next = self.rounds.played.iter().find(|it| it.swims.span > played.swims.span);
            let after = spans[played.swims.span].ended..next.map_or(Time::MAX, |it| it.swims.began.time);
            let lists = |&call: &SpanId| {
                let list = recording.result(call).filter(|it| it.is_list() && spans[call].ended <= after.end);
                let is_prey = |list: &Write| {
                    list.value().items().len() <= 3
                        && list.value().items().iter().all(|it| it.items().len() >= 2)
                };
                list.is_some_and(is_prey) && !spans[call].is_recursive
            };
            recording.begun(&after).find(lists)
        };
        let call = lister(played)?;
        let is_usual =
            lister(&self.rounds.played[0]).is_some_and(|first| spans[first].code == spans[call].code);
        (is_usual && is_wrong(recording.result(call)?)).then_some(call)
    }
}
