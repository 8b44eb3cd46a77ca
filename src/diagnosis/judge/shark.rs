//! The judge's questions, for Teenage Shark.

use super::{Finding, Picture, Run, Trail, Visit};
use crate::diagnosis::findings::{FindingShark, wrong_score};
use crate::diagnosis::positions::hunts::{Round, agrees};
use crate::diagnosis::recording::{Recording, Time, between};
use crate::diagnosis::steps::rounds::{self, Played, Rounds, Stray};
use crate::diagnosis::steps::seas::Seas;
use crate::shark::{Board, Fish};

impl Board {
    /// Where a program left the rules, from the `sightings` of its run on this board. It `printed` a
    /// number, or none.
    pub fn judge(&self, sightings: &str, printed: Option<i32>) -> Option<Finding<Picture, Fish>> {
        self.with_seas(sightings, |recording, seas| super::judge(recording, seas, printed))
    }

    /// The seas that a program reached, from the `sightings` of its run on this board.
    pub fn trail(&self, sightings: &str) -> Option<Trail<Picture, Fish>> {
        self.with_seas(sightings, |recording, seas| {
            let (seas, mut visits) = (seas?, Vec::new());
            let is_sure = |it: &&Played| {
                let is_clear = it.is_complete() || matches!(seas.rounds.stray, Some(Stray::LastRound));
                is_clear && seas.rounds.is_legal(&it.round, it.parent)
            };
            for Played { swims, round, matches, .. } in seas.rounds.played.iter().take_while(is_sure) {
                visits.extend(matches.iter().map(|&(grid, sea)| Visit {
                    line: if grid == 0 { swims.began.line } else { swims.grids[grid].at.line },
                    path: round.eaten.clone(),
                    yours: seas.picture(swims, seas.settled(swims, grid), &round.seas[sea]),
                    right: (&round.seas[sea]).into(),
                }));
            }
            // It ends with the first sea that differs.
            visits.truncate(
                visits.iter().position(|it| it.yours.differs(&it.right)).map_or(usize::MAX, |it| it + 1),
            );
            if visits.last().is_some_and(|it| !it.yours.differs(&it.right))
                && let Some(Finding {
                    line, write_line, path, yours: Some(yours), right: Some(right), ..
                }) = seas.first_fault()
            {
                visits.push(Visit { line: write_line.unwrap_or(line), path, yours, right });
            }
            let is_whole = recording.is_whole()
                && seas.is_right()
                && visits.iter().all(|it| !it.yours.differs(&it.right));
            Some(Trail { visits, is_whole })
        })
    }

    fn with_seas<T>(&self, sightings: &str, read: impl FnOnce(&Recording, Option<&Seas>) -> T) -> T {
        let (recording, first) = (Recording::parse(sightings), Round::first(self));
        let grids = rounds::grids(&recording, &first)
            .find_map(|it| Some((rounds::swim_loop(&it, first.start())?, it)));
        let rounds = grids.as_ref().and_then(|(swim_loop, held)| Rounds::follow(held, *swim_loop, &first));
        read(&recording, rounds.map(Seas::learn).as_ref())
    }
}

impl Run for Seas<'_> {
    type Position = Picture;
    type Step = Fish;

    fn answer(&self) -> Option<u32> {
        Some(self.rounds.played[0].round.best())
    }

    fn is_right(&self) -> bool {
        self.rounds.stray.is_none()
    }

    fn leaves_the_tree(&self) -> bool {
        // A program may skip swims that cannot matter. One that it made wrongly, or went on without, did.
        let has_wrong_swim =
            |it: &Played| it.matches.last().is_some_and(|last| last.0 + 1 < it.swims.grids.len());
        self.rounds.has_later_swims
            || self.rounds.played.last().is_some_and(|it| !it.is_complete() && has_wrong_swim(it))
    }

    fn first_fault(&self) -> Option<FindingShark> {
        let (rounds, last) = (&self.rounds, self.rounds.played.len() - 1);
        let played = &rounds.played[last];
        if let Stray::Start(swims, parent) = rounds.stray.as_ref()? {
            let is_first_branch = *parent == last;
            let parent = &rounds.played[*parent];
            return if is_first_branch || self.is_restored(swims, parent) {
                self.wrong_bite(swims, parent)
            } else {
                self.stale_grid(swims, parent)
            };
        }
        // The cause may be in a table, from earlier in this hunt.
        let hunt: Vec<_> = rounds.hunt(Some(last)).collect();
        let in_tables = |&it: &usize| self.stale_table(it).or_else(|| self.wrong_turn(&rounds.played[it]));
        hunt.iter().rev().find_map(in_tables).or_else(|| match (&rounds.stray, played.parent) {
            (Some(Stray::Unclear), _) => None,
            (_, Some(parent)) if !rounds.is_legal(&played.round, Some(parent)) => {
                self.forbidden_bite(played, &rounds.played[parent])
            }
            _ => self.wrong_swim(played),
        })
    }

    fn excess(&self, _: i64) -> Option<FindingShark> {
        self.stale_sum()
    }

    fn shortfall(&self, printed: i64, answer: i64) -> Option<FindingShark> {
        let is_best = |round: &Round| i64::from(round.best()) == answer;
        let on_best_line = self.rounds.played.iter().filter(|played| is_best(&played.round));
        let played =
            on_best_line.max_by_key(|it| (it.round.next().next().is_none(), it.round.eaten.len()))?;
        let (path, yours) = match played.round.next().find(is_best) {
            None => (played.round.eaten.clone(), self.first_picture(played)),
            Some(next) => {
                // No fish need swim after a bite. It shows in the grid, or as a sum that is too large to be anything else.
                let later = played.swims.last().at.time..Time::MAX;
                let shows = |grid: &_| agrees(grid, next.start()) && !agrees(grid, played.round.end());
                let bitten = self.rounds.held.during(&later).iter().find(|it| shows(&it.now));
                let mut writes = between(&self.recording.writes, &later, |it| it.at.time).iter();
                let is_counted =
                    next.score() > 17 && writes.any(|it| it.number() == Some(next.score().into()));
                if bitten.is_none() && !is_counted {
                    return self.missed_bite(played, &next).filter(|_| printed < answer);
                }
                let grid = bitten.filter(|_| i64::from(next.score()) == answer)?;
                (next.eaten.clone(), Picture::held(&grid.now, None, next.start()))
            }
        };
        let finding = wrong_score::find(self.recording, self.rounds.search()?, printed, answer)?;
        Some(Finding { path, yours: Some(yours), ..finding })
    }

    fn last_seen(&self) -> Option<(Picture, Vec<Fish>)> {
        let played = self.rounds.played.last().filter(|_| self.is_right())?;
        Some((self.last_picture(played), played.round.eaten.clone()))
    }
}
