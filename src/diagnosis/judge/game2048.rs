//! The judge's questions, for 2048.

use super::{Finding, Run, Trail, Visit};
use crate::diagnosis::findings::{Finding2048, wrong_score};
use crate::diagnosis::positions::tiles::Tiles;
use crate::diagnosis::recording::Recording;
use crate::diagnosis::steps::moves::{Moves, Step};
use crate::game2048::{Board, Move};

impl Board {
    /// Where a program left the rules, from the `sightings` of its run on this board. It `printed` a
    /// number, or none. The finding's positions are values in reading order, as the program held
    /// them, so they may be turned or mirrored.
    pub fn judge(
        &self,
        sightings: &str,
        printed: Option<i32>,
        max_moves: usize,
    ) -> Option<Finding<Vec<u32>, Move>> {
        let recording = Recording::parse(sightings);
        let moves = Moves::find(&recording, self, max_moves);
        let finding = super::judge(&recording, moves.as_ref(), printed)?;
        let shown = [&finding.before, &finding.right, &finding.yours].into_iter().flatten().next();
        let path = moves.zip(shown).and_then(|(moves, tiles)| moves.path_to(tiles)).unwrap_or_default();
        Some(Finding { path, ..finding }.map_positions(|tiles| tiles.values.to_vec()))
    }

    /// The boards that a program reached, from the `sightings` of its run on this board.
    pub fn trail(&self, sightings: &str, max_moves: usize) -> Option<Trail<Vec<u32>, Move>> {
        let recording = Recording::parse(sightings);
        let moves = Moves::find(&recording, self, max_moves)?;
        let stray = moves.first_stray();
        let visit = |step: &Step| {
            let (yours, path) = (step.after.tiles.clone(), moves.path_to(&step.after)?);
            let is_right = step.is_right && stray.is_none_or(|stray| step.span < stray.span);
            is_right.then(|| Visit { line: moves.moment(step).line, path, right: yours.clone(), yours })
        };
        let mut visits: Vec<_> = moves.steps().iter().map_while(visit).collect();
        let is_whole = recording.is_whole() && visits.len() == moves.steps().len();
        visits.extend(stray.filter(|_| !visits.is_empty() || !is_whole).and_then(|stray| {
            let Finding { yours, right, .. } = moves.first_fault()?;
            Some(Visit {
                line: moves.moment(stray).line,
                path: moves.path_to(right.as_ref()?)?,
                yours: yours?,
                right: right?,
            })
        }));
        (!visits.is_empty()).then(|| Trail { visits, is_whole }.map_positions(|tiles| tiles.values.to_vec()))
    }
}

impl Run for Moves<'_> {
    type Position = Tiles;
    type Step = Move;

    fn answer(&self) -> Option<u32> {
        self.positions.is_whole.then(|| self.positions.answer())
    }

    fn is_right(&self) -> bool {
        self.first_stray().is_none() && self.steps().iter().all(|step| step.is_right)
    }

    fn leaves_the_tree(&self) -> bool {
        let is_outside = |step: &Step| {
            step.before.position.is_none() || step.eldest.is_some() && step.after.position.is_none()
        };
        self.steps().iter().any(is_outside)
    }

    fn first_fault(&self) -> Option<Finding2048> {
        match self.first_stray() {
            Some(step) if self.is_restored(step) && !self.is_several_moves(step) => {
                Some(self.wrong_move(step))
            }
            Some(step) => self.not_restored(step),
            None => self.unbroken_chain(),
        }
    }

    fn excess(&self, printed: i64) -> Option<Finding2048> {
        self.extra_move(printed)
    }

    fn shortfall(&self, printed: i64, answer: i64) -> Option<Finding2048> {
        let boards = || self.steps().iter().chain(&self.runs).flat_map(|step| [&step.before, &step.after]);
        let Some(best) = boards().find(|it| it.position.is_some() && i64::from(it.largest()) == answer)
        else {
            return self.missed_move().filter(|_| printed < answer);
        };
        // A tile that no move makes is in some variable, so a step went unseen.
        if printed > answer && self.held.changes.iter().any(|it| i64::from(it.now.largest()) > answer) {
            return None;
        }
        let finding = wrong_score::find(self.recording, self.search_span()?, printed, answer)?;
        Some(Finding { yours: Some(best.tiles.clone()), ..finding })
    }

    fn last_seen(&self) -> Option<(Tiles, Vec<Move>)> {
        Some((self.held.changes.last()?.now.tiles.clone(), Vec::new()))
    }
}
