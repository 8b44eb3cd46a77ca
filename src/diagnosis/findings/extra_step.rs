//! A step that is made rightly, but that the rules do not allow: a move past the limit, or a forbidden bite.

use super::{Finding2048, FindingShark, Kind};
use crate::diagnosis::recording::Write;
use crate::diagnosis::steps::moves::Moves;
use crate::diagnosis::steps::rounds::Played;
use crate::diagnosis::steps::seas::Seas;
use crate::shark::SIDE;

impl Moves<'_> {
    /// A move out of the true tree, by a program whose answer is a tile that it made out there.
    pub fn extra_move(&self, printed: i64) -> Option<Finding2048> {
        let steps = || self.between_calls.iter().chain(&self.runs).filter(|step| step.is_right);
        steps().find(|step| i64::from(step.after.largest()) == printed)?;
        let past = steps().filter(|step| step.before.position.is_some() && step.after.position.is_none());
        let step = past.min_by_key(|step| step.after.largest() <= self.positions.answer())?;
        // A program that turns its board has held it the same way round as the result.
        let held =
            self.held.during(&step.during).iter().map(|it| &it.now).filter(|it| it.is_like(&step.before));
        let (before, towards) = [&step.before].into_iter().chain(held).find_map(|before| {
            Some((before, before.moves().find(|(_, moved)| *moved == step.after.tiles)?.0))
        })?;
        Some(Finding2048 {
            step: Some(towards),
            before: Some(before.tiles.clone()),
            yours: Some(step.after.tiles.clone()),
            ..self.in_search(Kind::ExtraStep, self.moment(step))?
        })
    }
}

impl Seas<'_> {
    /// A round after a bite in a cell that has no fish, or that is not straight ahead.
    pub fn forbidden_bite(&self, played: &Played, parent: &Played) -> Option<FindingShark> {
        let (recording, swims) = (self.recording, &played.swims);
        let (sea, cell) = (parent.round.end(), played.round.start().shark().cell);
        let prey = sea.fish(cell);
        // Only the grid shows a bite: a fish that merely stops swimming may have been lost in another way.
        let is_seen = if prey.is_some() { !swims.grids[0].now.contains(&prey) } else { played.is_complete() };
        if !is_seen {
            return None;
        }
        let place = [cell.index() / SIDE, cell.index() % SIDE].map(|it| Some(it as i32));
        let lists_it = |list: &Write| list.value().items().iter().any(|it| it.leaves().starts_with(&place));
        let finding = match self.prey_lister(parent, lists_it) {
            Some(call) => FindingShark::in_span(Kind::ExtraStep, recording, call),
            None => self.in_search(Kind::ExtraStep, self.branch_start(swims))?,
        };
        let yours = match prey {
            Some(_) => self.first_picture(played),
            None => self.picture(swims, self.end_of(swims), sea).without_shark(),
        };
        Some(FindingShark {
            path: parent.round.eaten.clone(),
            step: prey,
            before: Some(self.last_picture(parent)),
            yours: Some(yours),
            ..finding
        })
    }
}
