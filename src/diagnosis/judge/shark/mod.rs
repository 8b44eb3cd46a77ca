//! The judge for Teenage Shark.

mod details;
mod faults;
mod grids;
mod picture;
mod reach;
mod rounds;
mod tables;

pub use picture::Picture;

use super::recording::Recording;
use crate::diagnosis::positions::hunts::Round;
use crate::shark::{Board, Fish};
use rounds::Rounds;

type Finding = super::Finding<Picture, Fish>;

impl Board {
    /// Where a program left the rules, from the `sightings` of its run on this board. It `printed` a
    /// wrong answer, or none.
    pub fn judge(&self, sightings: &str, printed: Option<i32>) -> Option<super::Finding<Picture, Fish>> {
        let (recording, root) = (Recording::parse(sightings), Round::first(self));
        let grids = grids::find(&recording, &root);
        let rounds = Rounds::follow(&recording, &grids, &root);
        rounds.as_ref().and_then(|rounds| first_fault(rounds, printed)).or_else(|| {
            let last = rounds.as_ref().and_then(|rounds| {
                rounds.played.last().filter(|_| matches!(rounds.stop, None | Some(rounds::Stop::WrongSwim)))
            });
            let crash =
                Finding::crash(&recording, last.map(|played| (&played.round.seas[played.swims]).into()))?;
            Some(Finding { path: last.map_or(Vec::new(), |played| played.round.eaten.clone()), ..crash })
        })
    }
}

fn first_fault<'a>(rounds: &'a Rounds<'a>, printed: Option<i32>) -> Option<Finding> {
    if let Some((index, directions)) = rounds.wrong_turn() {
        return rounds.explain_turn(index, &directions);
    }
    if let Some(stop) = &rounds.stop {
        return rounds.explain_stop(stop);
    }
    let is_wrong = |&printed: &i32| i64::from(printed) != i64::from(rounds.played[0].round.best());
    let printed = printed.filter(is_wrong)?;
    // A shortfall speaks of what did not happen.
    rounds.stale_sum().or_else(|| rounds.shortfall(printed).filter(|_| rounds.recording.is_whole()))
}
